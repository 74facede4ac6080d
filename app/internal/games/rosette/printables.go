package rosette

import (
	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games/rosette/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (a adapter) Sheet(rules rosette.Rules, c rosette.Character) page.Printable {
	return a.SheetIn(rosette.Group{Rules: rules}, c)
}

func (adapter) SheetIn(group rosette.Group, c rosette.Character) page.Printable {
	return game.CarryingCharacter(Game, group, c, sheet.Character(group.Rules.Shared(c), c))
}

func (adapter) Blank(rules rosette.Rules) page.Printable {
	rules = rules.Shared()
	return game.CarryingRules(Game, rules, sheet.Blank(rules))
}

func (adapter) Filled(rules rosette.Rules, c rosette.Character, typed *form.Form) rosette.Character {
	return sheet.Filled(rules, c, typed)
}

func (adapter) Printables(group rosette.Group) []page.Printable {
	rules, live := group.Rules.Shared(group.Characters...), group.Table.Conflict
	forPlayers := group
	forPlayers.Rules = rules
	all := []page.Printable{
		Game.Blank(rules),
		game.Tonight(true, sheet.Roster(forPlayers)),
		game.Tonight(true, sheet.TurnCards(group)),
		game.Tonight(true, sheet.Handout(rules)),
	}
	if sheet.HasHouseRules(rules) {
		all = append(all, game.Tonight(true, sheet.HouseRules(forPlayers)))
	}
	if attending := group.Attending(); len(attending) > 0 {
		all = append(all, sheet.Pockets(rules, attending))
	}
	all = append(all, sheet.BlankPocket(rules))
	if live.Running() {
		all = append(all, game.Tonight(true, sheet.LiveConflict(group)))
	}
	for _, plan := range group.Table.Plans {
		// The sheet of the Conflict under way stands in for its plan.
		underWay := live.Running() && plan.ID == live.Plan.ID
		all = append(all, game.Tonight(!underWay && !scene.Played(group, plan.ID), sheet.Conflict(group, plan)))
	}
	return page.Distinct(append(all, sheet.BlankConflict()))
}

func (adapter) Handouts() []game.Handout {
	return []game.Handout{
		{Word: "rosette", Printable: Game.Blank(rosette.Rules{})},
		{Word: "pocket", Printable: sheet.BlankPocket(rosette.Rules{})},
		{Word: "conflict", Printable: sheet.BlankConflict()},
		{Word: "turn-cards", Printable: sheet.TurnCards(rosette.Group{})},
		{Word: "rosette-handout", Printable: sheet.Handout(rosette.Rules{})},
	}
}
