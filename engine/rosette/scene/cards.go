package scene

import (
	"slices"
	"strings"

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
// A band of Extras shares a card, as the book's groups of NPCs do.
func TurnCards(g rosette.Group) (cards []TurnCard) {
	for _, c := range g.Attending() {
		cards = append(cards, TurnCard{c.Title(), c.Player, rosette.PC, newActor(g.Rules, rosette.Combatant{}, c).Band()})
	}
	add := func(a *Actor, plan rosette.Plan) {
		card := TurnCard{a.GroupName(), PlanName(plan), a.Role, a.Band()}
		if a.Role != rosette.PC && len(cards) < MostCombatants && !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	for _, plan := range engine.Where(g.Table.Plans, func(plan rosette.Plan) bool { return !Played(g, plan.ID) }) {
		for _, a := range Cast(g, plan) {
			add(a, plan)
		}
		for _, helper := range plan.Helpers {
			add(HelperOf(g.Rules, plan, helper), plan)
		}
	}
	stage := Look(g)
	for _, a := range stage.Actors() {
		add(a, stage.Conflict().Plan)
	}
	return cards
}

// GroupName is the actor's name, less the number that an Extra is given on entering.
func (a *Actor) GroupName() string {
	if a.Role != rosette.ExtraRole || a.ID == "" {
		return a.Name
	}
	return strings.TrimSpace(strings.TrimRight(a.Name, "0123456789"))
}
