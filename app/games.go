package app

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/app/internal/game"
	rosettescreens "github.com/tentfold/tentfold/app/internal/games/rosette/screens"
	schemascreens "github.com/tentfold/tentfold/app/internal/games/schema/screens"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

func games() []playable {
	return []playable{edition(game.Rosette, rosettescreens.Screens()), edition(game.Schema, schemascreens.Screens())}
}

// playable is a game with its screens.
type playable interface {
	rulebook() game.Any
	hue() kit.Hue
	intro() intro
	playKeys() []ui.Key
	// compendium is the rules reference for one of the intro's variants.
	compendium(variant int) engine.Compendium
	// found makes a new group under one of the intro's variants.
	found(a *app, variant int) table
	// sample makes a group that is in the middle of a scene.
	sample(a *app) (table, error)
	// copyOf makes a new group of a group file of this game.
	copyOf(a *app, file game.File) table
	// seat takes up a group file of this game where it lies.
	seat(a *app, file game.File, path string, data []byte) table
	// welcome copies a character or rules file of this game into a group that suits it.
	welcome(*delivery, game.File)
}

// intro is how the start screen presents a game.
type intro struct {
	pitch, credit            string
	variants, variantPitches []string
	hasSample                bool
}

// gameOf implements [playable] for one game's types.
type gameOf[R any, C campaign.Character[C], T any] struct {
	game.Game[R, C, T]
	screens ui.Screens[R, C, T]
}

func edition[R any, C campaign.Character[C], T any](g game.Game[R, C, T], screens ui.Screens[R, C, T]) playable {
	return &gameOf[R, C, T]{g, screens}
}

func (a *app) playableFor(file game.File) playable {
	return a.games[slices.IndexFunc(a.games, func(p playable) bool { return p.rulebook().Name() == file.Game().Name() })]
}

func (g *gameOf[R, C, T]) rulebook() game.Any { return g.Game }
func (g *gameOf[R, C, T]) hue() kit.Hue       { return g.screens.Hue }

func (g *gameOf[R, C, T]) intro() intro {
	return intro{
		pitch: g.screens.Pitch, credit: g.screens.Credit, hasSample: g.screens.Sample != nil,
		variants:       engine.Map(g.screens.Variants, func(v ui.Variant[R]) string { return v.Name }),
		variantPitches: engine.Map(g.screens.Variants, func(v ui.Variant[R]) string { return v.Pitch }),
	}
}

func (g *gameOf[R, C, T]) found(a *app, variant int) table {
	return g.foundUnder(a, g.screens.Variants[variant].Rules)
}

func (g *gameOf[R, C, T]) foundUnder(a *app, rules R) *tableOf[R, C, T] {
	return g.store(a, campaign.Group[R, C, T]{Name: cmp.Or(g.Variant(rules), g.Title()), Rules: rules})
}

func (g *gameOf[R, C, T]) sample(a *app) (table, error) {
	group, err := g.screens.Sample()
	if err != nil {
		return nil, err
	}
	return g.store(a, group), nil
}

// store gives a new group a name and a file that no other has.
func (g *gameOf[R, C, T]) store(a *app, group campaign.Group[R, C, T]) *tableOf[R, C, T] {
	group.ID, group.Name = "", a.unusedName(group.Name)
	t := g.lay(a, group, a.unusedPath(group.Name), nil)
	t.save()
	_ = t.saver.Flush() // the shell shows a failure, and the saver tries again
	return t
}

func (g *gameOf[R, C, T]) copyOf(a *app, file game.File) table {
	contents, _ := file.(game.Contents[R, C, T])
	return g.store(a, contents.Group)
}

func (g *gameOf[R, C, T]) seat(a *app, file game.File, path string, data []byte) table {
	contents, _ := file.(game.Contents[R, C, T])
	return g.lay(a, contents.Group, path, data)
}

func (g *gameOf[R, C, T]) playKeys() []ui.Key { return g.screens.PlayKeys }
