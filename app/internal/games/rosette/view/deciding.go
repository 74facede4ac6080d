package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// onPhone reports whether someone answers for themselves, and the guide has not asked to answer for them.
func (t *tracker) onPhone(a *scene.Actor) bool { return t.seated(a.ID) && a.ID != t.Answering }

func (t *tracker) stillDeciding() []*scene.Actor {
	draft, undecided := t.stage.Challenge(), t.stage.Undecided()
	_, decided := t.stage.Winner()
	forming := draft.Said == rosette.Forming || draft.Said == "" && len(draft.Targets) == 0
	if by := t.stage.Challenger(); by != nil && t.seated(by.ID) && !decided && (forming || t.stage.MayBeSure() && len(undecided) == 0) {
		return []*scene.Actor{by}
	}
	return engine.Where(undecided, func(a *scene.Actor) bool { return t.seated(a.ID) })
}

// waiting says in one line whom the table waits for. It is "" if no party is on a phone.
func (t *tracker) waiting() string {
	const mostNamed = 2
	switch count := len(t.deciding); {
	case count > mostNamed:
		return fmt.Sprintf("Still deciding: %d players", count)
	case count > 0:
		return "Still deciding: " + scene.Names(t.deciding)
	case t.seated(t.Turn) && t.stage.Challenge().Said == rosette.Declared && len(t.stage.Undecided()) > 0:
		return "Declared. Does the defender boost?"
	case t.seated(t.Turn) && t.stage.Challenge().Said != "",
		slices.ContainsFunc(t.outcome.Results, func(r scene.Result) bool { return t.seated(r.Target.ID) }):
		return "Every player has decided"
	}
	return ""
}

// handover is the main control where a step comes before Apply for an attacker on a phone, and otherwise absent. The defender's
// step is the same whether the Attack would hit or miss, so that being offered Sure tells a player nothing.
func (t *tracker) handover(by *scene.Actor) Control {
	said := t.stage.Challenge().Said
	spokenFor := engine.Where(t.stage.Undecided(), func(a *scene.Actor) bool { return !t.seated(a.ID) })
	control := sole(Control{Tone: view.Loud}, "Go on")
	switch {
	case said == rosette.Forming && t.outcome.Refusal == nil:
		control.Label, control.Tip = "Declare it for them", "The room and the defenders hear of an Attack once it is declared"
		control.Action = saying(rosette.Declared)
	case t.seated(by.ID) && t.stage.MayBeSure() && len(spokenFor) > 0:
		control.Label, control.Tip = "No boost: offer them Sure", "Say that the defender has decided. "+by.Name+" may then boost"
		control.Action = view.Draft(view.With2(scene.Decide, engine.Map(spokenFor, func(a *scene.Actor) engine.ID { return a.ID }), true))
	}
	return control
}

// fromPhone is a target's answer in a few words. A click brings back their controls.
func (t *tracker) fromPhone(r scene.Result) Control {
	target, _ := t.stage.Target(r.Target.ID)
	answering := t.pointAt(r.Target)
	answering.Answering = target.ID
	control := view.NewButton(idOf(r.Target).And("answer"), "Done", ask(look(answering, ""))).Named("Answer for " + r.Target.Name).
		Detailed(t.stage.Answer(target)).Tipped("They answer on their phone. Click to answer for them").Toned(view.Good)
	if !target.Decided {
		control.Label, control.Tone = "Deciding…", view.Warning
	}
	return control
}
