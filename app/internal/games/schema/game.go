// Package schema ties the game's engine to its sheets, as a [game.Game]. Its folders hold the sheets and the screens.
package schema

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/builder/browser"
	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games/schema/form"
	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
	"github.com/tentfold/tentfold/engine/schema"
)

// Game is Schema, with its Delvers set-up.
var Game game.Game[schema.Rules, schema.Character, schema.Table] = adapter{}

type adapter struct{}

func (adapter) Name() file.Game { return file.Schema.Game() }
func (adapter) Title() string   { return file.Schema.Title() }

func (adapter) Accent() palette.Hue { return palette.Teal }

func (adapter) Pages(group schema.Group) view.Pages[schema.Group] { return schemaview.PagesOf(group) }

func (a adapter) Building(group schema.Group) view.Building[schema.Group] {
	return browser.Of(a, form.Builder(), group)
}

func (adapter) Format() file.Format[schema.Rules, schema.Character, schema.Table] { return file.Schema }

func (adapter) Variants() []game.Variant[schema.Rules] {
	return []game.Variant[schema.Rules]{
		{Name: "Basic", Pitch: "Two backgrounds and six skills, for any setting."},
		{Name: "Delvers", Pitch: "Old-school adventurers, with six abilities and health.", Rules: schema.Rules{Delvers: true}},
		{
			Name: "A Court of Thorns", Pitch: "Courtiers with two added boons, and scandal to fear.",
			Rules: schema.CourtOfThorns(schema.Rules{}),
		},
	}
}

func (adapter) Variant(rules schema.Rules) string {
	switch {
	case rules.Delvers:
		return "Delvers"
	case rules.Court.ExtraBoons || rules.Court.Position:
		return "A Court of Thorns"
	}
	return ""
}

func (adapter) New(rules schema.Rules, id engine.ID) schema.Character {
	return schema.NewCharacter(rules, id)
}

func (adapter) Check(rules schema.Rules, c schema.Character) engine.Problems {
	return schema.Check(rules, c)
}

func (adapter) Needed(rules schema.Rules, c schema.Character) schema.Rules {
	return rules.NeededBy(c)
}

func (adapter) Catalogue() []game.Listing {
	basic, delvers := schema.Rules{}, schema.Rules{Delvers: true}
	return slices.Concat(
		game.UnderHeadings(basic.AllBackgrounds(), func(b schema.Background) string {
			return engine.Join(", ", b.Kind.Title()+"s", string(b.Supplement))
		}),
		game.UnderHeadings(basic.AllSkills(), func(s schema.Skill) string { return "Skills, " + basic.FieldOf(s).Name }),
		game.UnderHeadings(delvers.AllSkills(), func(s schema.Skill) string {
			return "Delvers' proficiencies, " + delvers.FieldOf(s).Name
		}),
		game.UnderHeadings(schema.Dangers(), func(schema.Stake) string { return "Dangers" }),
		game.UnderHeadings(schema.Augments(), func(schema.Stake) string { return "Augments" }),
		game.UnderHeadings(basic.AllCraftPairs(), func(schema.CraftPair) string { return "Crafting flaws and improvements" }),
		game.UnderHeadings(basic.AllTricks(), func(schema.Trick) string { return "Fighting tricks" }),
		game.UnderHeadings(schema.References(), func(schema.Reference) string { return "Stakes references" }),
	)
}

func (adapter) Text(rules schema.Rules, c schema.Character) string {
	return sheet.Text(rules, c)
}

func (adapter) Resolved(group schema.Group) schema.Group {
	group.Characters = engine.Map(group.Characters, func(c schema.Character) schema.Character { return schema.Resolve(group.Rules, c) })
	return group
}

func (adapter) Respelled(rules schema.Rules, c schema.Character, problem engine.Problem) schema.Character {
	slip := problem.Slip
	if problem.Where == schema.SectionBackgrounds {
		c.Backgrounds = engine.AllEdited(c.Backgrounds, func(b *schema.BackgroundPick) { b.Pick = slip.Mend(b.Pick) })
	} else if _, field := rules.AllFields().Keyed(slip.Meant.Key); field {
		c.Fields = engine.AllEdited(c.Fields, func(f *schema.FieldPick) { f.Pick = slip.Mend(f.Pick) })
	} else {
		c = withSkills(c, engine.AllEdited(heldSkills(c), func(s *heldSkill) { s.Pick = slip.Mend(s.Pick) }))
	}
	return schema.Resolve(rules, c)
}

func (adapter) Contents(read file.File) (game.File, error) { return game.NewContents(Game, read) }
