package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func reorder(a *scene.Actor, to int) Action {
	return Play("Move "+a.Name+" in the order", view.With2(scene.Reorder, a.ID, to))
}

// orderMenu offers the other places in the order, and then the ways out of it.
func (t *tracker) orderMenu(a *scene.Actor) Control {
	// A long order offers only the nearest places.
	const reach = 12
	id, rows := idOf(a).And("order"), t.rows
	from := slices.IndexFunc(rows, func(row []*scene.Actor) bool { return slices.Contains(row, a) })
	menu := []Control{actNow(id, a)}
	for to := max(from-reach, 0); to < min(from+reach, len(rows)); to++ {
		place := view.NewButton(id.And("first"), "Act first", reorder(a, t.stage.Place(rows[to][0].ID)))
		after := to - 1
		if to > from {
			after = to
		}
		if after >= 0 {
			other := rows[after][len(rows[after])-1]
			place.ID, place.Label = id.And("after", string(other.ID)), "Act after "+view.Brief(other.Name)
		}
		if to != from {
			menu = append(menu, place)
		}
	}
	return view.NewMenu(id, "Move…", append(menu, Control{}, giveUp(id, a), leave(id, a))).Named(a.Name + " in the order").
		Tipped("Act now, move in the order, give up or leave")
}

func actNow(id view.ID, a *scene.Actor) Control {
	return view.NewButton(id.And("now"), "Act now", Play(a.Name+" takes the turn", view.With(scene.GiveTurn, a.ID))).
		Tipped("Take the turn; whoever has it keeps theirs").RefusedIf(a.CanAct())
}

func giveUp(id view.ID, a *scene.Actor) Control {
	label, does := "Give up", " gives up"
	if a.GaveUp {
		label, does = "Fight on", " fights on"
	}
	return view.NewButton(id.And(label), label, Play(a.Name+does, view.With2(scene.GiveUp, a.ID, !a.GaveUp))).
		Tipped("Anyone can choose to be incapacitated")
}

func leave(id view.ID, a *scene.Actor) Control {
	control := view.NewButton(id.And("leave"), "Step out of the Conflict",
		Play(a.Name+" leaves the Conflict", view.With(scene.Leave, a.ID))).Tipped("Leave the turn order").RefusedIf(a.CanLeave())
	if a.Role.Helper() {
		control.Label, control.Tip = "Remove from the Conflict", "Its unmarked boxes go back to the Adversary, three for a point of Stress"
	}
	return control
}

// turn is what a sheet offers about the part that someone has in the Conflict.
func (s sheet) turn() []Control {
	a, plan, place := s.a, s.stage.Conflict().Plan, s.stage.Place(s.a.ID)
	move := func(label string, to int) Control {
		control := view.NewButton(sheetID.And(label), label, reorder(a, to)).Tipped("You can also drag a name on the board")
		return control.Checked(s.g)
	}
	able, refusal := s.stage.CanSprint(a)
	controls := []Control{
		actNow(sheetID, a), move("Move earlier", place-1), move("Move later", place+1), giveUp(sheetID, a), leave(sheetID, a),
		view.NewButton(sheetID.And("sprint"), "Move turn, by Trait…", askAbout(Window.AskSprint, a.ID)).RefusedIf(refusal).If(able),
	}
	for side := range rosette.Side(len(plan.Intents)) {
		controls = append(controls, view.NewButton(sheetID.And("side", fmt.Sprint(side)), "Go over to "+scene.SideName(plan, side),
			Play(a.Name+" changes sides", view.With2(scene.SetSide, a.ID, side))).If(a.Role.Player() && side != a.Side))
	}
	rename := view.NewButton(sheetID.And("rename"), "Rename…", askAbout(Window.AskName, a.ID))
	return view.Present(append(controls, rename.If(a.Role != rosette.PC))...)
}
