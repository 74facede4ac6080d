package sheet

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Text is a character's sheet as plain text.
func Text(rules schema.Rules, c schema.Character) string {
	var out page.Plain
	out.Line(", ", c.Title(), page.Prefixed("played by ", c.Player))
	game, health := "Schema", ""
	if rules.Delvers {
		game, health = "Schema, Delvers", fmt.Sprintf("Health %d", schema.MaxHealth(rules, c).Sum())
	}
	out.Line("", game)
	out.Line(", ", fmt.Sprintf("%s %d", engine.Capitalised(rules.Luck()), schema.MaxLuck(rules, c).Sum()), health,
		fmt.Sprintf("XP %d", c.XP.Unspent()))
	out.List("Cues", c.Cues...)
	out.List("Backgrounds", engine.Map(schema.BackgroundsOf(rules, c), func(held schema.HeldBackground) string {
		pick, background := held.Pick, held.Background
		return engine.Join(": ", engine.Join(", ", pick.Label(), string(background.Kind)),
			engine.Join(" ", background.Summary, knackRoll(held.Roll)))
	})...)
	out.List("Descent", c.Descent.Name)
	out.List(string(rules.SkillSection()), engine.Map(c.Fields, func(field schema.FieldPick) string {
		return engine.Join(": ", engine.Join(" ", field.Name, page.Number(field.Rating)),
			strings.Join(engine.Map(field.Skills, schema.SkillPick.Title), ", "))
	})...)
	out.List("Languages", c.Languages...)
	condition := func(c schema.Condition) string {
		return engine.Join(" ", c.Name, page.Number(c.Rating)) + aside(note(c))
	}
	out.List("Gear", append(engine.Map(c.Gear(), condition), page.Prefixed("Coin: ", c.Coin))...)
	out.List("Conditions", engine.Map(c.PersonalConditions(), condition)...)
	out.List("Notes", c.Notes)
	return out.String()
}
