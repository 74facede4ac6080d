package library

import (
	"strings"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/engine"
)

// SetUp is a game, or one of its variants, that a group can be started for.
type SetUp struct {
	// Word is what the command line calls it.
	Word string
	Game game.Any

	blank func(l *Library, path string) Group
}

// SetUps lists them all.
func (games Games) SetUps() []SetUp { return engine.FlatMap(games, Game.setUps) }

func (g gameOf[R, C, T]) setUps() []SetUp {
	setUps := engine.Map(g.typed.Variants(), func(variant game.Variant[R]) SetUp {
		word := strings.ReplaceAll(strings.TrimPrefix(strings.ToLower(variant.Name), "a "), " ", "-")
		return SetUp{Word: word, Game: g.typed, blank: func(l *Library, path string) Group { return g.blank(l, variant.Rules, path) }}
	})
	setUps[0].Word = string(g.typed.Name())
	return setUps
}

// Start makes a group with nobody in it, and writes it at path.
func (l *Library) Start(path string, setUp SetUp) (Group, error) {
	path = l.knownAs(path)
	group := setUp.blank(l, path)
	l.keep(group, path, nil)
	l.enlist(path)
	group.Save()
	return group, group.Flush()
}
