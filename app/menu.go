package app

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func (a *app) menu() []*fyne.MenuItem {
	mode := func(label string, mode kit.Mode) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: a.settings.Theme == mode, Action: func() {
			a.settings.change(func(s *remembered) { s.Theme = mode })
			a.wear(a.theme.Hue)
		}}
	}
	return []*fyne.MenuItem{
		fyne.NewMenuItem("New group…", a.showStart),
		fyne.NewMenuItem("Open a file…", a.askForFile),
		fyne.NewMenuItem("Table window", a.openTV),
		fyne.NewMenuItem("Backups of this group…", a.showBackups),
		fyne.NewMenuItem("Removed characters and groups…", a.showBin),
		fyne.NewMenuItem("Show where my data is", func() { a.Say("Your groups are kept in "+a.home.Folder, a.showFolder(a.home.Folder)) }),
		fyne.NewMenuItemSeparator(),
		mode("Light theme", kit.Light), mode("Dark theme", kit.Dark), mode("Same as the system", kit.FollowSystem),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Keyboard shortcuts", a.showShortcuts),
		fyne.NewMenuItem("About Tentfold", a.showAbout),
		fyne.NewMenuItem("Quit", a.quit),
	}
}
