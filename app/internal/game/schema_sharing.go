package game

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (schemaGame) Adopting(rules, other schema.Rules) schema.Rules {
	rules.Backgrounds = rules.Backgrounds.Adopting(other.Backgrounds)
	rules.Fields = rules.Fields.Adopting(other.Fields)
	rules.Skills = rules.Skills.Adopting(other.Skills)
	rules.Clusters = rules.Clusters.Adopting(other.Clusters)
	return rules
}

// A Schema character keeps no secrets, so there are none to leave out or put back.
func (schemaGame) public(c schema.Character) schema.Character           { return c }
func (schemaGame) restore(arrival, _ schema.Character) schema.Character { return arrival }

func (schemaGame) aspects() []aspect[schema.Character] {
	type character = schema.Character
	return []aspect[character]{
		bought(part(schema.SectionBackgrounds, func(c *character) *[]schema.BackgroundPick { return &c.Backgrounds }, each(schema.BackgroundPick.Label))),
		part("Descent", func(c *character) *engine.Pick { return &c.Descent }, func(kith engine.Pick) []string { return oneLine(kith.Name) }),
		bought(part(schema.SectionSkills, func(c *character) *[]schema.FieldPick { return &c.Fields }, each(func(f schema.FieldPick) string {
			return page.Join(": ", page.Join(" ", f.Name, page.Number(f.Rating)), page.Join(", ", engine.Map(f.Skills, schema.SkillPick.Title)...))
		}))),
		bought(part("Free skills to pick", func(c *character) *int { return &c.FreeSkills }, func(n int) []string { return oneLine(page.Number(n)) })),
		part(schema.SectionLanguages, func(c *character) *[]string { return &c.Languages }, slices.Clone),
		part(schema.SectionCues, func(c *character) *[]string { return &c.Cues }, slices.Clone),
		part("Gear and conditions", func(c *character) *[]schema.Condition { return &c.Conditions }, each(func(c schema.Condition) string {
			return page.Join(", ", page.Join(" ", c.Name, page.Number(c.Rating)), string(c.Quality), c.Note, c.Trouble)
		})),
		part("Coin", func(c *character) *string { return &c.Coin }, oneLine),
		part(schema.SectionNotes, func(c *character) *string { return &c.Notes }, oneLine),
	}
}
