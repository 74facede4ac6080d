package schema

import (
	"github.com/tentfold/tentfold/app/internal/game"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (adapter) Adopting(rules, other schema.Rules) schema.Rules {
	rules.Backgrounds = rules.Backgrounds.Adopting(other.Backgrounds)
	rules.Fields = rules.Fields.Adopting(other.Fields)
	rules.Skills = rules.Skills.Adopting(other.Skills)
	rules.Clusters = rules.Clusters.Adopting(other.Clusters)
	rules.Stakes = rules.Stakes.Adopting(other.Stakes)
	rules.Categories = rules.Categories.Adopting(other.Categories)
	return rules
}

func (adapter) OwnEntries(rules schema.Rules) []engine.Entry {
	return slices.Concat(
		engine.Map(rules.Backgrounds.Entries, schema.Background.Listing), engine.Map(rules.Fields.Entries, schema.Field.Listing),
		engine.Map(rules.Skills.Entries, schema.Skill.Listing), engine.Map(rules.Clusters.Entries, schema.Cluster.Listing),
		engine.Map(rules.Stakes.Entries, schema.Stake.Listing), engine.Map(rules.Categories.Entries, schema.Category.Listing),
	)
}

// Linked has nothing to do, since one Schema character never names another.
func (adapter) Linked(_, group schema.Group) schema.Group { return group }

func (adapter) Restore(imported, _ schema.Character) schema.Character { return imported }
func (adapter) SecretChanges(_, _ schema.Character) []string          { return nil }

func (adapter) Parts() []game.Part[schema.Character] {
	type character = schema.Character
	return []game.Part[character]{
		game.Bought(game.PartAt(schema.SectionBackgrounds, func(c *character) *[]schema.BackgroundPick { return &c.Backgrounds },
			game.LineEach(schema.BackgroundPick.Label))),
		game.PartAt("Descent", func(c *character) *engine.Pick { return &c.Descent }, func(kith engine.Pick) []string {
			return game.OneLine(kith.Name)
		}),
		game.Bought(game.PartAt(schema.SectionSkills, func(c *character) *[]schema.FieldPick { return &c.Fields },
			game.LineEach(func(f schema.FieldPick) string {
				return page.Join(": ", page.Join(" ", f.Name, page.Number(f.Rating)),
					page.Join(", ", engine.Map(f.Skills, schema.SkillPick.Title)...))
			}))),
		game.Bought(game.PartAt("Free skills to pick", func(c *character) *int { return &c.FreeSkills }, func(n int) []string {
			return game.OneLine(page.Number(n))
		})),
		game.PartAt(schema.SectionLanguages, func(c *character) *[]string { return &c.Languages }, slices.Clone),
		game.PartAt(schema.SectionCues, func(c *character) *[]string { return &c.Cues }, slices.Clone),
		game.PartAt("Gear and conditions", func(c *character) *[]schema.Condition { return &c.Conditions },
			game.LineEach(func(c schema.Condition) string {
				return page.Join(", ", page.Join(" ", c.Name, page.Number(c.Rating)), string(c.Quality), c.Note, c.Trouble)
			})),
		game.PartAt("Coin", func(c *character) *string { return &c.Coin }, game.OneLine),
		game.PartAt(schema.SectionNotes, func(c *character) *string { return &c.Notes }, game.OneLine),
	}
}
