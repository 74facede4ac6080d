// Package rosette ties the game's engine to its sheets, as a [game.Game]. Its folders hold the sheets and the screens.
package rosette

import (
	"github.com/tentfold/tentfold/app/internal/builder/browser"
	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games/rosette/form"
	"github.com/tentfold/tentfold/app/internal/games/rosette/sheet"
	rosetteview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Game is Rosette Diceless.
var Game game.Game[rosette.Rules, rosette.Character, rosette.Table] = adapter{}

type adapter struct{}

func (adapter) Name() file.Game { return file.Rosette.Game() }
func (adapter) Title() string   { return file.Rosette.Title() }

func (adapter) Accent() palette.Hue { return palette.Rose }

func (adapter) Pages(group rosette.Group) view.Pages[rosette.Group] {
	return rosetteview.PagesOf(group)
}

func (a adapter) Building(group rosette.Group) view.Building[rosette.Group] {
	return browser.Of(a, form.Builder(), group)
}

func (adapter) Format() file.Format[rosette.Rules, rosette.Character, rosette.Table] {
	return file.Rosette
}

func (adapter) Variants() []game.Variant[rosette.Rules] {
	return []game.Variant[rosette.Rules]{
		{Name: rosette.Core.Title(), Pitch: "Traits and Resources that suit any setting."},
		{
			Name: rosette.ScienceFiction.Title(), Pitch: "Adds ships, telepathy, and typed weapons and armor.",
			Rules: rosette.Rules{Setting: rosette.ScienceFiction},
		},
		{
			Name: rosette.Fantasy.Title(), Pitch: "Adds magic, named weapons, and races such as elves and orcs.",
			Rules: rosette.Rules{Setting: rosette.Fantasy},
		},
	}
}

func (adapter) Variant(rules rosette.Rules) string {
	if rules.Setting == rosette.Core {
		return ""
	}
	return rules.Setting.Title()
}

func (adapter) New(_ rosette.Rules, id engine.ID) rosette.Character {
	return rosette.Character{Profile: campaign.Profile{ID: id}}
}

func (adapter) Check(rules rosette.Rules, c rosette.Character) engine.Problems {
	return rosette.Check(rules, c)
}

func (adapter) Needed(rules rosette.Rules, c rosette.Character) rosette.Rules {
	return rules.NeededBy(c)
}

func (g adapter) Catalogue() []game.Listing {
	return game.UnderHeadings(rosette.Rules{}.Catalogue(), func(entry rosette.Entry) string {
		return engine.Join(", ", entry.Kind.Title()+"s", g.Variant(rosette.Rules{Setting: entry.Setting}))
	})
}

func (adapter) Text(rules rosette.Rules, c rosette.Character) string {
	return sheet.Text(rules, c)
}

func (adapter) Resolved(group rosette.Group) rosette.Group {
	group.Characters = engine.Map(group.Characters, func(c rosette.Character) rosette.Character { return rosette.Resolve(group.Rules, c) })
	return group
}

func (adapter) Respelled(rules rosette.Rules, c rosette.Character, problem engine.Problem) rosette.Character {
	for row, pick := range c.Picks(problem.Where) {
		c = c.Replacing(problem.Where, row, problem.Slip.Mend(pick))
	}
	return rosette.Resolve(rules, c)
}

func (adapter) Contents(read file.File) (game.File, error) { return game.NewContents(Game, read) }
