package app

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func (a *app) showMenu() { a.Menu(a.menuButton, a.menu()...) }

func (a *app) menu() []*fyne.MenuItem {
	keyed := func(label string, key fyne.KeyName, act func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Shortcut: kit.Command(key), Action: act}
	}
	var ofGroup []*fyne.MenuItem
	if a.shell != nil {
		ofGroup = []*fyne.MenuItem{
			fyne.NewMenuItem("New group…", a.showStart),
			fyne.NewMenuItem("Table window", a.openTV),
			fyne.NewMenuItem("Backups of this group…", a.showBackups),
			fyne.NewMenuItemSeparator(),
		}
	}
	return slices.Concat(ofGroup, []*fyne.MenuItem{
		keyed("Open a file…", fyne.KeyO, a.askForFile),
		fyne.NewMenuItem("Removed characters and groups…", a.showBin),
		fyne.NewMenuItem("Show where my data is", func() { a.Say("Your groups are kept in "+a.home.Folder, a.showFolder(a.home.Folder)) }),
		keyed("Settings…", fyne.KeyComma, a.showSettings),
		fyne.NewMenuItemSeparator(),
		{Label: "Rules reference", Shortcut: &desktop.CustomShortcut{KeyName: fyne.KeyF1}, Action: a.showReference},
		keyed("Keyboard shortcuts", fyne.KeySlash, a.showShortcuts),
		fyne.NewMenuItem("About Tentfold", a.showAbout),
		fyne.NewMenuItemSeparator(),
		keyed("Quit", fyne.KeyQ, a.quit),
	})
}
