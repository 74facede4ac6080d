// Package rosetteui holds Rosette Diceless's screens.
package rosetteui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/rosetteui/play"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Screens returns what Rosette Diceless brings to the window.
func Screens() ui.Screens[rosette.Rules, rosette.Character, rosette.Table] {
	return ui.Screens[rosette.Rules, rosette.Character, rosette.Table]{
		Hue:    kit.Rose,
		Pitch:  "Story first, with no dice and no game master. Spend your Skills and Quirks to win Conflicts.",
		Credit: "by Future Proof Games",
		Variants: []ui.Variant[rosette.Rules]{
			{Name: rosette.Core.Title(), Pitch: "Traits and Resources that suit any setting."},
			{Name: rosette.ScienceFiction.Title(), Pitch: "Adds ships, telepathy, and typed weapons and armor.", Rules: rosette.Rules{Setting: rosette.ScienceFiction}},
			{Name: rosette.Fantasy.Title(), Pitch: "Adds magic, named weapons, and races such as elves and orcs.", Rules: rosette.Rules{Setting: rosette.Fantasy}},
		},
		Form:     form,
		Options:  options,
		Surprise: rosette.Surprise,
		Sketch:   sketch,
		Play:     play.Tab,
		Sample:   play.Sample,
	}
}

func sketch(_ rosette.Rules, c rosette.Character) string {
	return strings.Join(engine.Map(rosette.AllAttributes(), func(a rosette.Attribute) string {
		return fmt.Sprintf("%s %d", a.Title(), c.Attributes.Score(a))
	}), " · ")
}

func options(o *ui.Options[rosette.Rules], _ rosette.Rules) {
	settings := rosette.Settings()
	o.Under("Rosette Diceless").Choice("Setting", "Decides which Traits and Resources the pickers offer.",
		engine.Map(settings, rosette.Setting.Title),
		func(r rosette.Rules) int { return slices.Index(settings, r.Setting) },
		func(r rosette.Rules, i int) rosette.Rules {
			r.Setting = settings[i]
			return r
		})
	o.Switch("Free racial Trait", "In fantasy, everyone picks one race on top of their positive Traits.",
		func(r rosette.Rules) bool { return r.FreeRace },
		func(r rosette.Rules, on bool) rosette.Rules {
			r.FreeRace = on
			return r
		})
}
