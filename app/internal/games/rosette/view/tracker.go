package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Looking is what only this viewer of the tracker has. It is not saved, and is no step to undo.
type Looking struct {
	// Pointed is the target whose working and Affliction the panel shows.
	Pointed engine.ID
	// Cursor is the row that the arrow keys or the target menu have reached during Turn.
	Cursor, Turn engine.ID
	// Answering is the player on a phone whose controls the guide has asked for.
	Answering engine.ID
	// DeclinedPCs is the number of PCs for which the table has turned down resizing the Adversary.
	DeclinedPCs int
}

// Tracker is the guide's view of the Conflict under way.
type Tracker struct {
	// Looking is the one that was given, brought up to date.
	Looking Looking
	Name    string
	// Goal and Consequence are those of the side whose turn it is.
	GoalLabel, Goal, Consequence string
	Notes                        string
	Round                        int

	Stakes, EditNotes, SetAside, End, AddPC, AddHelper Control
	// AimAtAll has a control for each Defense.
	AimAtAll []Control
	Order    []Entrant
	// Sighted is the lone target of an Attack, whom the board keeps in view, or "".
	Sighted engine.ID
	// Notice asks the Narrator something, or is empty.
	Notice Section
	// Lately is the end of the story.
	Lately []string
	Panel  Panel

	// Keys holds the control that each key presses, by the key's name.
	Keys map[string]Control
	// Restore puts the Attack back as it is now.
	Restore Action
}

// Entrant is a place in the turn order, which Extras of one name share. Its row is built only when it comes into sight.
type Entrant struct {
	// ID and Name are those of the one whom the row is about just now. Members lists all who share it.
	ID      engine.ID
	Name    string
	Members []engine.ID
	Row     func() Row
}

// tracker builds a [Tracker].
type tracker struct {
	Looking
	stage   *scene.Stage
	outcome scene.Outcome
	rows    [][]*scene.Actor
	calls   map[engine.ID]scene.Call
	// answered is set once a defender has said something.
	answered bool
	seated   func(engine.ID) bool
	// deciding lists those on phones whom the table waits for.
	deciding []*scene.Actor
}

// TrackerOf builds the guide's view of a group that has a Conflict under way.
// seated says whose players answer from their own phones.
func TrackerOf(g group, looking Looking, seated func(engine.ID) bool) Tracker {
	t := &tracker{Looking: looking, seated: seated, stage: scene.Look(g), calls: map[engine.ID]scene.Call{}}
	t.outcome, t.rows = t.stage.Outcome(), t.stage.Rows()
	draft := t.stage.Challenge()
	t.answered = draft.Kind == rosette.CrisisAttack && len(draft.Targets) > 0 ||
		slices.ContainsFunc(draft.Choices, func(choice rosette.Choice) bool { return choice.For != draft.By })
	t.deciding = t.stillDeciding()
	t.settle()
	c, side, goalLabel := t.stage.Conflict(), rosette.Side(0), "Goal"
	if turn := t.stage.Turn(); len(c.Plan.Intents) > 1 {
		if turn != nil && turn.Role.Player() {
			side = turn.Side
		}
		goalLabel = "Goal of " + scene.SideName(c.Plan, side)
	}
	name, intent, panel := scene.PlanName(c.Plan), c.Plan.Intents[side], t.panel()
	return Tracker{
		Looking: t.Looking, Name: name, GoalLabel: goalLabel, Goal: intent.Goal, Consequence: intent.Consequence,
		Notes: c.Plan.Notes, Round: c.Round, Sighted: t.sighted(),
		Stakes:    view.NewButton("stakes", "Goals and stakes", ask(Window.AskIntents)).Tipped("Read or change the Goals and stakes"),
		EditNotes: view.NewButton("notes", "Edit…", ask(Window.AskNotes)).Named("Edit the notes"),
		SetAside: view.NewButton("set-aside", "Set aside", Play("Set aside "+name, scene.SetAside)).
			Tipped("Keep this Conflict as it stands, to run another or let others refresh"),
		End: view.NewButton("end", "End Conflict…", ask(Window.AskEnding)),
		AddPC: view.NewButton("add-pc", "+ PC", ask(Window.AskNewcomer)).Named("Add a PC").
			Tipped("A late arrival, with or without a sheet here"),
		AddHelper: t.addHelper(), AimAtAll: engine.Map(rosette.AllDefenses(), t.aimAtAll), Order: engine.Map(t.rows, t.entrant),
		Notice: t.notice(), Lately: lately(g), Panel: panel, Keys: t.keys(panel),
		Restore: view.Draft(view.With(scene.Restore, draft)),
	}
}

