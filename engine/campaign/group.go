// Package campaign holds what any group has, whichever game it plays.
//
// A [Group] is the unit of work and of storage. It is a value: each method
// returns a changed copy and leaves the receiver, which undo may still need,
// as it was.
package campaign

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Group is one table's game. R is the game's house rules, C its character,
// and T whatever it keeps for play.
type Group[R any, C Character[C], T any] struct {
	ID   engine.ID `json:"id,omitempty"`
	Name string    `json:"name"`
	// Rules stand beside the group in a file, as they do beside a lone character.
	Rules      R         `json:"-"`
	Characters []C       `json:"characters,omitempty"`
	Table      T         `json:"table,omitzero"`
	Sessions   []Session `json:"sessions,omitempty"`
	// Proposals are what players have asked of the guide from their browsers.
	Proposals []Proposal `json:"proposals,omitempty"`
	// Log stays last, where a file's rewriter puts it.
	Log Log `json:"log,omitzero"`
}

// Title is the name to show, which is never empty.
func (g Group[R, C, T]) Title() string { return engine.TextOr(g.Name, "Unnamed group") }

// Identified returns the group with an ID of its own for itself and each
// character, since a file typed by hand may leave them out or repeat one.
func (g Group[R, C, T]) Identified(newID func() engine.ID) Group[R, C, T] {
	if g.ID == "" {
		g.ID = newID()
	}
	seen := map[engine.ID]bool{"": true}
	g.Characters = engine.Map(g.Characters, func(c C) C {
		profile := c.Who()
		if seen[profile.ID] {
			profile.ID = newID()
		}
		seen[profile.ID] = true
		return c.WithProfile(profile)
	})
	return g
}

// Character returns the character with the given ID.
func (g Group[R, C, T]) Character(id engine.ID) (character C, ok bool) {
	if i := g.index(id); i >= 0 {
		return g.Characters[i], true
	}
	return character, false
}

// Putting returns the group with a character added, or replacing the one with its ID.
func (g Group[R, C, T]) Putting(character C) Group[R, C, T] {
	g.Characters = engine.Put(g.Characters, g.index(character.Who().ID), character)
	return g
}

// Removing returns the group without a character.
func (g Group[R, C, T]) Removing(id engine.ID) Group[R, C, T] {
	if i := g.index(id); i >= 0 {
		g.Characters = engine.Without(g.Characters, i)
	}
	return g
}

// Duplicating returns the group with a copy of a character, under copyID, next to the original.
func (g Group[R, C, T]) Duplicating(id, copyID engine.ID) Group[R, C, T] {
	i := g.index(id)
	if i < 0 {
		return g
	}
	profile := g.Characters[i].Who()
	profile.ID, profile.Name, profile.Lineage = copyID, profile.Title()+" (copy)", Lineage{}
	g.Characters = slices.Concat(g.Characters[:i+1], []C{g.Characters[i].WithProfile(profile)}, g.Characters[i+1:])
	return g
}

func (g Group[R, C, T]) index(id engine.ID) int {
	return slices.IndexFunc(g.Characters, func(c C) bool { return c.Who().ID == id })
}
