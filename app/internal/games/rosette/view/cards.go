package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Card is a prepared Conflict, or one that is set aside, which has only Resume.
type Card struct {
	Name, Goal, Size string
	// Start is Loud on the card that is likeliest to be next.
	Resume, Start, Edit, Keep, Copy, Delete Control
}

// cards lists the Conflicts that are set aside, then those to come, then those that have been played.
func cards(g group) (all []func() Card) {
	for i, waiting := range g.Table.SetAside {
		all = append(all, func() Card {
			plan := scene.Completed(waiting.Conflict.Plan)
			name := scene.PlanName(plan)
			return Card{
				Name: name, Goal: plan.Intents[0].Goal, Size: fmt.Sprint("Set aside in round ", waiting.Conflict.Round),
				Resume: onCard(plan, "Resume", Play("Resume "+name, view.With(scene.Resume, i))),
			}
		})
	}
	played := func(plan rosette.Plan) bool { return scene.Played(g, plan.ID) }
	toCome := engine.Where(g.Table.Plans, func(plan rosette.Plan) bool { return !played(plan) })
	for _, plan := range slices.Concat(toCome, engine.Where(g.Table.Plans, played)) {
		if !slices.ContainsFunc(g.Table.SetAside, func(w rosette.WaitingConflict) bool { return w.Conflict.Plan.ID == plan.ID }) {
			next := len(all) == 0 && !played(plan)
			all = append(all, func() Card { return card(g, scene.Completed(plan), next) })
		}
	}
	return all
}

func onCard(plan rosette.Plan, verb string, action Action) Control {
	return view.NewButton(view.ID(plan.ID).And(verb), verb, action).Named(verb + " " + scene.PlanName(plan))
}

func card(g group, plan rosette.Plan, next bool) Card {
	name := scene.PlanName(plan)
	discard := func(g group) group { return scene.Discarding(g, plan.ID) }
	unmark := func(g group) group { return scene.Marking(g, plan.ID, false) }
	c := Card{
		Name: name, Goal: plan.Intents[0].Goal, Size: size(g, plan), Start: Start(g, plan), Keep: onCard(plan, "Save or send", Action{}),
		Edit: onCard(plan, "Edit", askAbout(Window.EditPlan, plan.ID)),
		Copy: onCard(plan, "Copy", view.StepWith("Copy "+name, func(g group, in view.Input) (group, error) {
			return scene.Copying(g, plan, in.NewID()), nil
		})),
		Delete: onCard(plan, "Delete", Prepare(engine.Step{Label: "Delete " + name}, discard)),
	}
	c.Keep.Menu, c.Copy.Tip, c.Delete.Tip = Keeping(plan), "Make a copy", "Delete"
	if scene.Played(g, plan.ID) {
		c.Size, c.Start.Label = "Played · a replay is "+c.Size, "Replay"
		c.Keep.AddToMenu(view.NewButton(view.ID(plan.ID).And("unplayed"), "Mark it as not played yet",
			Prepare(engine.Step{Label: "Mark " + name + " as not played"}, unmark)))
	}
	if free, all := scene.FreePCs(g, plan); free > 0 && free < all {
		c.Start.Label = fmt.Sprint("Start with ", free)
	}
	if next {
		c.Start.Tone = view.Loud
	}
	return c
}

// Start begins a prepared Conflict.
func Start(g group, plan rosette.Plan) Control {
	name := "Start " + scene.PlanName(plan)
	start := playWith(name, func(g group, in view.Input) (group, error) { return scene.Start(g, plan, in.Random.Perm) })
	control := onCard(plan, "Start", start.Asking(request(Window.Started)))
	control.Refusal = scene.CanStart(g, plan)
	return control
}

// Keeping is a menu of the ways to use a plan beyond this group.
func Keeping(plan rosette.Plan) []Control {
	way := func(label string, action Action) Control {
		return view.NewButton(view.ID(plan.ID).And(label), label, action)
	}
	return view.Present(
		way("Save the Conflict for any group", askAbout(Window.SavePlan, plan)),
		way("Save only its Adversary", askAbout(Window.SavePlan, plan.Opposition())).If(!plan.NoAdversary),
		way("Send it as a file…", askAbout(Window.SendPlan, plan)),
	)
}

func size(g group, plan rosette.Plan) string {
	if plan.NoAdversary {
		return engine.Count(len(plan.Intents), "side") + " of PCs"
	}
	free, all := scene.FreePCs(g, plan)
	if all == 0 {
		return plan.Adversary.Difficulty.Title() + " · no PC takes part yet"
	}
	adversary := scene.Cast(g, plan)[all]
	words := fmt.Sprintf("%s · %s · %d Stress", plan.Adversary.Difficulty.Title(), engine.Count(all, "PC"), adversary.Track())
	if free < all {
		return fmt.Sprintf("%s · %d in another Conflict", words, all-free)
	}
	return words
}
