package app

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games/rosette"
	rosettescreens "github.com/tentfold/tentfold/app/internal/games/rosette/screens"
	"github.com/tentfold/tentfold/app/internal/games/schema"
	schemascreens "github.com/tentfold/tentfold/app/internal/games/schema/screens"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/tv"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

func allGameScreens() []gameScreens {
	return []gameScreens{withScreens(rosette.Game, rosettescreens.Screens()), withScreens(schema.Game, schemascreens.Screens())}
}

// gameScreens is a game with its screens, whose types it hides from the rest of the frame.
type gameScreens interface {
	game() game.Any
	hue() palette.Hue
	intro() intro
	playKeys() []ui.Key
	// compendium is the rules reference for one of the intro's variants, and newGroup a group under it.
	compendium(variant int) engine.Compendium
	newGroup(l *library.Library, variant int) library.Group
	// sample makes a group that is in the middle of a scene.
	sample(*library.Library) (library.Group, error)
	// screensFor gives a group of this game its screens.
	screensFor(library.Group, *app) *groupScreens
	// tableView is the table window's drawing for a file, or nil.
	// With making set, it says who is ready for as long as a new party is not.
	tableView(read game.File, making bool) func(*kit.Drawing)
}

// intro is how the start screen presents a game.
type intro struct {
	pitch, credit            string
	variants, variantPitches []string
	hasSample                bool
}

// gameScreensOf implements [gameScreens] for one game's types.
type gameScreensOf[R any, C campaign.Character[C], T any] struct {
	rules   game.Game[R, C, T]
	screens ui.Screens[R, C, T]
}

func withScreens[R any, C campaign.Character[C], T any](g game.Game[R, C, T], screens ui.Screens[R, C, T]) gameScreens {
	return &gameScreensOf[R, C, T]{g, screens}
}

func (a *app) gameIndex(g game.Any) int {
	return slices.IndexFunc(a.games, func(screens gameScreens) bool { return screens.game() == g })
}

func (g *gameScreensOf[R, C, T]) game() game.Any     { return g.rules }
func (g *gameScreensOf[R, C, T]) hue() palette.Hue   { return g.rules.Accent() }
func (g *gameScreensOf[R, C, T]) playKeys() []ui.Key { return g.screens.PlayKeys }

func (g *gameScreensOf[R, C, T]) intro() intro {
	return intro{
		pitch: g.screens.Pitch, credit: g.screens.Credit, hasSample: g.screens.Sample != nil,
		variants:       engine.Map(g.rules.Variants(), func(v game.Variant[R]) string { return v.Name }),
		variantPitches: engine.Map(g.rules.Variants(), func(v game.Variant[R]) string { return v.Pitch }),
	}
}

func (g *gameScreensOf[R, C, T]) compendium(variant int) engine.Compendium {
	return g.screens.Compendium(campaign.Group[R, C, T]{Rules: g.rules.Variants()[variant].Rules})
}

func (g *gameScreensOf[R, C, T]) newGroup(l *library.Library, variant int) library.Group {
	return library.Create(l, g.rules, campaign.Group[R, C, T]{Rules: g.rules.Variants()[variant].Rules})
}

func (g *gameScreensOf[R, C, T]) sample(l *library.Library) (library.Group, error) {
	group, err := g.screens.Sample()
	if err != nil {
		return nil, err
	}
	return library.Create(l, g.rules, group), nil
}

func (g *gameScreensOf[R, C, T]) tableView(read game.File, making bool) func(*kit.Drawing) {
	group, err := game.GroupIn(g.rules, read)
	if err != nil {
		return nil
	}
	if making {
		if room := g.rules.Building(group).Room(); len(room) > 0 && room[0].Tone == view.Loud {
			return tv.Listing(room[0])
		}
	}
	return g.screens.TV(group)
}
