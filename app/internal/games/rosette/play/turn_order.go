package play

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// turnChips are what can be done about someone's place in the Conflict.
func (s *screen) turnChips(a *scene.Actor) []bind.Chip {
	conflict := s.stage.Conflict()
	place := slices.IndexFunc(conflict.Order, func(c rosette.Combatant) bool { return c.ID == a.ID })
	if place < 0 {
		return nil
	}
	move := func(label string, to int) bind.Chip {
		tip := fmt.Sprintf("Now in place %d of %d. You can also drag a name on the board", place+1, len(conflict.Order))
		return s.offering(label, tip, func(g group) (group, error) { return scene.Reorder(g, a.ID, to) })
	}
	giveUp, leave := "Give up", "Step out of the Conflict"
	if a.GaveUp {
		giveUp = "Fight on"
	}
	if a.Role.Helper() {
		leave = "Remove, and refund " + engine.Count(a.Track()-a.Marks.Stress, "level")
	}
	chips := []bind.Chip{
		s.offering("Act now", "Take the turn; whoever has it keeps theirs", func(g group) (group, error) { return scene.GiveTurn(g, a.ID) }),
		move("Move earlier", place-1), move("Move later", place+1),
		s.offering(giveUp, "Anyone can choose to be incapacitated", func(g group) (group, error) { return scene.GiveUp(g, a.ID, !a.GaveUp) }),
		s.offering(leave, "Leave the turn order", func(g group) (group, error) { return scene.Leave(g, a.ID) }),
	}
	if able, refusal := s.stage.CanSprint(a); able {
		chips = append(chips, bind.Chip{Label: "Move turn, by Trait…", Refusal: refusal, Do: func() { s.askSprint(a) }})
	}
	for side := range rosette.Side(len(conflict.Plan.Intents)) {
		if a.Role.Player() && side != a.Side {
			chips = append(chips, s.offering("Go over to "+scene.SideName(conflict.Plan, side), "", func(g group) (group, error) {
				return scene.SetSide(g, a.ID, side)
			}))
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
	s.askWithPreview("Move "+a.Name+"'s turn", "Move", 560, after.Form, body, func(g group) (group, error) {
		return scene.Sprint(g, a.ID, after.Get())
	})
}
