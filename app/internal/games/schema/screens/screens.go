// Package screens holds Schema's screens, and those of Delvers.
package screens

import (
	"math/rand/v2"
	"strings"

	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/games/schema/play"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

// Screens returns what Schema brings to the window.
func Screens() ui.Screens[schema.Rules, schema.Character, schema.Table] {
	return ui.Screens[schema.Rules, schema.Character, schema.Table]{
		Pitch:  "One roll settles a lot. The guide lays out dangers and augments, and you choose to be bold or cautious.",
		Credit: "by Levi Kornelsen",
		Runner: "Guide", Withheld: "feints or notes",
		Campaign:   campaignRules(),
		TV:         tv,
		Form:       form,
		Editors:    play.Editors,
		Options:    options,
		Play:       play.Tab,
		Sample:     schemagame.Sample,
		PlayKeys:   play.Keys(),
		Compendium: schema.Compendium,
		Surprise: func(r schema.Rules, c schema.Character, random *rand.Rand, others []campaign.Profile) schema.Character {
			return schema.Surprise(r, c, random, others...)
		},
		Party:   schema.Party,
		Concept: func(c schema.Character) string { return c.Notes },
		Sketch: func(_ schema.Rules, c schema.Character) string {
			return strings.Join(engine.Map(c.Backgrounds, func(b schema.BackgroundPick) string { return b.Name }), " · ")
		},
	}
}
