package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Challenge is the Narrated Challenge or Contest being entered.
type Challenge struct {
	// A Contest has a Rival. A Narrated Challenge has the usual Tiers to tick, and a count for each that is set.
	By, Rival     Party
	Tiers         Section
	TierCounts    []Control
	Result, Sums  string
	Cancel, Apply Control
}

// Party is one character's side of a Challenge, in the same rows as an Attack.
type Party struct {
	// Who is a menu of the others who could take their place.
	Who         Control
	With, Boost Section
}

func opening(by, rival engine.ID) Action {
	return view.Draft(view.With2(scene.OpenChallenge, by, rival))
}

func challengeOf(g group, stage *scene.Stage) *Challenge {
	by, o := stage.Challenger(), stage.Outcome()
	c := &Challenge{
		Result: o.Headline, Sums: working(o.Total), Cancel: view.NewButton("cancel", "Cancel", view.Draft(scene.Clear)),
		Apply: sole(Control{Label: "Apply", Tone: view.Loud, Refusal: o.Refusal, Action: resolving(o.Headline, scene.Apply)}, "Apply"),
	}
	if len(stage.Challenge().Choices) > 0 {
		c.Cancel.Action.Step.Label = "Cancel the Challenge"
	}
	if len(o.Results) == 0 {
		c.By = party(stage, "Who", by, func(id engine.ID) Action { return opening(id, "") })
		c.Tiers, c.TierCounts = tiers(g, stage.Challenge().Tiers)
		return c
	}
	rival := o.Results[0].Target
	c.Sums += "   v   " + working(o.Results[0].Against)
	// Picking the other party swaps the two.
	c.By = party(stage, "Who", by, func(id engine.ID) Action {
		if id == rival.ID {
			return opening(id, by.ID)
		}
		return opening(id, rival.ID)
	})
	c.Rival = party(stage, "Rival", rival, func(id engine.ID) Action {
		if id == by.ID {
			return opening(rival.ID, id)
		}
		return opening(by.ID, id)
	})
	return c
}

func party(stage *scene.Stage, name string, a *scene.Actor, cast func(engine.ID) Action) Party {
	c, who := call{Call: stage.Call(a)}, sole(Control{Label: a.Name}, name)
	for _, other := range listed(stage.Free()) {
		who.AddToMenu(view.NewChoice(who.ID.And(string(other.ID)), other.Name, other.ID == a.ID, cast(other.ID)))
	}
	boosts := engine.Map([]Control{c.none(rosette.Boosts, rosette.Always), c.slot(rosette.Boosts), c.freeBoost()}, func(b Control) Control {
		return staying(b).Named(a.Name + ": " + b.Label)
	})
	return Party{
		Who: who, With: c.with(), Boost: c.boostClause(boosts, rosette.Always, rosette.Boosts),
	}
}

func tiers(g group, set []int) (usual Section, counts []Control) {
	usual = Section{
		ID: "tiers", Title: "Target numbers", About: about("TN"),
		Lines: []string{"The Narrator sets one, or several for degrees of success. Matching a TN is enough."},
	}
	for i, tn := range scene.UsualTiers() {
		label := fmt.Sprintf("TN %d, %s", tn, []string{"tricky", "notable", "exceptional"}[i])
		toggle := view.Draft(view.With(scene.SetTiers, view.Toggled(set, tn)))
		usual.Add(view.NewTick(usual.ID.And(fmt.Sprint(tn)), label, slices.Contains(set, tn), toggle).Checked(g))
	}
	for i, tn := range set {
		label := fmt.Sprint("Target number ", i+1)
		counts = append(counts, Control{
			ID: view.ID(label), Role: view.Count, Label: label, Number: tn, Least: 1, Most: scene.MostNumber,
			Action: view.DraftWith(func(g group, in view.Input) (group, error) {
				return scene.SetTiers(g, engine.Replaced(set, i, in.Number))
			}),
		})
	}
	return usual, counts
}
