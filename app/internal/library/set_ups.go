package library

import (
	"strings"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// SetUp is a game, or one of its variants, that a group can be started for.
type SetUp struct {
	// Word is what the command line calls it.
	Word string
	Game game.Any

	blank func(l *Library, path string) Group
}

// SetUps lists them all.
func (games Games) SetUps() (all []SetUp) {
	for _, g := range games {
		all = append(all, g.setUps()...)
	}
	return all
}

func (g gameOf[R, C, T]) setUps() []SetUp {
	setUps := engine.Map(g.typed.Variants(), func(variant game.Variant[R]) SetUp {
		word := strings.ReplaceAll(strings.TrimPrefix(strings.ToLower(variant.Name), "a "), " ", "-")
		return SetUp{Word: word, Game: g.typed, blank: func(l *Library, path string) Group {
			return newGroup(l, g.typed, campaign.Group[R, C, T]{Name: store.Stem(path), Rules: variant.Rules}, path, nil)
		}}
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
