// Package play is Rosette Diceless's Play tab: the lobby between Conflicts, the
// planner that prepares one, the tracker that runs it, and one player's own sheet.
//
// Its widgets lay out the values that games/rosette/view builds, and hand each click on a control to
// the dispatcher. Only the planner and the dialogs read the group for themselves.
package play

import (
	"sync"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	grouptab "github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	playui "github.com/tentfold/tentfold/app/internal/ui/play"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

type (
	group     = rosette.Group
	control   = rview.Control
	section   = rview.Section
	openGroup = ui.OpenGroup[rosette.Rules, rosette.Character, rosette.Table]
)

// screen is what the parts of the tab share. It is the views' [rview.Window].
type screen struct {
	*openGroup
	bind.Controls[group]
	views *playui.Views[rosette.Rules, rosette.Character, rosette.Table]
	// size is the tab's, which decides how the room is shared out.
	size fyne.Size
	// editing is the plan in the planner, while planning is set.
	editing  engine.ID
	planning bool
	// letters is the run of letter keys under way, which any click ends.
	letters letterRun
	// dialogs holds the controls of the open dialogs.
	dialogs bind.Form

	content *kit.Box
	shown   fyne.CanvasObject
	planner *planner
	// Each of these draws its view of the present group, and returns its widgets.
	showLobby, showTracker, showSheet func() *kit.Box
	// lobby and tracker are as they were last shown, for the keys.
	lobby   *rview.Lobby
	tracker *rview.Tracker
	looking rview.Looking
	board   *board
	// nameAffliction gives the keyboard to one of the tracker's fields.
	nameAffliction func(view.ID)
}

// Tab builds the Play tab.
func Tab(open *openGroup) ui.Tab {
	s := &screen{
		openGroup: open, content: kit.Stack(), views: playui.NewViews(open),
		size: open.Canvas().Size(),
	}
	s.Controls = open.Controls(view.AnsweredBy[rview.Window](s))
	s.Dispatcher.Keeper = s
	s.showSheet, s.showTracker = lazily(s, s.sheetView, s.describeSheet), lazily(s, s.trackerView, s.describeTracker)
	s.showLobby = lazily(s, s.lobbyView, func() rview.Lobby { return rview.LobbyOf(s.Group()) })
	content := kit.ReportingSize(s.content, func(size fyne.Size) {
		s.size = size
		if s.shown != nil {
			s.show()
		}
	})
	return ui.Tab{Content: content, Show: s.show, GoTo: s.goTo, OnKey: s.typedKey, New: func() {
		if !s.fighting() && !s.views.OnSheet() {
			s.prepare()
		}
	}}
}

func (s *screen) fighting() bool { return s.Group().Table.Conflict.Running() }

// narrow reports whether the tab has less room than on a laptop, as it has with larger text.
func (s *screen) narrow() bool { return s.size.Width < 1240 }

func (s *screen) roomy() bool { return kit.Roomy(s.Canvas().Size()) }

func (s *screen) panelWidth() float32 {
	switch {
	case s.roomy():
		return 560
	case s.narrow():
		return 372
	}
	return 408
}

func (s *screen) show() {
	s.views.Settle()
	if shown := s.showView(); shown != s.shown {
		s.shown = shown
		s.content.Set(shown)
	}
	if s.Canvas().Overlays().Top() == nil {
		s.dialogs = bind.Form{}
	}
	s.dialogs.Show()
}

func (s *screen) showView() fyne.CanvasObject {
	_, planned := scene.Plan(s.Group(), s.editing)
	switch {
	case s.views.OnSheet():
		return s.showSheet()
	case s.fighting():
		return s.showTracker()
	case s.planning && planned:
		if s.planner == nil {
			s.planner = newPlanner(s)
		}
		return s.planner.show()
	}
	return s.showLobby()
}

// lazily builds a view's widgets when it is first shown.
func lazily[T any](s *screen, build func(*T) *kit.Box, describe func() T) func() *kit.Box {
	built := sync.OnceValues(func() (*kit.Box, func(T)) { return bind.Part(s, build) })
	return func() *kit.Box {
		box, show := built()
		show(describe())
		return box
	}
}

// goTo opens the plan that an undone or redone step changed, which the step holds as its Section.
func (s *screen) goTo(step engine.Step) {
	id := engine.ID(step.Section)
	if _, planned := scene.Plan(s.Group(), id); planned && id != "" && (!s.planning || s.editing != id) {
		s.edit(id)
	}
}

func (s *screen) typedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape && s.Canvas().Focused() != nil:
		s.Canvas().Unfocus()
	case s.views.OnSheet():
	case s.planner != nil && s.shown == s.planner.box:
		s.planner.scroll.Step(key)
		if key == fyne.KeyEscape {
			s.leavePlanner()
		}
	case s.fighting():
		s.typedInConflict(key)
	case s.lobby == nil || s.lobby.Challenge == nil:
	case kit.IsEnter(key):
		s.Use(s.lobby.Challenge.Apply)
	case key == fyne.KeyEscape && len(s.Group().Table.Challenge.Choices) == 0:
		s.Use(s.lobby.Challenge.Cancel)
	}
}

// Do implements [view.Keeper]. Like Amend, it ends any run of letter keys and takes away the last message.
func (s *screen) Do(step engine.Step, g group) {
	s.letters = letterRun{}
	s.DismissMessage()
	s.openGroup.Do(step, g)
}

// Amend implements [view.Keeper].
func (s *screen) Amend(g group) {
	s.letters = letterRun{}
	s.DismissMessage()
	s.openGroup.Amend(g)
}

// besidePanel has one width for every view's panel, so that the switch between them stays under the pointer.
func (s *screen) besidePanel(main, panel fyne.CanvasObject) *kit.Box {
	box := kit.Row().Stretch()
	bind.OnChange(s, s.panelWidth, func(width float32) { box.Set(kit.Grow(main), kit.Divider(), kit.Fixed(width, panel)) })
	return box
}

// footer tells what just happened, before the log's button and any other.
func (s *screen) footer(empty string, other fyne.CanvasObject) *kit.Box {
	last := playui.LastLineOf(s.Form, empty, 4, func() string { return rview.Last(s.Group()) })
	return kit.Row(kit.Grow(last), sessions.LogButton(s.openGroup), other).Gap(2).Inset(4, 6, 5, 14).On(kit.Surface)
}

func (s *screen) EditPlan(id engine.ID) { s.edit(id) }

func (s *screen) EditEntry(key engine.Key) { grouptab.EditEntry(s.openGroup, key) }

func (s *screen) Started() {
	s.planning = false
	s.Canvas().Unfocus()
}
