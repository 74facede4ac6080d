package scene

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// TurnCard is what goes on one card of the deck that is shuffled for turn order.
type TurnCard struct {
	Name string
	// Aside is a PC's player, or the Conflict that anyone else belongs to.
	Aside string
	Role  rosette.Role
	Band  rosette.Band
}

// TurnCards lists those attending, and then everyone else in a Conflict still to be played or the one under way.
func TurnCards(g rosette.Group) (cards []TurnCard) {
	for _, c := range g.Attending() {
		cards = append(cards, TurnCard{c.Title(), c.Player, rosette.PC, newActor(g.Rules, rosette.Combatant{}, c).Band()})
	}
	add := func(a *Actor, name string, plan rosette.Plan) {
		card := TurnCard{name, PlanName(plan), a.Role, a.Band()}
		if a.Role != rosette.PC && len(cards) < MostCombatants && !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	for _, plan := range engine.Where(g.Table.Plans, func(plan rosette.Plan) bool { return !Played(g, plan.ID) }) {
		for _, a := range Cast(g, plan) {
			add(a, a.Name, plan)
		}
		for _, helper := range plan.Helpers {
			a := HelperOf(g.Rules, plan, helper)
			if !helper.Extras {
				add(a, a.Name, plan)
				continue
			}
			for n := range a.Track() {
				add(a, fmt.Sprintf("%s %d", a.Name, n+1), plan)
			}
		}
	}
	stage := Look(g)
	for _, a := range stage.Actors() {
		add(a, a.Name, stage.Conflict().Plan)
	}
	return cards
}
