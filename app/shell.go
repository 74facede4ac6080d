package app

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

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
	app     *app
	table   table
	makers  []tabMaker
	built   map[ui.TabName]ui.Tab
	buttons []*kit.Button
	stage   *kit.Box

	name, status, failure *kit.Text
	undo, redo, tv        *kit.Button
	banner                *kit.Box
}

// show puts a group in the window.
func (a *app) show(t table) {
	if place := t.place(); a.shell == nil && place.Selected == "" && t.file().path == a.settings.Group && a.settings.Tab != "" {
		*place = ui.Place{Tab: a.settings.Tab, Page: a.settings.Page, Selected: a.settings.Character}
	}
	if a.shell == nil || a.shell.table != t {
		a.wear(t.playable().hue())
		a.shell = &shell{app: a, table: t, makers: t.tabs(), built: map[ui.TabName]ui.Tab{}, stage: kit.Stack()}
		a.SetScreen(kit.Column(a.shell.bar(), kit.Divider(), a.shell.failureBanner(), kit.Grow(a.shell.stage)))
	}
	a.refresh()
	if file := t.file(); len(file.ignored) > 0 {
		a.Tell("Part of this group was not understood", ignoredIn(file.path, file.ignored).Error()+"\n\nThese parts will be missing from the file once you change the group. The file as it is now goes to the backups first.")
		file.ignored = nil
	}
}

// refresh shows the open group's present state.
func (a *app) refresh() {
	if a.shell != nil {
		a.shell.refresh()
		a.refreshTV()
		a.remember(a.shell.table)
	}
}

func logo(side float32) fyne.CanvasObject {
	picture := canvas.NewImageFromResource(icon)
	picture.SetMinSize(fyne.NewSquareSize(side))
	return picture
}

func (s *shell) bar() fyne.CanvasObject {
	s.name, s.status = kit.Strong.Line(""), kit.Small.Line("").Trailing()
	switcher := kit.Quiet.Around(kit.Row(logo(26), kit.Grow(s.name), kit.NewIcon(theme.MenuDropDownIcon(), kit.Muted)).Gap(8).Pad(4, 6), s.app.switchGroup).
		Called("Switch group").Tip("Switch to another group, or start one")
	tabs := kit.Row().Gap(4)
	for _, maker := range s.makers {
		button := kit.TabButton(string(maker.name), func() { s.goTo(maker.name) })
		s.buttons = append(s.buttons, button)
		tabs.Add(button)
	}
	s.undo = kit.Quiet.WithIcon("Undo", theme.ContentUndoIcon(), s.stepBack).Called("Undo").Counting().LeavesFocus()
	s.redo = kit.IconButton("Redo", theme.ContentRedoIcon(), s.stepForward).Called("Redo").Counting().LeavesFocus()
	s.tv = kit.Quiet.WithIcon("TV", theme.ComputerIcon(), s.app.openTV).Tip("Open a window for the whole table to see")
	return kit.Row(kit.Fixed(228, switcher), tabs, kit.Grow(s.status), s.undo, s.redo, s.tv, s.app.corner()).Gap(8).Pad(5, 8).On(kit.Surface)
}

func (s *shell) failureBanner() fyne.CanvasObject {
	s.failure = kit.Body.Wrapped("")
	retry := kit.Plain.Button("Try again", func() {
		saver := s.table.file().saver
		s.app.threads.Background(func() { _ = saver.Flush() }) // the outcome arrives as a status
	})
	elsewhere := kit.Plain.Button("Save somewhere else…", func() { s.app.saveElsewhere(s.table) })
	s.banner = kit.Row(kit.NewIcon(theme.ErrorIcon(), kit.Bad), kit.Grow(s.failure), retry, elsewhere).Gap(10).Pad(8, 14).On(kit.BadWash)
	return s.banner
}

// tabIndex counts to the tab in view. A name that is not known, as from edited settings, means the first.
func (s *shell) tabIndex() int {
	return max(slices.IndexFunc(s.makers, func(m tabMaker) bool { return m.name == s.table.place().Tab }), 0)
}

// tab returns the tab in view, building it if this is its first showing.
func (s *shell) tab() ui.Tab {
	maker := s.makers[s.tabIndex()]
	s.table.place().Tab = maker.name
	if _, ok := s.built[maker.name]; !ok {
		s.built[maker.name] = maker.build()
		s.stage.Add(s.built[maker.name].Content)
	}
	return s.built[maker.name]
}

func (s *shell) goTo(tab ui.TabName) {
	if place := s.table.place(); place.Tab != tab {
		place.Tab = tab
		s.app.Canvas().Unfocus()
		s.app.DismissMessage()
	}
	s.app.refresh()
}

// turn goes to the next tab for 1, or the one before for -1.
func (s *shell) turn(by int) {
	s.goTo(s.makers[(s.tabIndex()+by+len(s.makers))%len(s.makers)].name)
}

func (s *shell) refresh() {
	tab := s.tab()
	name := s.table.place().Tab
	for i, maker := range s.makers {
		s.buttons[i].SetSelected(maker.name == name)
		if built, ok := s.built[maker.name]; ok {
			kit.ShowIf(maker.name == name, built.Content)
		}
	}
	tab.Show()
	kit.ShowIf(name == ui.PlayTab, s.tv)

	s.name.SetText(s.table.title())
	if title := kit.Brief(s.table.title()) + " – " + assets.Name; title != s.app.Title() {
		s.app.SetTitle(title)
	}
	step, ok := s.table.history().Undoable()
	s.undo.SetEnabled(ok)
	// The label gives way in a narrow window, where the rest of the bar needs the room.
	s.undo.Within(min(max(s.app.Canvas().Size().Width-900, 120), 280)).SetLabel(stepLabel("Undo", step))
	step, ok = s.table.history().Redoable()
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
	failure := s.table.file().failure
	kit.ShowIf(failure != nil, s.banner)
	if failure == nil {
		s.status.SetText("Saved")
		s.status.SetColour(kit.Muted)
		return
	}
	s.status.SetText("Not saved")
	s.status.SetColour(kit.Bad)
	s.failure.SetText("Your latest changes are not saved: " + failure.Error() + ". They are safe on screen, and Tentfold keeps trying.")
}

func (s *shell) stepBack()    { s.arrive(s.table.history().Undo()) }
func (s *shell) stepForward() { s.arrive(s.table.history().Redo()) }

// arrive saves the state that undo or redo has reached, and takes the user to what changed.
func (s *shell) arrive(step engine.Step, moved bool) {
	if !moved {
		return
	}
	s.app.DismissMessage()
	s.goTo(ui.PlaceOf(step).Tab)
	s.table.save()
	if goTo := s.tab().GoTo; goTo != nil {
		goTo(step)
	}
}

// corner is the two buttons at the top right of every screen.
func (a *app) corner() fyne.CanvasObject {
	a.menuButton = kit.IconButton("Menu", theme.MenuIcon(), a.showMenu)
	return kit.Row(kit.Quiet.WithIcon("Rules", theme.HelpIcon(), a.showReference).Tip("Look anything up in the rules (F1)"), a.menuButton).Gap(4)
}
