package rosette

import (
	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (a adapter) AdoptingHouseRules(group, source rosette.Group) rosette.Group {
	group.Rules = a.Adopting(source.Rules, group.Rules)
	return group
}

func (adapter) DescribeRules(group rosette.Group) []string {
	r := group.Rules
	var options []string
	add := func(on bool, option string) {
		if on {
			options = append(options, option)
		}
	}
	add(r.FreeRace, "a free racial Trait")
	add(r.HighPowered, "high-powered fantasy")
	add(r.UnboostedPowers, "powers do not boost Attacks")
	add(r.More != rosette.Allowance{}, "other starting counts")
	return engine.NonBlank([]string{
		"Setting: " + r.Setting.Title() + ".", game.Few("Options", options), game.Amended("Entries", r.Amendments),
	})
}
