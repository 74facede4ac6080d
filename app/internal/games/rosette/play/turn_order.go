package play

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// orderMenu offers every other place in the order, and then the ways out of it.
func (s *screen) orderMenu(a *scene.Actor) []bind.Chip {
	actors := s.stage.Actors()
	from := slices.Index(actors, a)
	chips := []bind.Chip{s.actNow(a)}
	// A long order offers the places nearest.
	const reach = 12
	for to := max(from-reach, 0); to < min(from+reach, len(actors)); to++ {
		label := "Act first"
		if to > from {
			label = "Act after " + actors[to].Name
		} else if to > 0 {
			label = "Act after " + actors[to-1].Name
		}
		if to != from {
			chips = append(chips, bind.Chip{Label: label, Do: s.doing(func(g group) (group, error) { return scene.Reorder(g, a.ID, to) })})
		}
	}
	return slices.Concat(chips, []bind.Chip{{}}, s.leavingChips(a))
}

func (s *screen) actNow(a *scene.Actor) bind.Chip {
	return s.offering("Act now", "Take the turn; whoever has it keeps theirs", func(g group) (group, error) {
		return scene.GiveTurn(g, a.ID)
	})
}

func (s *screen) leavingChips(a *scene.Actor) []bind.Chip {
	giveUp, leave, tip := "Give up", "Step out of the Conflict", "Leave the turn order"
	if a.GaveUp {
		giveUp = "Fight on"
	}
	if a.Role.Helper() {
		leave, tip = "Remove from the Conflict", "Its unmarked boxes go back to the Adversary, three for a point of Stress"
	}
	return []bind.Chip{
		s.offering(giveUp, "Anyone can choose to be incapacitated", func(g group) (group, error) {
			return scene.GiveUp(g, a.ID, !a.GaveUp)
		}),
		s.offering(leave, tip, func(g group) (group, error) { return scene.Leave(g, a.ID) }),
	}
}

// turnChips are what a sheet offers about someone's part in the Conflict.
func (s *screen) turnChips(a *scene.Actor) []bind.Chip {
	conflict := s.stage.Conflict()
	place := slices.IndexFunc(conflict.Order, func(c rosette.Combatant) bool { return c.ID == a.ID })
	if place < 0 {
		return nil
	}
	move := func(label string, to int) bind.Chip {
		return s.offering(label, "You can also drag a name on the board", func(g group) (group, error) {
			return scene.Reorder(g, a.ID, to)
		})
	}
	chips := append([]bind.Chip{s.actNow(a), move("Move earlier", place-1), move("Move later", place+1)}, s.leavingChips(a)...)
	if able, refusal := s.stage.CanSprint(a); able {
		chips = append(chips, bind.Chip{Label: "Move turn, by Trait…", Refusal: refusal, Do: func() { s.askSprint(a) }})
	}
	for side := range rosette.Side(len(conflict.Plan.Intents)) {
		if a.Role.Player() && side != a.Side {
			label := "Go over to " + scene.SideName(conflict.Plan, side)
			chips = append(chips, s.offering(label, "", func(g group) (group, error) { return scene.SetSide(g, a.ID, side) }))
		}
	}
	if a.Role != rosette.PC {
		chips = append(chips, bind.Chip{Label: "Rename…", Do: func() { s.askName(a) }})
	}
	return chips
}

func (s *screen) askSprint(a *scene.Actor) {
	after := bind.Draft(s.stage.Conflict().Turn)
	places := []bind.Choice[engine.ID]{{Label: "First", Value: ""}}
	for _, other := range s.stage.Actors() {
		if other.ID != a.ID && !other.Out() {
			places = append(places, bind.Choice[engine.ID]{Label: "After " + other.Name, Value: other.ID})
		}
	}
	body := kit.Column(kit.Small.Wrapped("The new place lasts for the Conflict. Nobody acts twice in a round."),
		bind.OneOf(after, "Place", bind.Fixed(places...))).Gap(10)
	s.askWithPreview("Move "+a.Name+"'s turn", "Move", 640, after.Form, body, func(g group) (group, error) {
		return scene.Sprint(g, a.ID, after.Get())
	})
}
