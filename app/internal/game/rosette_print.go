package game

import (
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/rosettesheet"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (rosetteGame) Printables(group rosette.Group) []page.Printable {
	rules, live := group.Rules, group.Table.Conflict
	all := []page.Printable{
		rosettesheet.Blank(rules),
		tonight(true, rosettesheet.Roster(group)),
		tonight(true, rosettesheet.TurnCards(group)),
		tonight(true, rosettesheet.Handout(rules)),
	}
	if rosettesheet.HasHouseRules(rules) {
		all = append(all, tonight(true, rosettesheet.HouseRules(group)))
	}
	if attending := group.Attending(); len(attending) > 0 {
		all = append(all, rosettesheet.Pockets(rules, attending))
	}
	all = append(all, rosettesheet.BlankPocket(rules))
	if live.Running() {
		all = append(all, tonight(true, rosettesheet.LiveConflict(group)))
	}
	for _, plan := range group.Table.Plans {
		// The sheet of the Conflict under way stands in for its plan.
		all = append(all, tonight(!live.Running() || plan.ID != live.Plan.ID, rosettesheet.Conflict(group, plan)))
	}
	return page.Distinct(append(all, rosettesheet.BlankConflict()))
}

func (rosetteGame) Handouts() []Handout {
	return []Handout{
		{"rosette", rosettesheet.Blank(rosette.Rules{})},
		{"pocket", rosettesheet.BlankPocket(rosette.Rules{})},
		{"conflict", rosettesheet.BlankConflict()},
		{"turn-cards", rosettesheet.TurnCards(rosette.Group{})},
		{"rosette-handout", rosettesheet.Handout(rosette.Rules{})},
	}
}
