package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// defenseWords say in a word which Attacks each Defense meets.
var defenseWords = map[rosette.Defense]string{rosette.Vigor: "meets force", rosette.Wits: "meets cunning", rosette.Nerve: "meets daring"}

// aim has a control point the Attack at a Defense. A second click takes a target out of several, but leaves a lone one aimed at.
func (t *tracker) aim(control Control, a *scene.Actor, d rosette.Defense) Control {
	target, _ := t.stage.Target(a.ID)
	control.Role, control.On, control.Refusal = view.Choice, target.Defense == d, t.stage.CanTarget(a)
	if lone := len(t.outcome.Results) == 1 && t.stage.Challenge().Kind == rosette.PlainAttack; !control.On || !lone {
		control.Action = view.Draft(view.With2(scene.Aim, a.ID, d)).Asking(look(t.pointAt(a), ""))
	}
	return control
}

func (t *tracker) aimAtAll(d rosette.Defense) Control {
	return view.NewButton(view.ID("all").And(string(d)), d.Title(), view.Draft(view.With(scene.AimAtAll, d))).
		Tipped("Attack every opponent's " + d.Title()).Explained(about(d.Title())).RefusedIf(t.stage.CanAimAtAll())
}

// likelyTarget is whoever is aimed at or picked out, or else the Adversary, or else the first who can be attacked.
func (t *tracker) likelyTarget() *scene.Actor {
	pointed, _ := t.outcome.Of(t.Pointed)
	for _, a := range slices.Concat([]*scene.Actor{pointed.Target, t.stage.Actor(t.Cursor), t.stage.Adversary()}, t.stage.Actors()) {
		if a != nil && t.stage.CanTarget(a) == nil {
			return a
		}
	}
	return nil
}

// at is the At row of anyone but the Adversary, and the menu that picks its target.
func (t *tracker) at(c call) (row Section, menu Control) {
	row, target := c.clause("At", "Defense", nil, nil), t.likelyTarget()
	switch {
	case target == nil:
		row.Detail = "Nobody can be attacked"
		return row, menu
	case c.Kind == rosette.SplitAttack:
		row.Detail = "Two or more"
	case t.outcome.Refusal != nil:
		row.Detail = "Which Defense?"
	}
	row.Controls = engine.Map(rosette.AllDefenses(), func(d rosette.Defense) Control {
		control := aimAt(d, fmt.Sprint(d.Title(), " ", target.Defense(d, "").Sum()))
		control.Detail = defenseWords[d]
		return t.aim(control, target, d)
	})
	menu = sole(Control{Label: target.Name}, "Target")
	for _, a := range engine.Where(t.stage.Actors(), func(a *scene.Actor) bool { return t.stage.CanTarget(a) == nil }) {
		menu.AddToMenu(view.NewChoice(idOf(a).And("target"), a.Name, a == target, t.retarget(a)))
	}
	return row, menu
}

// retarget picks someone out, and turns on them any aim that has been taken.
func (t *tracker) retarget(a *scene.Actor) Action {
	before, aimed := t.stage.Target(t.Pointed)
	if _, already := t.stage.Target(a.ID); aimed && !already {
		return view.Draft(view.With2(scene.Aim, a.ID, before.Defense)).Asking(t.pickOut(a))
	}
	return ask(t.pickOut(a))
}

// sweep is the Adversary's At row: it aims at every PC, and its prepared Attacks supply it.
func (t *tracker) sweep(c call) Section {
	draft, seen := t.stage.Challenge(), namesakes{}
	choices := engine.Map(rosette.AllDefenses(), func(d rosette.Defense) Control {
		control := aimAt(d, d.Title())
		control.Tip = "Attack every PC's " + d.Title() + ". Then change any of them on the board"
		control.Action = c.staked("Change the Attack", view.With(scene.Sweep, d))
		aimed := slices.ContainsFunc(draft.Targets, func(t rosette.Target) bool { return t.Defense == d })
		control.On = aimed && c.Kind == rosette.PlainAttack
		return control
	})
	prepared := engine.Map(listed(t.stage.Conflict().Plan.Adversary.Attacks), func(example rosette.ExampleAttack) Control {
		name, words := strings.TrimSpace(example.Name), DescribeExample(example)
		return staying(view.NewChoice(seen.next(view.ID("example").And(name)), cmp.Or(name, words), name != "" && name == draft.Name,
			c.staked("Change the Attack", view.With(scene.UseExample, example))).Tipped(words).RefusedIf(t.stage.CanUseExample(example)))
	})
	return c.clause("At", "Adversary", append(choices, staying(c.kind(rosette.CrisisAttack))), prepared)
}

// DescribeExample words what a prepared Attack does.
func DescribeExample(example rosette.ExampleAttack) string {
	words := example.Attribute.Title() + " against " + example.Defense.Title()
	if example.Defense == "" {
		words = "A Crisis Attack with " + example.Attribute.Title()
	}
	if !engine.Blank(example.Edge) {
		words += ", with the " + example.Edge + " Edge"
	}
	return words
}
