package app

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/dialogs"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/engine"
)

// tabMaker builds a tab when it is first looked at.
type tabMaker struct {
	name  ui.TabName
	build func() ui.Tab
}

// shell is the window while a group is open: the bar across the top, over the tab in view.
type shell struct {
	*groupScreens
	app     *app
	built   map[ui.TabName]ui.Tab
	buttons []*kit.Button
	content *kit.Box

	name, status, failure  *kit.Text
	undo, redo, tv, invite *kit.Button
	banner                 *kit.Box
}

// show puts a group in the window.
func (a *app) show(group library.Group) { a.showAt(group, ui.Place{}) }

// showAt also goes to whichever of a tab, a page and a character the place has.
func (a *app) showAt(group library.Group, at ui.Place) {
	screens, last := a.screensOf(group), a.settings.Value
	place := screens.place
	if a.shell == nil && place.Selected == "" && group.Path() == last.Group && last.Tab != "" {
		*place = ui.Place{Tab: last.Tab, Page: last.Page, Selected: last.Character}
	}
	place.Tab, place.Page, place.Selected = cmp.Or(at.Tab, place.Tab), cmp.Or(at.Page, place.Page), cmp.Or(at.Selected, place.Selected)
	if a.shown() != group {
		leftPlayers := false
		if a.phones != nil && a.phones.group != group {
			leftPlayers = len(a.phones.seats.Taken) > 0
			a.stopServing()
		}
		a.applyTheme(screens.game.hue())
		a.shell = &shell{groupScreens: screens, app: a, built: map[ui.TabName]ui.Tab{}, content: kit.Stack()}
		a.SetScreen(kit.Column(a.shell.bar(), kit.Divider(), a.shell.failureBanner(), kit.Grow(a.shell.content)))
		a.offerToResume()
		if leftPlayers {
			a.Say("The phones are cut off, since they belong to the other group. Open that again to let them back in.")
		}
	}
	a.refresh()
}

// refresh shows the open group's present state.
func (a *app) refresh() {
	if a.shell != nil {
		a.shell.refresh()
		a.refreshTV()
		a.refreshPhones()
		a.remember(a.shell.groupScreens)
		a.groups.TellOfNotices(a.shell.group)
	}
}

func (s *shell) bar() fyne.CanvasObject {
	s.name, s.status = kit.Strong.Line("").Fitted(30), kit.Small.Line("")
	title := kit.Row(dialogs.Logo(26), kit.Grow(s.name), kit.NewIcon(theme.MenuDropDownIcon(), kit.Muted)).Gap(8).Pad(2, 6)
	switcher := kit.Quiet.Around(title, s.app.groups.Switch).
		Called("Switch group").Tip("Switch to another group, or start one")
	tabs := kit.Row().Gap(4)
	for _, maker := range s.tabs {
		button := kit.TabButton(string(maker.name), func() { s.goTo(maker.name) })
		s.buttons = append(s.buttons, button)
		tabs.Add(button)
	}
	// The button keeps its width whatever its label, so that a run of clicks on one spot all land.
	s.undo = kit.Quiet.WithIcon("Undo", theme.ContentUndoIcon(), s.stepBack).Called("Undo").LeavesFocus().Fitted().Trailing()
	s.redo = kit.IconButton("Redo", theme.ContentRedoIcon(), s.stepForward).Called("Redo").LeavesFocus()
	s.tv = kit.Quiet.WithIcon("TV", theme.ComputerIcon(), s.app.openTV).Tip("Open a window for the whole table to see")
	s.invite = kit.Quiet.WithIcon("", kit.PhoneIcon, s.app.inviteOrResume).Called("Invite players").
		Tip("Invite players to their own phones")
	// Undo has first claim on the spare room, and the gap before it takes the rest.
	gap := kit.Share(0.01, kit.Stack())
	return kit.Row(kit.Fixed(228, switcher), tabs, gap, kit.UpTo(320, s.undo), s.redo, s.status, s.invite, s.tv, s.app.corner()).
		Gap(6).Pad(5, 8).On(kit.Surface)
}

func (s *shell) failureBanner() fyne.CanvasObject {
	s.failure = kit.Body.Wrapped("")
	retry := kit.Plain.Button("Try again", func() {
		flush := s.group.Flusher()
		s.app.threads.Background(func() { _ = flush() }) // the outcome arrives as a status
	})
	elsewhere := kit.Plain.Button("Save somewhere else…", func() { s.app.groups.SaveElsewhere(s.group) })
	s.banner = kit.Row(kit.NewIcon(theme.ErrorIcon(), kit.Bad), kit.Grow(s.failure), retry, elsewhere).Gap(10).Pad(8, 14).On(kit.BadWash)
	return s.banner
}

