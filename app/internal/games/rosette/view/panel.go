package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Panel is the Attack being entered, as the attacker would say it, and then whatever else bears on it.
type Panel struct {
	// Prompt says who attacks and who is next. Its main control names the next step.
	Prompt view.Prompt[rosette.Group]
	// Decided is set once one side alone can act. There is then no Attack.
	Decided bool
	// Each of the four rows has its choices as controls, and what could supply them as its one part.
	With, At, Boost, Edge Section
	// Sweeps is set for the Adversary, which aims at every PC. Anyone else has the Target menu.
	Sweeps bool
	Target Control

	// Afflictions has a section for each target who is about to take one, in which to name it.
	// Every target on a phone has one that is Folded, for the guide to ask for.
	Afflictions []Section
	// Waiting says whose phones the table waits for, if any party is on one.
	Waiting, Warning string
	// Moves are what can be done before an Attack is begun.
	Moves []Section
	Notes []string

	// Sums is the attacker's working, and Against the defender's.
	Sums, Against string
	Clear, Pass   Control
}

func (t *tracker) panel() Panel {
	by := t.stage.Challenger()
	if winner, decided := t.stage.Winner(); decided || by == nil {
		ending := view.NewButton("see-ending", "See how it ends…", ask(Window.AskEnding)).Toned(view.Loud)
		return Panel{Decided: true, Prompt: view.Prompt[group]{Title: "The Conflict is decided", Main: ending}, Moves: []Section{{
			ID: "standing", Title: "Still standing: " + scene.SideName(t.stage.Conflict().Plan, winner) + ".",
			Lines: []string{"Ending it gives the Goal to the winner and the Consequence to the rest, and clears everyone's Stress."},
		}}}
	}
	c, draft := t.call(by), t.stage.Challenge()
	begun := len(draft.Targets)+len(draft.Choices) > 0 || c.Kind != rosette.PlainAttack
	p := Panel{
		Prompt: view.Prompt[group]{Title: view.Brief(by.Name) + " attacks", Advice: "Next: " + t.next(), Main: t.apply(by)},
		With:   withKeys(c.with(), "M", "B", "C"), Boost: withKeys(c.attackBoost(), "", "O", "S", "A"),
		Edge:   withKeys(c.edge(), "", "E", "P"),
		Sweeps: by.Role == rosette.AdversaryRole, Sums: working(t.outcome.Total), Waiting: t.waiting(),
		Clear: clearing(scene.Clear, " (Delete)").If(begun),
		Pass: view.NewButton("pass", "Pass turn", Play("Pass "+by.Name+"'s turn", scene.NextTurn)).
			Tipped("Go on to the next turn with no Attack (Space)"),
	}
	if len(t.stage.Fellows(by)) > 1 {
		p.Pass.Tip += ". Right-click to pass for the rest of the row"
		p.Pass.Second = Play("Pass for the row", scene.PassRow)
	}
	p.Edge.Controls[1] = staying(p.Edge.Controls[1])
	if p.Sweeps {
		p.At = t.sweep(c)
	} else {
		p.At, p.Target = t.at(c)
	}
	if !begun {
		p.Moves = t.otherMoves(by)
	}
	if r, aimed := t.outcome.Of(t.Pointed); aimed {
		t.describeTarget(&p, r)
	}
	if t.outcome.Refusal != nil && c.Kind != rosette.PlainAttack {
		p.Notes = slices.Insert(p.Notes, 0, t.outcome.Refusal.Error())
	}
	if !c.quiet {
		p.Notes = append(p.Notes, c.explanations()...)
	}
	for _, a := range slices.Compact([]*scene.Actor{by, t.stage.Actor(t.Pointed)}) {
		if a != nil && t.onPhone(a) && t.stage.Brings(a) != "" {
			p.Notes = append(p.Notes, a.Name+": "+t.stage.Brings(a)+".")
		}
	}
	return p
}

// describeTarget fills in the parts of the panel that are about the result for the target pointed at.
func (t *tracker) describeTarget(p *Panel, r scene.Result) {
	defender := t.stage.Said(r.Target)
	p.Afflictions = t.afflictionNames()
	p.Sums, p.Against = working(r.Attack)+", against "+view.Brief(defender.Name), defenseWorking(r)
	if targets := len(t.outcome.Results); targets > 1 {
		p.Sums, p.Against = fmt.Sprintf("%s, against %d targets", working(r.Attack), targets), ""
		if beyond := t.stage.BeyondBoost(); beyond != "" {
			boosted := engine.CountOf(t.outcome.Results, func(r scene.Result) bool { return r.Attack.Sum() == t.outcome.Total.Sum() })
			p.Sums = fmt.Sprintf("%d against %s, and %s", t.outcome.Total.Sum(), engine.Count(boosted, "target"), beyond)
		}
		// Some of them may be out of sight, on the board or in a row of Extras.
		if hit := t.namesOf(func(r scene.Result) bool { return r.Hit }); hit != "" {
			p.Notes = append(p.Notes, "It hits "+hit+".")
		}
	}
	if worn := t.namesOf(func(r scene.Result) bool { return r.Wear }); worn != "" {
		p.Notes = append(p.Notes, "The miss leaves Wear on "+worn+": that Defense is 1 lower until it is next hit.")
	}
	if _, triggered := defender.Filling(rosette.Triggered); triggered && r.Hit && r.Stress == 0 {
		p.Warning = "Triggering an Affliction hits for certain, but for 1 Stress less: it takes an Edge to deal any."
		if defender.Kind == rosette.SplitAttack {
			p.Warning = "Triggering an Affliction deals 1 Stress less, and Split has used up the Edge: this deals none."
		}
	} else if len(r.Notes) > 0 {
		p.Notes = append(p.Notes, defender.Name+": "+strings.Join(r.Notes, "; ")+".")
	}
}

