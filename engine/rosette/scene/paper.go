package scene

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine/rosette"
)

// Band is where a Trait puts the actor in the turn order, or "" for wherever the shuffle does.
func (a *Actor) Band() rosette.Band {
	return map[int]rosette.Band{-1: rosette.First, 1: rosette.Last}[a.band()]
}

// HelperOf returns a prepared Expert as it would enter, or Extras as one actor with a box for each.
func HelperOf(rules rosette.Rules, plan rosette.Plan, helper rosette.Helper) *Actor {
	helper = serving(helper, plan.Adversary.Attributes, plan.Adversary.Set)
	levels := clamp(helper.Levels, 1, MostBoxes)
	role, skills := rosette.ExpertRole, levels
	if helper.Extras {
		role, skills = rosette.ExtraRole, 1
	}
	helper.Name = named(helper.Name, role.Title())
	card := npcCard("", role, helper.NPC, levels, skills)
	return newActor(rules, card, card.Own)
}

// TurnCard is what goes on one card of the deck that is shuffled for turn order.
type TurnCard struct {
	Name string
	// Aside is a PC's player, or the Conflict that anyone else belongs to.
	Aside string
	Role  rosette.Role
	Band  rosette.Band
}

// TurnCards lists those attending, and then everyone else in a prepared Conflict or the one under way.
func TurnCards(g rosette.Group) (cards []TurnCard) {
	for _, c := range g.Attending() {
		cards = append(cards, TurnCard{c.Title(), c.Player, rosette.PC, newActor(g.Rules, rosette.Combatant{}, c).Band()})
	}
	add := func(a *Actor, name string, plan rosette.Plan) {
		if card := (TurnCard{name, PlanName(plan), a.Role, a.Band()}); a.Role != rosette.PC && len(cards) < MostCombatants && !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	for _, plan := range g.Table.Plans {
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
