package view

import (
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Solo is the Attack that a player is making or meeting, against someone who is not in the file.
type Solo struct {
	// Rows are shaped like those of the guide's [Panel].
	Rows       [4]Section
	Affliction Section
	Clear      Control
	// Result has the words to say aloud as its line, and the controls for a hit and a miss.
	Result Section
}

func modes(seat scene.Seat) Section {
	mode := func(label string, attacks bool, open func(group, engine.ID) (group, error)) Control {
		on := seat.Alone.Solo != nil && seat.Alone.Solo.Attacks == attacks
		action := view.Draft(view.With(open, seat.ID))
		if seat.Alone.Solo != nil && len(seat.Alone.Solo.Own.Choices)+len(seat.Alone.Solo.Other.Choices) > 0 {
			action.Step.Label = "Change the Attack"
		}
		return staying(view.NewChoice(view.ID(label), label, on, action).Tipped("Get the words to say, and spend what they use").
			RefusedIf(seat.Alone.CanOpenSolo))
	}
	return Section{ID: "modes", Controls: []Control{mode("I attack", true, scene.AttackSolo), mode("I defend", false, scene.DefendSolo)}}
}

func soloOf(solo scene.Solo) *Solo {
	id := solo.Own.ID
	on := func(move Move) Move { return view.With2(scene.EnterSolo, id, move) }
	own, other := call{Call: solo.Own, on: on}, call{Call: solo.Other, on: on}
	shown := &Solo{Affliction: own.afflictionName(nil), Clear: clearing(view.With(scene.ClearSolo, id), "")}
	hit, miss := "It hit me", "It missed me"
	if solo.Attacks {
		hit, miss = "I hit", "I missed"
		at := own.clause("At", "Defense", other.attacked(rosette.Defense.Title), []Control{{
			ID: "at-extras", Role: view.Tick, Label: "The target is an Extra", On: solo.AtExtras, About: about("Extra"),
			Tip: "An Edge is not used up on Extras", Action: own.enter(view.With(scene.AimAtExtras, !solo.AtExtras)),
		}})
		shown.Rows = [4]Section{own.with(), at, own.attackBoost(), own.edge()}
	} else {
		shown.Rows = defending(own, other)
	}
	result := func(label string, hit bool, marks string, tone view.Tone) Control {
		return view.NewButton(view.ID(label), label, resolving(label, view.With2(scene.ApplySolo, id, hit))).
			Detailed(page.Prefixed("Take ", marks)).Tipped("Mark it on the sheet, and spend what you named").Toned(tone)
	}
	shown.Result = Section{
		ID: "result", Title: "Say aloud, then mark how it went", Lines: []string{quoted(solo.Aloud)},
		Controls: []Control{result(hit, true, solo.IfHit, view.Loud), result(miss, false, solo.IfMissed, view.Plain)},
	}
	return shown
}

// attacked is the choice of which of a defender's Defenses is attacked.
func (c call) attacked(label func(rosette.Defense) string) []Control {
	return engine.Map(rosette.AllDefenses(), func(d rosette.Defense) Control {
		control := aimAt(d, label(d))
		control.On, control.Action = c.Target.Defense == d, c.enter(view.With2(scene.Aim, c.ID, d))
		return control
	})
}

func defending(own, other call) [4]Section {
	bold := other.slot(rosette.Bold).Labelled("are Bold").Tipped("A Bold Attack that misses leaves Wear")
	edge := other.slot(rosette.WithEdge).Labelled("have an Edge").Tipped("A hit with an Edge deals 2 Stress, unless you block it")
	totals := own.totals()
	boosts := view.Present(sole(own.none(rosette.Boosts), "No boost"), staying(totals[1]), staying(totals[0]))
	block, afflict := own.slot(rosette.Blocks), own.slot(rosette.Afflicted)
	ifHit := []Control{block.Labelled("Block the Edge"), afflict.Labelled("Take an Affliction")}
	return [4]Section{
		own.clause("My", "Defense", own.attacked(own.withScore), nil),
		own.clause("They", "", []Control{bold, edge}, nil),
		own.boostClause(boosts, rosette.Boosts),
		own.clause("If hit", "Affliction", ifHit, own.supplies(nil, rosette.Blocks)),
	}
}
