package library

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Game is a game whose groups a library can keep. [For] makes one.
type Game interface {
	game() game.Any
	// open takes up a group file where it lies, and create gives a copy of one a file of its own.
	open(l *Library, read game.File, path string, text []byte) (Group, error)
	create(*Library, game.File) Group
	// empty is a group with nobody in it, under a file's rules, that is to be written at path.
	empty(l *Library, rules game.File, path string) Group
	setUps() []SetUp
	// groupFor finds the group that a file belongs in, or makes one. It is for any file but a group that is edited where it lies.
	groupFor(*Import, game.File) Group
}

// Games is the games that a program knows.
type Games []Game

// List is the same games, for reading files.
func (games Games) List() game.List { return engine.Map(games, Game.game) }

func (games Games) of(read game.File) Game {
	return games[slices.IndexFunc(games, func(g Game) bool { return g.game() == read.Game() })]
}

// For hides a game's types.
func For[R any, C campaign.Character[C], T any](g game.Game[R, C, T]) Game { return gameOf[R, C, T]{g} }

type gameOf[R any, C campaign.Character[C], T any] struct{ typed game.Game[R, C, T] }

func (g gameOf[R, C, T]) game() game.Any { return g.typed }

// groupIn is for a file that [Games.of] has found to be of this game.
func (g gameOf[R, C, T]) groupIn(read game.File) campaign.Group[R, C, T] {
	group, _ := game.GroupIn(g.typed, read) // only another game's file is refused
	return group
}

func (g gameOf[R, C, T]) open(l *Library, read game.File, path string, text []byte) (Group, error) {
	if read.ForPlayers() {
		return nil, fmt.Errorf("%s: %w", path, ErrForPlayers)
	}
	open := newGroup(l, g.typed, g.groupIn(read), path, text)
	open.notices.Warnings = read.Warnings()
	return open, nil
}

// create keeps the group's ID unless another has it, since that is how a restored group knows the files that it sent.
func (g gameOf[R, C, T]) create(l *Library, read game.File) Group {
	group := g.groupIn(read)
	for other := range g.groups(l, "") {
		if other.Now().ID == group.ID {
			return Create(l, g.typed, group)
		}
	}
	return createWithID(l, g.typed, group)
}

func (g gameOf[R, C, T]) empty(l *Library, rules game.File, path string) Group {
	return g.blank(l, g.groupIn(rules).Rules, path)
}

func (g gameOf[R, C, T]) blank(l *Library, rules R, path string) Group {
	return newGroup(l, g.typed, campaign.Group[R, C, T]{Name: store.Stem(path), Rules: rules}, path, nil)
}

// Create gives a new group an ID, a name and a file that no other has. Without a name, it is called after its game.
func Create[R any, C campaign.Character[C], T any](l *Library, g game.Game[R, C, T], group campaign.Group[R, C, T]) *GroupOf[R, C, T] {
	group.ID = ""
	return createWithID(l, g, group)
}

func createWithID[R any, C campaign.Character[C], T any](
	l *Library, g game.Game[R, C, T], group campaign.Group[R, C, T],
) *GroupOf[R, C, T] {
	group.Name = l.unusedName(cmp.Or(group.Name, g.Variant(group.Rules), g.Title()))
	path := l.unusedPath(group.Name)
	open := newGroup(l, g, group, path, nil)
	l.keep(open, path, nil)
	open.Save()
	_ = open.Flush() // a failure is reported, and the saver tries again
	return open
}
