package app

import (
	"slices"

	"fyne.io/fyne/v2"
)

func (a *app) showMenu() { a.Menu(a.menuButton, a.menu()...) }

// menu names no shortcuts, since Fyne would draw them too faint to read.
func (a *app) menu() []*fyne.MenuItem {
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
		fyne.NewMenuItem("Open a file…", a.askForFile),
		fyne.NewMenuItem("Removed characters and groups…", a.showBin),
		fyne.NewMenuItem("Show where my data is", func() { a.Say("Your groups are kept in "+a.home.Folder, a.showFolder(a.home.Folder)) }),
		fyne.NewMenuItem("Settings…", a.showSettings),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Rules reference", a.showReference),
		fyne.NewMenuItem("Keyboard shortcuts", a.showShortcuts),
		fyne.NewMenuItem("About Tentfold", a.showAbout),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Quit", a.quit),
	})
}
