// Package play is Rosette Diceless's Play tab: the lobby between Conflicts,
// the planner that prepares one, and the tracker that runs it.
//
// Every part draws itself from a [scene.Stage], and sends each click to
// package scene as an action. Nothing here decides a rule.
package play

import (
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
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
	// editing is the plan in the planner, while planning is set.
	editing  engine.ID
	planning bool
	// unfolded is the one party and slot whose every option is showing.
	unfolded rosette.Choice
	// naming is the party and slot that the user has gone back to, to name what fills it.
	naming rosette.Choice
	// deed and logged are the length of the log before and after the latest action.
	deed, logged int
	// dialogs holds the controls of the open dialogs.
	dialogs bind.Form

	content *kit.Box
	shown   fyne.CanvasObject
	lobby   *lobby
	planner *planner
	tracker *tracker
}

// Tab builds the Play tab.
func Tab(d *openGroup) ui.Tab {
	s := &screen{openGroup: d, content: kit.Stack(), stage: scene.Look(d.Group())}
	rules := scene.SessionRules()
	s.sessions = &sessions.Bar[rosette.Rules, rosette.Character, rosette.Table]{
		OpenGroup: d, Start: rules.Start, End: rules.End, Ending: rules.Ending(d.Group().Rules),
	}
	// How much the panel spells out depends on the height.
	content := kit.ReportingSize(s.content, func(fyne.Size) {
		if s.tracker != nil && s.shown == s.tracker.box {
			s.tracker.show()
		}
	})
	return ui.Tab{Content: content, Show: s.show, GoTo: s.goTo, OnKey: s.typedKey, New: func() {
		if !s.stage.Conflict().Running() {
			s.prepare()
		}
	}}
}

// show builds each view when it is first needed.
func (s *screen) show() {
	s.stage = scene.Look(s.Group())
	var view fyne.CanvasObject
	switch _, planned := scene.Plan(s.Group(), s.editing); {
	case s.stage.Conflict().Running():
		if s.tracker == nil {
			s.tracker = newTracker(s)
		}
		view = s.tracker.show()
	case s.planning && planned:
		if s.planner == nil {
			s.planner = newPlanner(s)
		}
		view = s.planner.show()
	default:
		if s.lobby == nil {
			s.lobby = newLobby(s)
		}
		view = s.lobby.show()
	}
	if view != s.shown {
		s.shown = view
		s.content.Set(view)
	}
	if s.Canvas().Overlays().Top() == nil {
		s.dialogs = bind.Form{}
	}
	s.dialogs.Show()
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
	case s.planner != nil && s.shown == s.planner.box:
		if s.planner.scroll.Step(key); key == fyne.KeyEscape {
			s.leavePlanner()
		}
	case s.stage.Challenger() == nil:
	case kit.IsEnter(key):
		s.apply()
	case key == fyne.KeyEscape:
		if s.tracker != nil {
			s.tracker.cursor = ""
		}
		s.enter(scene.Clear)
	case s.stage.Conflict().Running():
		s.tracker.typedKey(key)
	}
}

// do runs an action as one step, named after the first thing that it logs.
// Playing opens a session if none is under way.
func (s *screen) do(act action) { s.doAs("", act) }

func (s *screen) doAs(label string, act action) bool {
	before := s.sessions.Opened(s.Group())
	after, err := act(before)
	if err != nil {
		s.Say(err.Error())
		return false
	}
	if label == "" && after.Log.Len() > before.Log.Len() {
		label = strings.TrimSuffix(strings.TrimSuffix(after.Log.Line(before.Log.Len()).Text, scene.Decided), ".")
	}
	s.deed, s.logged = before.Log.Len(), after.Log.Len()
	s.DismissMessage()
	s.Do(engine.Step{Label: label}, after)
	return true
}

// doing is do as a callback.
func (s *screen) doing(act action) func() { return func() { s.do(act) } }

// enter changes the Challenge being entered, which is saved but is no step.
func (s *screen) enter(act action) {
	if s.TryAmending(act) {
		s.DismissMessage()
	}
}

// offering is a chip for an action, greyed out with the reason if the rules would refuse it.
func (s *screen) offering(label, tip string, act action) bind.Chip {
	_, refusal := act(s.Group())
	return bind.Chip{Label: label, Tip: tip, Refusal: refusal, Do: s.doing(act)}
}

// choosing is a chip for an option of the Challenge being entered.
func (s *screen) choosing(o scene.Option) bind.Chip {
	return bind.Chip{Label: o.Label, Tip: o.Hint, About: engine.Topic{Name: articleOn(o)}, On: o.Chosen, Refusal: o.Refusal, Do: func() {
		s.enter(func(g group) (group, error) { return scene.Choose(g, o.Choice) })
	}}
}

// slot is the chip that fills or empties a slot without naming anything.
func (s *screen) slot(id engine.ID, slot rosette.Slot) bind.Chip {
	if options := s.stage.Options(id, slot); len(options) > 0 {
		return s.choosing(options[0])
	}
	return bind.Chip{}
}

// apply resolves the Challenge being entered, and asks for a new Secret from anyone who has told their last.
func (s *screen) apply() {
	before := s.stage.Actors()
	s.unfolded, s.naming = rosette.Choice{}, rosette.Choice{}
	if !s.doAs(s.stage.Outcome().Headline, scene.Apply) {
		return
	}
	for _, a := range before {
		if now := s.stage.Actor(a.ID); now != nil && now.NeedsSecret() && !a.NeedsSecret() {
			s.Say(a.Name+" has revealed their last Secret.", kit.Action{Label: "Write a new one", Do: func() { s.askSecret(a) }})
		}
	}
}

// lastDeed is the first thing that the latest action logged, or after a restart or an undo the log's last line.
func (s *screen) lastDeed() string {
	log := s.Group().Log
	if s.deed < s.logged && s.logged == log.Len() {
		return log.Line(s.deed).Text
	}
	return log.Latest()
}
