// Package group is the Group tab: the roster, house rules and sharing, and the dialog for spending XP.
package group

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// groupPage is one page of the group tab. It is built when it is first looked at.
type groupPage[R any, C campaign.Character[C], T any] struct {
	name  ui.PageName
	about string
	build func(*ui.OpenGroup[R, C, T]) ui.Tab
}

// New makes the tab for whoever runs the group: a list of pages beside the one in view.
func New[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) ui.Tab {
	pages := []groupPage[R, C, T]{
		{"Roster", "Attendance, problems and XP", rosterPage[R, C, T]},
		{"Sessions", "Notes, decisions and the recap", sessions.Page[R, C, T]},
		{ui.HouseRulesPage, "Options, starting counts and lists", houseRules[R, C, T]},
		{"Sharing", "Take in files, and send yours", sharing[R, C, T]},
	}
	built, form := map[ui.PageName]ui.Tab{}, &bind.Form{}
	content, menu := kit.Stack(), kit.Column().Gap(4).Pad(10, 10).On(kit.Sidebar)
	for _, page := range pages {
		button := kit.Quiet.Around(kit.Column(kit.Strong.Line(string(page.name)), kit.Small.Wrapped(page.about)).Pad(6, 10), func() {
			open.Page = page.name
			open.OnView()
		}).LeavesFocus()
		form.Watch(func() { button.SetSelected(page.name == open.Page) })
		menu.Add(button)
	}
	show := func() {
		page := pages[max(slices.IndexFunc(pages, func(p groupPage[R, C, T]) bool { return p.name == open.Page }), 0)]
		open.Page = page.name
		if _, ok := built[page.name]; !ok {
			built[page.name] = page.build(open)
			content.Add(form.When(func() bool { return page.name == open.Page }, built[page.name].Content))
		}
		form.Show()
		built[page.name].Show()
	}
	return ui.Tab{
		Content: kit.Row(kit.Fixed(240, menu), kit.Divider(), kit.Grow(content)).Stretch(),
		Show:    show,
		OnKey: func(key fyne.KeyName) {
			if page := built[open.Page]; page.OnKey != nil {
				page.OnKey(key)
			}
		},
		Find: func() {
			if page := built[open.Page]; page.Find != nil {
				page.Find()
			}
		},
		GoTo: func(step engine.Step) {
			open.Page = ui.PlaceOf(step).Page
			show()
			if built[open.Page].GoTo != nil {
				built[open.Page].GoTo(step)
			}
		},
	}
}
