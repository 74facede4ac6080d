// Package play is Rosette Diceless's Play tab: the lobby between Conflicts, the
// planner that prepares one, the tracker that runs it, and one player's own sheet.
//
// Its widgets lay out the values that games/rosette/view builds, and hand each click on a control to
// the dispatcher. Only the planner and the dialogs read the group for themselves.
package play

import (
	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	playui "github.com/tentfold/tentfold/app/internal/ui/play"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

type (
	group     = rosette.Group
	openGroup = ui.OpenGroup[rosette.Rules, rosette.Character, rosette.Table]
)

// screen is what the parts of the tab share.
type screen struct {
	*openGroup
	controls bind.Controls[group]
	sessions *sessions.Bar[rosette.Rules, rosette.Character, rosette.Table]
	views    *playui.Views[rosette.Rules, rosette.Character, rosette.Table]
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
	lobby   *lobby
	planner *planner
	tracker *tracker
	mySheet *mySheet
}

// Tab builds the Play tab.
func Tab(open *openGroup) ui.Tab {
	s := &screen{
		openGroup: open, content: kit.Stack(), views: playui.NewViews(open, "Conflict"),
		size: open.Canvas().Size(),
	}
	s.sessions = &sessions.Bar[rosette.Rules, rosette.Character, rosette.Table]{OpenGroup: open, Rules: scene.SessionRules()}
	s.controls = open.Controls(s.answer)
	s.controls.Dispatcher.Keeper = s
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

// showView builds each view when it is first needed.
func (s *screen) showView() fyne.CanvasObject {
	_, planned := scene.Plan(s.Group(), s.editing)
	switch {
	case s.views.OnSheet():
		if s.mySheet == nil {
			s.mySheet = newMySheet(s)
		}
		return s.mySheet.show()
	case s.fighting():
		if s.tracker == nil {
			s.tracker = newTracker(s)
		}
		return s.tracker.show()
	case s.planning && planned:
		if s.planner == nil {
			s.planner = newPlanner(s)
		}
		return s.planner.show()
	}
	if s.lobby == nil {
		s.lobby = newLobby(s)
	}
	return s.lobby.show()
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
		s.tracker.typedKey(key)
	case s.lobby == nil || s.lobby.view.Challenge == nil:
	case kit.IsEnter(key):
		s.controls.Use(s.lobby.view.Challenge.Apply)
	case key == fyne.KeyEscape && len(s.Group().Table.Challenge.Choices) == 0:
		s.controls.Use(s.lobby.view.Challenge.Cancel)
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

// ungreyed is the chip for a control that keeps its look, and its right-click, while it is refused. A click then says why.
func (s *screen) ungreyed(control rview.Control) bind.Chip {
	chip := s.controls.Chip(control)
	chip.Refusal = nil
	return chip
}

// lastLine tells what just happened.
func (s *screen) lastLine(form *bind.Form, empty string) *kit.Box {
	return playui.LastLineOf(form, empty, 4, func() string { return rview.Last(s.Group()) })
}
