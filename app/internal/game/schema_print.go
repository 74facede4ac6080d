package game

import (
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/schemasheet"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (schemaGame) Printables(group schema.Group) []page.Printable {
	rules := group.Rules
	all := []page.Printable{
		tonight(true, schemasheet.Party(group)),
		tonight(true, schemasheet.Stakes(rules)),
		tonight(true, schemasheet.Handout(rules)),
		tonight(schemasheet.HasHouseRules(rules), schemasheet.HouseRules(group)),
	}
	for _, roll := range group.Table.Prepared {
		all = append(all, tonight(true, schemasheet.PreparedRoll(rules, roll)))
	}
	for _, reference := range schema.References() {
		all = append(all, schemasheet.Reference(rules, reference))
	}
	// The other set-up's sheet is offered plain, since house rules may not suit it.
	all = append(all, schemasheet.Trees(rules), schemasheet.Blank(rules), schemasheet.Blank(schema.Rules{Delvers: !rules.Delvers}))
	if hidden := engine.Where(group.Table.Prepared, schemasheet.HasGuideNotes); len(hidden) > 0 {
		all = append(all, tonight(true, schemasheet.GuideNotes(hidden)))
	}
	return page.Distinct(append(all, tonight(true, schemasheet.Advice(rules))))
}

func (schemaGame) Handouts() []Handout {
	var basic schema.Rules
	handouts := []Handout{
		{"schema", schemasheet.Blank(basic)},
		{"delver", schemasheet.Blank(schema.Rules{Delvers: true})},
		{"stakes", schemasheet.Stakes(basic)},
		{"schema-handout", schemasheet.Handout(basic)},
		{"advice", schemasheet.Advice(basic)},
		{"conditions", schemasheet.Trees(basic)},
	}
	for _, reference := range schema.References() {
		handouts = append(handouts, Handout{strings.ToLower(reference.Short), schemasheet.Reference(basic, reference)})
	}
	return handouts
}