// settle drops a cursor that is left from an earlier turn, and points at a target if there is one.
func (t *tracker) settle() {
	if turn := t.stage.Conflict().Turn; turn != t.Turn {
		t.Turn, t.Cursor, t.Answering = turn, "", ""
	} else if t.stage.Actor(t.Cursor) == nil {
		t.Cursor = ""
	}
	if _, aimed := t.outcome.Of(t.Pointed); !aimed && len(t.outcome.Results) > 0 {
		t.Pointed = t.outcome.Results[0].Target.ID
	}
}

func (t *tracker) call(a *scene.Actor) call {
	if _, known := t.calls[a.ID]; !known {
		t.calls[a.ID] = t.stage.Call(a)
	}
	return call{Call: t.calls[a.ID], answered: t.answered, quiet: t.onPhone(a) && a.ID == t.Turn}
}

func (t *tracker) sighted() engine.ID {
	if len(t.outcome.Results) != 1 || t.stage.Challenge().Kind == rosette.CrisisAttack {
		return ""
	}
	return t.Pointed
}

// pointAt turns the panel to someone.
func (l Looking) pointAt(a *scene.Actor) Looking {
	l.Pointed = a.ID
	return l
}

// pickOut is the request that also puts the cursor on them.
func (l Looking) pickOut(a *scene.Actor) request {
	l.Cursor = a.ID
	return look(l.pointAt(a), "")
}

func (t *tracker) addHelper() Control {
	control := view.NewButton("add-helper", "+ Expert or Extras", ask(Window.AskHelper)).Named("Expert or Extras").
		Tipped("Spend the Adversary's Stress on more opponents").Explained(about("Expert"))
	c := t.stage.Conflict()
	waiting := engine.CountOf(c.Plan.Helpers, func(helper rosette.Helper) bool { return !t.stage.Brought(helper) })
	if c.Pool > 0 {
		control.Label += fmt.Sprintf(" (%d paid for)", c.Pool)
	} else if waiting > 0 {
		control.Label += fmt.Sprintf(" (%d waiting)", waiting)
	}
	return control.If(t.stage.Adversary() != nil)
}

func (t *tracker) notice() Section {
	question := func(words string, answers ...Control) Section {
		return Section{ID: "notice", Tone: view.Warning, Lines: []string{words}, Controls: answers}
	}
	pcs, boxes, resizing := t.stage.Resizing()
	adversary := t.stage.Adversary()
	_, decided := t.stage.Winner()
	left := engine.Where(t.stage.Actors(), func(a *scene.Actor) bool { return a.Role.Helper() && !a.Out() })
	switch {
	case t.stage.Exposed() && !adversary.Out():
		return question(adversary.Name+" stays immune only if another Extra or Expert comes.",
			view.NewButton("bring-in", "Bring one in…", ask(Window.AskHelper)),
			view.NewButton("end-immunity", "End immunity", Play("End immunity", scene.EndImmunity)))
	case adversary != nil && adversary.Out() && !decided && len(left) > 0:
		return question(fmt.Sprintf("%s is out, but its side fights on: %d left.", adversary.Name, len(left)),
			view.NewButton("end-now", "End it now…", ask(Window.AskEnding)))
	case resizing && pcs != t.DeclinedPCs:
		declined := t.Looking
		declined.DeclinedPCs = pcs
		const needs = "To be about as hard for %s, %s needs %d Stress boxes."
		return question(fmt.Sprintf(needs, engine.Count(pcs, "PC"), adversary.Name, boxes),
			view.NewButton("resize", fmt.Sprint("Resize to ", boxes), Play("Resize "+adversary.Name, scene.Resize)),
			view.NewButton("keep-size", fmt.Sprint("Keep ", adversary.Track()), ask(look(declined, ""))))
	}
	return Section{}
}

func lately(g group) (story []string) {
	const mostLines = 5
	for i := g.Log.Len() - 1; i >= 0 && len(story) < mostLines; i-- {
		if line := g.Log.Line(i); !line.Working {
			story = slices.Insert(story, 0, line.Text)
		}
	}
	return story
}
