package schema

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type character = schema.Character

func (adapter) Parts() []merge.Part[character] {
	return []merge.Part[character]{
		merge.List[character, schema.BackgroundPick]{
			Name: schema.SectionBackgrounds, In: func(c *character) *[]schema.BackgroundPick { return &c.Backgrounds }, Reworded: true,
			Line: func(b schema.BackgroundPick) merge.Line { return merge.Picked(b.Pick) },
		}.Part(),
		merge.Pick("Descent", func(c *character) *engine.Pick { return &c.Descent }),
		merge.List[character, schema.FieldPick]{
			Name: "Ratings", In: func(c *character) *[]schema.FieldPick { return &c.Fields }, Single: true, Line: fieldLine,
			Withheld: func(f *schema.FieldPick) []*string { return merge.AnswersOf(&f.Pick) },
		}.Part(),
		// This follows the ratings, and gives each field that they have left its skills.
		merge.List[character, heldSkill]{
			Name: schema.SectionSkills, Get: heldSkills, Set: withSkills, Line: skillLine,
			Withheld: func(s *heldSkill) []*string { return []*string{&s.Detail} },
		}.Part(),
		merge.Number("Free skills to pick", func(c *character) *int { return &c.FreeSkills }),
		merge.List[character, string]{
			Name: schema.SectionLanguages, In: func(c *character) *[]string { return &c.Languages }, Reworded: true, Single: true,
			Line: merge.Words,
		}.Part(),
		merge.List[character, string]{
			Name: schema.SectionCues, In: func(c *character) *[]string { return &c.Cues }, Reworded: true, Single: true, Line: merge.Words,
		}.Part(),
		merge.List[character, schema.Condition]{
			Name: "Gear and conditions", In: func(c *character) *[]schema.Condition { return &c.Conditions }, Single: true,
			Line: conditionLine, Withheld: func(c *schema.Condition) []*string { return []*string{&c.Trouble} },
		}.Part(),
		merge.Text("Coin", func(c *character) *string { return &c.Coin }),
		merge.Paragraphs(schema.SectionNotes, func(c *character) *string { return &c.Notes }),
		merge.Number("Luck spent", func(c *character) *int { return &c.LuckSpent }),
		merge.Number("Feat points spent", func(c *character) *int { return &c.FeatPointsSpent }),
		merge.Number("Health lost", func(c *character) *int { return &c.Damage }),
		merge.Quiet("Invoked", func(c *character) *[]schema.Invoked { return &c.Invoked }),
	}
}

func fieldLine(f schema.FieldPick) merge.Line {
	line := merge.Picked(f.Pick)
	line.Wording = line.Text
	line.Text, line.Value = engine.Join(" ", line.Text, page.Number(f.Rating)), fmt.Sprint(line.Value, f.Rating)
	return line
}

func conditionLine(c schema.Condition) merge.Line {
	text := engine.Join(", ", c.Label(), string(c.Quality), c.Note, c.Trouble)
	return merge.Line{Text: text, Key: engine.Fold(c.Name), Value: merge.Whole(c), Wording: c.Name}
}

// heldSkill is a skill with the field that it stands under. A field may be on a sheet twice, and twin then counts those above it.
type heldSkill struct {
	schema.SkillPick
	field schema.FieldPick
	twin  int
}

func fieldKey(f schema.FieldPick) string { return cmp.Or(string(f.Key), engine.Fold(f.Name)) }

func skillLine(s heldSkill) merge.Line {
	line := merge.Picked(shownSkill(s.SkillPick).Pick)
	line.Wording = s.Title()
	if line.Text != "" {
		line.Text, line.Value = engine.Join(" ", s.Title(), page.Prefixed("in ", s.field.Name)), line.Value+fieldKey(s.field)
	}
	return line
}

func heldSkills(c character) (skills []heldSkill) {
	above := map[string]int{}
	for _, field := range c.Fields {
		for _, skill := range field.Skills {
			skills = append(skills, heldSkill{skill, field, above[fieldKey(field)]})
		}
		above[fieldKey(field)]++
	}
	return skills
}

// withSkills brings back a field that one side dropped if the other has given it a skill.
func withSkills(c character, skills []heldSkill) character {
	c.Fields = slices.Clone(c.Fields)
	places := map[string][]int{}
	for i, field := range c.Fields {
		c.Fields[i].Skills, places[fieldKey(field)] = nil, append(places[fieldKey(field)], i)
	}
	for _, skill := range skills {
		key := fieldKey(skill.field)
		if places[key] == nil {
			places[key] = []int{len(c.Fields)}
			c.Fields = append(c.Fields, schema.FieldPick{Pick: skill.field.Pick, Rating: skill.field.Rating})
		}
		field := &c.Fields[places[key][min(skill.twin, len(places[key])-1)]]
		field.Skills = append(field.Skills, skill.SkillPick)
	}
	return c
}
