package game

import (
	"strings"

	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (schemaGame) Printables(group schema.Group) []page.Printable {
	rules := group.Rules
	all := []page.Printable{
		tonight(true, sheet.Party(group)),
		tonight(true, sheet.Stakes(rules)),
		tonight(true, sheet.Handout(rules)),
		tonight(sheet.HasHouseRules(rules), sheet.HouseRules(group)),
	}
	for _, roll := range group.Table.Prepared {
		all = append(all, tonight(true, sheet.PreparedRoll(rules, roll)))
	}
	for _, reference := range schema.References() {
		all = append(all, sheet.Reference(rules, reference))
	}
	// The other set-up's sheet is offered plain, since house rules may not suit it.
	all = append(all, sheet.Trees(rules), sheet.Blank(rules), sheet.Blank(schema.Rules{Delvers: !rules.Delvers}))
	if hidden := engine.Where(group.Table.Prepared, sheet.HasGuideNotes); len(hidden) > 0 {
		all = append(all, tonight(true, sheet.GuideNotes(hidden)))
	}
	return page.Distinct(append(all, tonight(true, sheet.Advice(rules))))
}

func (schemaGame) Handouts() []Handout {
	var basic schema.Rules
	handouts := []Handout{
		{"schema", sheet.Blank(basic)},
		{"delver", sheet.Blank(schema.Rules{Delvers: true})},
		{"stakes", sheet.Stakes(basic)},
		{"schema-handout", sheet.Handout(basic)},
		{"advice", sheet.Advice(basic)},
		{"conditions", sheet.Trees(basic)},
	}
	for _, reference := range schema.References() {
		handouts = append(handouts, Handout{strings.ToLower(reference.Short), sheet.Reference(basic, reference)})
	}
	return handouts
}
