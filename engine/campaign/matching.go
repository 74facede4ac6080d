package campaign

import (
	"reflect"

	"github.com/tentfold/tentfold/engine"
)

// Match is how a character from a file relates to those already in a group.
type Match int

const (
	// Stranger is someone new.
	Stranger Match = iota
	// Identical is already there, just as it is.
	Identical
	// Changed has the ID of someone who is there, but differs.
	Changed
	// Namesake has no ID, and the name of someone who differs.
	Namesake
)

// Matching finds whom an arriving character stands for: by ID, or without one
// by content and then by name.
func (g Group[R, C, T]) Matching(incoming C) (resident C, match Match) {
	profile := incoming.Who()
	if profile.ID != "" {
		resident, ok := g.Character(profile.ID)
		switch {
		case !ok:
			return resident, Stranger
		case reflect.DeepEqual(Content(resident), Content(incoming)):
			return resident, Identical
		}
		return resident, Changed
	}
	for _, c := range g.Characters {
		if reflect.DeepEqual(Content(c), Content(incoming)) {
			return c, Identical
		}
		if match == Stranger && !engine.Blank(profile.Name) && engine.SameName(c.Who().Name, profile.Name) {
			resident, match = c, Namesake
		}
	}
	return resident, match
}

// Content is a character without what one group keeps about it: its ID, its lineage, and which of its XP is pending.
func Content[C Character[C]](c C) C {
	profile := c.Who()
	profile.ID, profile.Lineage, profile.XP = "", Lineage{}, profile.XP.Settled()
	return c.WithProfile(profile)
}

// WithID returns a character under another ID.
func WithID[C Character[C]](c C, id engine.ID) C {
	profile := c.Who()
	profile.ID = id
	return c.WithProfile(profile)
}
