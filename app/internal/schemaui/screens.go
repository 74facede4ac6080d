// Package schemaui holds Schema's screens, and those of Delvers.
package schemaui

import (
	"math/rand/v2"
	"strings"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

// Screens returns what Schema brings to the window.
func Screens() ui.Screens[schema.Rules, schema.Character, schema.Table] {
	return ui.Screens[schema.Rules, schema.Character, schema.Table]{
		Hue:    kit.Teal,
		Pitch:  "One roll settles a lot. The guide lays out dangers and augments, and you choose to be bold or cautious.",
		Credit: "by Levi Kornelsen",
		Variants: []ui.Variant[schema.Rules]{
			{Name: "Basic", Pitch: "Two backgrounds and six skills, for any setting."},
			{Name: "Delvers", Pitch: "Old-school adventurers, with six abilities and health.", Rules: schema.Rules{Delvers: true}},
			{Name: "A Court of Thorns", Pitch: "Courtiers with two added boons, and scandal to fear.", Rules: schema.CourtOfThorns(schema.Rules{})},
		},
		Form:    form,
		Options: options,
		Surprise: func(r schema.Rules, c schema.Character, random *rand.Rand, _ []campaign.Profile) schema.Character {
			return schema.Surprise(r, c, random)
		},
		Sketch: func(_ schema.Rules, c schema.Character) string {
			return strings.Join(engine.Map(c.Backgrounds, func(b schema.BackgroundPick) string { return b.Name }), " · ")
		},
	}
}

func options(o *ui.Options[schema.Rules], start schema.Rules) {
	o.Under("Game").Text("Name of luck", "Call it what your setting would.", schema.Rules{}.Luck(), func(r *schema.Rules) *string { return &r.LuckName })
	o.Choice("Free languages", "Known without spending a skill.", []string{"1", "2", "3", "4"},
		func(r schema.Rules) int { return r.StartingLanguages() - 1 },
		func(r schema.Rules, i int) schema.Rules {
			r.FreeLanguages = i + 1
			return r
		})
	for _, option := range schema.Switches() {
		// Delvers is chosen with the group: its characters are of another shape.
		if option.Set(start, !start.Delvers).Delvers == start.Delvers {
			o.Under(option.Heading).Switch(option.Label, option.Explanation, option.Get, option.Set)
		}
	}
}
