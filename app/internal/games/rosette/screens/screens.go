// Package screens holds Rosette Diceless's screens.
package screens

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/games/rosette/form"
	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

type (
	character = rosette.Character
	rules     = rosette.Rules
)

// Screens returns what Rosette Diceless brings to the window.
func Screens() ui.Screens[rosette.Rules, rosette.Character, rosette.Table] {
	return ui.Screens[rosette.Rules, rosette.Character, rosette.Table]{
		Pitch:  "Story first, with no dice and no game master. Spend your Skills and Quirks to win Conflicts.",
		Credit: "by Future Proof Games",
		Runner: "Narrator", Withheld: "Secret answers, notes or your own entries",
		Campaign:   ui.Campaign[rules, character, rosette.Table]{SessionRules: scene.SessionRules(), Standing: standing},
		TV:         tv,
		Builder:    form.Builder(),
		Options:    options,
		Party:      rosette.Party,
		Concept:    concept,
		Sketch:     form.Sketch,
		Play:       play.Tab,
		Sample:     play.Sample,
		PlayKeys:   play.Keys(),
		Compendium: rosette.Compendium,
	}
}

func concept(c rosette.Character) string {
	partners := engine.Where(c.Ties, func(t rosette.Tie) bool { return t.Character != "" })
	if len(partners) == 0 {
		return c.Notes
	}
	return c.Notes + "\nTied to " + engine.Series(engine.Map(partners, func(t rosette.Tie) string {
		return fmt.Sprintf("%s (%s)", t.With, t.Bond)
	}), "and") + "."
}
