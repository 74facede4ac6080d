package app

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/app/internal/dialogs"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func (a *app) showMenu() { a.Menu(a.menuButton, a.menu()...) }

func (a *app) showHistory() {
	if shown := a.shown(); shown != nil {
		a.groups.ShowHistory(shown)
	}
}

// keyed is an item that names the keys which do the same.
func keyed(label string, keys fyne.Shortcut, act func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: keys, Action: act}
}

func (a *app) menu() []*fyne.MenuItem {
	var ofGroup []*fyne.MenuItem
	if a.shell != nil {
		ofGroup = append(a.otherSetUps(),
			keyed("New group…", shifted(fyne.KeyN), a.showStart),
			fyne.NewMenuItem("Invite players…", a.invite),
			fyne.NewMenuItem("Open in my browser", a.openInBrowser),
			fyne.NewMenuItem("Table window (TV)", a.openTV),
			keyed("History…", kit.Command(fyne.KeyH), a.showHistory),
			fyne.NewMenuItem("Backups of this group…", func() { a.groups.ShowBackups(a.shown()) }),
			fyne.NewMenuItemSeparator(),
		)
	}
	return slices.Concat(ofGroup, []*fyne.MenuItem{
		keyed("Open a file…", kit.Command(fyne.KeyO), a.groups.AskToOpen),
		fyne.NewMenuItem("Removed characters and groups…", a.groups.ShowRemoved),
		fyne.NewMenuItem("Show where my data is", func() {
			a.Say("Your groups are kept in "+a.home.Folder, a.files.ShowFolder(a.home.Folder))
		}),
		keyed("Settings…", kit.Command(fyne.KeyComma), a.showSettings),
		fyne.NewMenuItemSeparator(),
		keyed("Rules reference", &desktop.CustomShortcut{KeyName: fyne.KeyF1}, a.showReference),
		keyed("Keyboard shortcuts", kit.Command(fyne.KeySlash), a.showShortcuts),
		fyne.NewMenuItem("About Tentfold", func() { dialogs.About(a.Window, a.toolkit) }),
		fyne.NewMenuItemSeparator(),
		keyed("Quit", kit.Command(fyne.KeyQ), a.quit),
	})
}
