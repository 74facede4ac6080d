package app

import (
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/tv"
	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/assets"
)

// openTV opens the table window, or brings it forward. The main window is the master, so it closes with that.
func (a *app) openTV() {
	if a.tv != nil {
		a.tv.RequestFocus()
		return
	}
	a.tv = tv.New(a.toolkit.NewWindow("Table window – " + assets.Name))
	a.tv.SetOnClosed(func() { a.tv = nil })
	a.refreshTV()
	a.tv.Show()
}

// refreshTV has the table window follow the open group.
func (a *app) refreshTV() {
	switch {
	case a.tv == nil:
	case a.shell == nil:
		a.tv.Display(assets.Name, nil)
	case a.phones != nil && a.phones.invitation.Showing():
		link, _ := a.phones.Link()
		a.tv.Invite(link, web.Typed(link))
	default:
		making := a.phones != nil && a.shell.place.Tab != ui.PlayTab
		a.tv.Display(a.shell.group.Title(), a.game().tableView(a.shell.group.File(), making))
	}
}
