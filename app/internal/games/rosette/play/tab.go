// Package play is Rosette Diceless's Play tab: the lobby between Conflicts, the
// planner that prepares one, the tracker that runs it, and one player's own sheet.
//
// Every part draws itself from a [scene.Stage], and sends each click to
// package scene as an action. Nothing here decides a rule.
package play

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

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
	action    = func(group) (group, error)
	openGroup = ui.OpenGroup[rosette.Rules, rosette.Character, rosette.Table]
)

// screen is what the parts of the tab share.
type screen struct {
	*openGroup
	stage    *scene.Stage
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
		openGroup: open, content: kit.Stack(), stage: scene.Look(open.Group()), views: playui.NewViews(open, "Conflict"),
		size: open.Canvas().Size(),
	}
	s.sessions = &sessions.Bar[rosette.Rules, rosette.Character, rosette.Table]{OpenGroup: open, Rules: scene.SessionRules()}
	content := kit.ReportingSize(s.content, func(size fyne.Size) {
		s.size = size
		if s.shown != nil {
			s.show()
		}
	})
	return ui.Tab{Content: content, Show: s.show, GoTo: s.goTo, OnKey: s.typedKey, New: func() {
		if !s.stage.Conflict().Running() && !s.views.OnSheet() {
			s.prepare()
		}
	}}
}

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
	s.stage = scene.Look(s.Group())
	s.views.Settle()
	if view := s.showView(); view != s.shown {
		s.shown = view
		s.content.Set(view)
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
	case s.stage.Conflict().Running():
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
		if c, ok := s.views.Character(); ok && key == fyne.KeyEscape {
			s.enter(func(g group) (group, error) { return scene.ClearSolo(g, c.ID) })
		}
	case s.planner != nil && s.shown == s.planner.box:
		s.planner.scroll.Step(key)
		if key == fyne.KeyEscape {
			s.leavePlanner()
		}
	case s.stage.Challenger() == nil:
	case s.stage.Conflict().Running():
		s.tracker.typedKey(key)
	case kit.IsEnter(key):
		s.apply()
	case key == fyne.KeyEscape:
		s.enter(scene.Clear)
	}
}

// watchInDialog keeps the dialog that has just opened up to date until it closes.
func (s *screen) watchInDialog(show func()) { s.dialogs.Watch(show) }

// do runs an action as one step, named after the first thing that it logs.
// Playing opens a session if none is under way.
func (s *screen) do(act action) { s.doAs("", act) }

func (s *screen) doAs(label string, act action) bool {
	s.letters = letterRun{}
	before := s.sessions.Opened(s.Group())
	after, err := act(before)
	if err != nil {
		s.Say(err.Error())
		return false
	}
	if label == "" && after.Log.Len() > before.Log.Len() {
		label = strings.TrimSuffix(strings.TrimSuffix(after.Log.Line(before.Log.Len()).Text, scene.Decided), ".")
	}
	s.DismissMessage()
	s.Do(engine.Step{Label: label}, after)
	return true
}

// doing is do as a callback.
func (s *screen) doing(act action) func() { return func() { s.do(act) } }

// enter changes the Challenge being entered, which is saved but is no step.
func (s *screen) enter(act action) {
	s.letters = letterRun{}
	if s.TryAmending(act) {
		s.DismissMessage()
	}
}

// offering is a chip for an action, greyed out with the reason if the rules would refuse it.
func (s *screen) offering(label, tip string, act action) bind.Chip {
	_, refusal := act(s.Group())
	return bind.Chip{Label: label, Tip: tip, Refusal: refusal, Do: s.doing(act)}
}

// entry is the table's Challenge, as far as it has been entered.
func (s *screen) entry() entry { return entry{stage: s.stage, enter: s.enter, window: s.Window} }

// apply resolves the table's Challenge.
func (s *screen) apply() { s.resolve(s.stage.Outcome().Headline, scene.Apply) }

// resolve ends a Challenge, and asks for a new Secret from anyone who has told their last.
func (s *screen) resolve(label string, act action) {
	before := s.stage.Actors()
	if !s.doAs(label, act) {
		return
	}
	for _, a := range before {
		if now := s.stage.Actor(a.ID); now != nil && now.NeedsSecret() && !a.NeedsSecret() {
			s.Say(a.Name+" has revealed their last Secret.", kit.Action{Label: "Write a new one", Do: func() { s.askSecret(a) }})
		}
	}
}

// lastLine tells what just happened: the whole of an action's story, or else the correction that was made.
func (s *screen) lastLine(form *bind.Form, empty string) *kit.Box {
	return playui.LastLineOf(s.openGroup, form, empty, 4, func() string { return cmp.Or(s.Group().Table.Result, s.Group().Log.Latest()) })
}
