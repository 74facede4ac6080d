package schema

import (
	"strings"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (a adapter) Sheet(rules schema.Rules, c schema.Character) page.Printable {
	return a.SheetIn(schema.Group{Rules: rules}, c)
}

func (adapter) SheetIn(group schema.Group, c schema.Character) page.Printable {
	return game.CarryingCharacter(Game, group, c, sheet.Character(group.Rules, c))
}

func (adapter) Blank(rules schema.Rules) page.Printable {
	return game.CarryingRules(Game, rules, sheet.Blank(rules))
}

func (adapter) Filled(rules schema.Rules, c schema.Character, typed *form.Form) schema.Character {
	return sheet.Filled(rules, c, typed)
}

func (adapter) Printables(group schema.Group) []page.Printable {
	rules := group.Rules
	all := []page.Printable{
		game.Tonight(true, sheet.Party(group)),
		game.Tonight(true, sheet.Stakes(rules)),
		game.Tonight(true, sheet.Handout(group)),
		game.Tonight(sheet.HasHouseRules(rules), sheet.HouseRules(group)),
	}
	for _, roll := range group.Table.Prepared {
		all = append(all, game.Tonight(true, sheet.PreparedRoll(rules, roll)))
	}
	for _, reference := range schema.References() {
		all = append(all, sheet.Reference(rules, reference))
	}
	// The other set-up's sheet has only the table's word for luck, since other house rules may not suit it.
	all = append(all, sheet.Trees(rules), Game.Blank(rules), Game.Blank(schema.Rules{Delvers: !rules.Delvers, LuckName: rules.LuckName}))
	if hidden := engine.Where(group.Table.Prepared, sheet.HasGuideNotes); len(hidden) > 0 {
		all = append(all, game.Tonight(true, sheet.GuideNotes(rules, hidden)))
	}
	return page.Distinct(append(all, game.Tonight(true, sheet.Advice(rules))))
}

func (adapter) Handouts() []game.Handout {
	var basic schema.Rules
	handouts := []game.Handout{
		{Word: "schema", Printable: Game.Blank(basic)},
		{Word: "delver", Printable: Game.Blank(schema.Rules{Delvers: true})},
		{Word: "stakes", Printable: sheet.Stakes(basic)},
		{Word: "schema-handout", Printable: sheet.Handout(schema.Group{})},
		{Word: "advice", Printable: sheet.Advice(basic)},
		{Word: "conditions", Printable: sheet.Trees(basic)},
	}
	for _, reference := range schema.References() {
		handouts = append(handouts, game.Handout{Word: strings.ToLower(reference.Short), Printable: sheet.Reference(basic, reference)})
	}
	return handouts
}