// clearing drops a half-entered Attack, as a step that Undo takes back.
func clearing(move Move, key string) Control {
	return view.NewButton("clear", "Clear", view.Step("Clear the Attack", move)).Tipped("Drop this Attack. Undo brings it back" + key)
}

func (t *tracker) next() string { return view.Brief(t.stage.Next().Name) }

// namesOf lists the targets who have some result.
func (t *tracker) namesOf(has func(scene.Result) bool) string {
	return scene.Names(engine.Map(engine.Where(t.outcome.Results, has), func(r scene.Result) *scene.Actor { return r.Target }))
}

func (t *tracker) afflictionNames() (names []Section) {
	for _, choice := range t.stage.Challenge().Choices {
		if choice.Slot != rosette.Afflicted || t.seated(choice.For) {
			continue
		}
		defender := call{Call: t.stage.Said(t.stage.Actor(choice.For))}
		var ideas []string
		if defender.Role == rosette.AdversaryRole {
			ideas = t.stage.Conflict().Plan.Adversary.Afflictions
		}
		names = append(names, defender.afflictionName(ideas))
	}
	for _, r := range listed(engine.Where(t.outcome.Results, func(r scene.Result) bool { return t.seated(r.Target.ID) })) {
		name := call{Call: t.stage.Said(r.Target)}.afflictionFields(nil)
		name.Folded = true
		names = append(names, name)
	}
	return names
}

// apply names the next step: what is still missing, or what the Attack comes to.
func (t *tracker) apply(by *scene.Actor) Control {
	if first := t.handover(by); first.Shown() {
		return first
	}
	o := t.outcome
	control := sole(Control{
		Tone: view.Loud, Tip: "Mark the result and pass the turn (Enter)", Refusal: o.Refusal, Action: resolving(o.Headline, scene.Apply),
	}, "Apply")
	switch {
	case o.Refusal != nil && t.stage.Challenge().Kind == rosette.CrisisAttack:
		control.Label = "Each player picks a Defense"
	case len(o.Results) == 0 && t.seated(by.ID):
		control.Label = "They choose on their phone"
	case len(o.Results) == 0:
		control.Label = "First pick a Defense to attack"
	case len(o.Results) == 1 && t.stage.Challenge().Kind == rosette.SplitAttack:
		control.Label = "Pick a second target for the Split"
	case len(t.deciding) == 1:
		control.Label = "Apply without waiting for " + view.Brief(t.deciding[0].Name)
	case len(t.deciding) > 1:
		control.Label = fmt.Sprintf("Apply without waiting for %d players", len(t.deciding))
	case len(o.Results) > 1:
		hits := engine.Where(o.Results, func(r scene.Result) bool { return r.Hit })
		control.Label = fmt.Sprintf("Apply: %d of %d hit", len(hits), len(o.Results))
	case o.Results[0].Incapacitates():
		control.Label = "Apply: " + o.Results[0].Marks() + ", incapacitated"
	case o.Results[0].Hit:
		control.Label = engine.Join(", ", "Apply: a hit", o.Results[0].Marks())
	default:
		control.Label = engine.Join(", ", "Apply: a miss", o.Results[0].Marks())
	}
	return control
}

// defenseWorking names the Defense, unless it was set by hand and is its own only term.
func defenseWorking(r scene.Result) string {
	if len(r.Against) == 1 {
		return working(r.Against)
	}
	return r.Defense.Title() + ": " + working(r.Against)
}

func (t *tracker) otherMoves(by *scene.Actor) (moves []Section) {
	if by.Role == rosette.AdversaryRole {
		moves = append(moves, Section{
			ID: "holding-back",
			Lines: []string{
				"The Adversary attacks every PC at once. If no Attack makes sense, it can hold back, and be no target for a round.",
			},
			Controls: []Control{view.NewButton("immune", "Become immune", Play("Become immune", scene.BecomeImmune)).
				Tipped("Do nothing this turn, and be no target until the next").RefusedIf(t.stage.CanBecomeImmune())},
		})
	}
	sprints := Section{ID: "sprints", Lines: []string{"A Trait allows this:"}}
	for _, a := range t.stage.Actors() {
		if able, refusal := t.stage.CanSprint(a); able && refusal == nil && !a.Acted {
			sprints.Add(view.NewButton(idOf(a).And("sprint"), "Move "+a.Name+"'s turn…", askAbout(Window.AskSprint, a.ID)).
				Tipped("A Trait lets them take a new place in the order, such as next"))
		}
	}
	if len(sprints.Controls) > 0 {
		moves = append(moves, sprints)
	}
	return moves
}