// tabIndex counts to the tab in view. A name that is not known, as from edited settings, means the first.
func (s *shell) tabIndex() int {
	return max(slices.IndexFunc(s.tabs, func(m tabMaker) bool { return m.name == s.place.Tab }), 0)
}

// tab returns the tab in view, building it if this is its first showing.
func (s *shell) tab() ui.Tab {
	maker := s.tabs[s.tabIndex()]
	s.place.Tab = maker.name
	if _, ok := s.built[maker.name]; !ok {
		s.built[maker.name] = maker.build()
		s.content.Add(s.built[maker.name].Content)
	}
	return s.built[maker.name]
}

func (s *shell) goTo(tab ui.TabName) {
	if s.place.Tab != tab {
		s.place.Tab = tab
		s.app.Canvas().Unfocus()
		s.app.DismissMessage()
	}
	s.app.refresh()
}

// turn goes to the next tab for 1, or the one before for -1.
func (s *shell) turn(by int) {
	s.goTo(s.tabs[(s.tabIndex()+by+len(s.tabs))%len(s.tabs)].name)
}

func (s *shell) refresh() {
	tab := s.tab()
	name := s.place.Tab
	for i, maker := range s.tabs {
		s.buttons[i].SetSelected(maker.name == name)
		if built, ok := s.built[maker.name]; ok {
			kit.ShowIf(maker.name == name, built.Content)
		}
	}
	tab.Show()
	kit.ShowIf(name == ui.PlayTab, s.tv)
	kit.ShowIf(name != ui.PrintTab || s.app.phones != nil, s.invite)
	s.invite.SetLabel(s.app.inviteLabel())
	s.invite.SetSelected(s.app.asked() || s.app.interrupted())

	s.name.SetText(s.group.Title())
	if title := kit.Brief(s.group.Title()) + " – " + assets.Name; title != s.app.Title() {
		s.app.SetTitle(title)
	}
	step, ok := s.group.Undoable()
	s.undo.SetEnabled(ok)
	s.undo.SetLabel(stepLabel("Undo", step))
	step, ok = s.group.Redoable()
	s.redo.Tip(stepLabel("Redo", step)).SetEnabled(ok)
	s.showStatus()
}

func stepLabel(verb string, step engine.Step) string {
	if step.Label == "" {
		return verb
	}
	return verb + ": " + step.Label
}

func (s *shell) showStatus() {
	failure := s.app.failures[s.group.Path()]
	kit.ShowIf(failure != nil, s.banner)
	if failure == nil {
		s.status.Set("Saved", kit.Muted)
		return
	}
	s.status.Set("Not saved", kit.Bad)
	s.failure.SetText("Your latest changes are not saved: " + failure.Error() + ". They are safe on screen, and Tentfold keeps trying.")
}

func (s *shell) stepBack() {
	step, moved := s.group.Undo()
	s.followStep(step, moved)
	if s.app.phones != nil {
		s.app.phones.Undone(step)
	}
}

func (s *shell) stepForward() { s.followStep(s.group.Redo()) }

// stepBackByKey says what it undid, since the keys show no label beforehand as the button does.
func (s *shell) stepBackByKey() {
	step, ok := s.group.Undoable()
	s.stepBack()
	if ok {
		s.app.Say("Undid: " + step.Label)
	}
}

// followStep saves the state that undo or redo has reached, and takes the user to what changed.
func (s *shell) followStep(step engine.Step, moved bool) {
	if !moved {
		s.app.refresh() // a history that proved to be damaged has a notice
		return
	}
	s.app.DismissMessage()
	s.goTo(cmp.Or(ui.PlaceOf(step).Tab, s.place.Tab))
	s.group.Save()
	if goTo := s.tab().GoTo; goTo != nil {
		goTo(step)
	}
}

// corner is the two buttons at the top right of every screen.
func (a *app) corner() fyne.CanvasObject {
	a.menuButton = kit.IconButton("Menu", theme.MenuIcon(), a.showMenu)
	rules := kit.Quiet.WithIcon("Rules", theme.HelpIcon(), a.showReference).Tip("Look anything up in the rules (F1)")
	return kit.Row(rules, a.menuButton).Gap(4)
}
