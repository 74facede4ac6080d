package game

import (
	"github.com/tentfold/tentfold/app/internal/games/rosette/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (rosetteGame) Printables(group rosette.Group) []page.Printable {
	rules, live := group.Rules, group.Table.Conflict
	all := []page.Printable{
		sheet.Blank(rules),
		tonight(true, sheet.Roster(group)),
		tonight(true, sheet.TurnCards(group)),
		tonight(true, sheet.Handout(rules)),
	}
	if sheet.HasHouseRules(rules) {
		all = append(all, tonight(true, sheet.HouseRules(group)))
	}
	if attending := group.Attending(); len(attending) > 0 {
		all = append(all, sheet.Pockets(rules, attending))
	}
	all = append(all, sheet.BlankPocket(rules))
	if live.Running() {
		all = append(all, tonight(true, sheet.LiveConflict(group)))
	}
	for _, plan := range group.Table.Plans {
		// The sheet of the Conflict under way stands in for its plan.
		all = append(all, tonight(!live.Running() || plan.ID != live.Plan.ID, sheet.Conflict(group, plan)))
	}
	return page.Distinct(append(all, sheet.BlankConflict()))
}

func (rosetteGame) Handouts() []Handout {
	return []Handout{
		{"rosette", sheet.Blank(rosette.Rules{})},
		{"pocket", sheet.BlankPocket(rosette.Rules{})},
		{"conflict", sheet.BlankConflict()},
		{"turn-cards", sheet.TurnCards(rosette.Group{})},
		{"rosette-handout", sheet.Handout(rosette.Rules{})},
	}
}
