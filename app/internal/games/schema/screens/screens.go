// Package screens holds Schema's screens, and those of Delvers.
package screens

import (
	"strings"

	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/games/schema/form"
	"github.com/tentfold/tentfold/app/internal/games/schema/play"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type (
	character = schema.Character
	rules     = schema.Rules
)

// Screens returns what Schema brings to the window.
func Screens() ui.Screens[schema.Rules, schema.Character, schema.Table] {
	return ui.Screens[schema.Rules, schema.Character, schema.Table]{
		Pitch:  "One roll settles a lot. The guide lays out dangers and augments, and you choose to be bold or cautious.",
		Credit: "by Levi Kornelsen",
		Runner: "Guide", Withheld: "feints or notes",
		Campaign:   ui.Campaign[rules, character, schema.Table]{SessionRules: schema.SessionRules(), Standing: standing},
		TV:         tv,
		Builder:    form.Builder(),
		Editors:    play.Editors,
		Options:    options,
		Play:       play.Tab,
		Sample:     schemagame.Sample,
		PlayKeys:   play.Keys(),
		Compendium: schema.Compendium,
		Party:      schema.Party,
		Concept:    func(c schema.Character) string { return c.Notes },
		Sketch: func(_ schema.Rules, c schema.Character) string {
			return strings.Join(engine.Map(c.Backgrounds, func(b schema.BackgroundPick) string { return b.Name }), " · ")
		},
	}
}
