package game

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	"github.com/tentfold/tentfold/app/internal/jsonfile"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Schema is Schema, with its Delvers set-up.
var Schema Game[schema.Rules, schema.Character, schema.Table] = schemaGame{}

type schemaGame struct{}

func (schemaGame) Name() Name    { return "schema" }
func (schemaGame) Title() string { return "Schema" }

func (schemaGame) Variant(rules schema.Rules) string {
	switch {
	case rules.Delvers:
		return "Delvers"
	case rules.Court.ExtraBoons || rules.Court.Position:
		return "A Court of Thorns"
	}
	return ""
}

func (schemaGame) New(rules schema.Rules, id engine.ID) schema.Character {
	return schema.NewCharacter(rules, id)
}

func (schemaGame) Check(rules schema.Rules, c schema.Character) engine.Problems {
	return schema.Check(rules, c)
}

func (schemaGame) Sheet(rules schema.Rules, c schema.Character) page.Printable {
	return sheet.Character(rules, c)
}

func (schemaGame) Needed(rules schema.Rules, c schema.Character) schema.Rules {
	return rules.NeededBy(c)
}

func (schemaGame) Catalogue() []Shelf {
	basic, delvers := schema.Rules{}, schema.Rules{Delvers: true}
	return slices.Concat(
		shelve(basic.AllBackgrounds(), func(b schema.Background) string {
			return page.Join(", ", b.Kind.Title()+"s", string(b.Supplement))
		}),
		shelve(basic.AllSkills(), func(s schema.Skill) string { return "Skills, " + basic.FieldOf(s).Name }),
		shelve(delvers.AllSkills(), func(s schema.Skill) string { return "Delvers' proficiencies, " + delvers.FieldOf(s).Name }),
		shelve(schema.Dangers(), func(schema.Stake) string { return "Dangers" }),
		shelve(schema.Augments(), func(schema.Stake) string { return "Augments" }),
		shelve(basic.AllCraftPairs(), func(schema.CraftPair) string { return "Crafting flaws and improvements" }),
		shelve(basic.AllTricks(), func(schema.Trick) string { return "Fighting tricks" }),
		shelve(schema.References(), func(schema.Reference) string { return "Stakes references" }),
	)
}

func (schemaGame) text(rules schema.Rules, c schema.Character) string {
	return sheet.Text(rules, c)
}

func (schemaGame) Resolved(group schema.Group) schema.Group {
	group.Characters = engine.Map(group.Characters, func(c schema.Character) schema.Character { return schema.Resolve(group.Rules, c) })
	return group
}

func (g schemaGame) tidy(group schema.Group) (schema.Group, error) {
	group = g.Resolved(group)
	return schema.Mend(group), nil
}

func (schemaGame) read(document *jsonfile.Document) (File, error) { return read(Schema, document) }
