package group

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/engine"
)

// Catalogue is one of a game's lists, as a group can amend it: adding, editing, renaming and hiding entries.
type Catalogue[R any, E engine.Listed] struct {
	// Title names the list and Noun one entry; About is a hint for the editor.
	Title, Noun, About string
	// Entries lists them as amended, hidden ones included.
	Entries func(R) []E
	// Amendments and Entry point into copies of the rules and of an entry.
	Amendments func(*R) *engine.Amendments[E]
	Entry      func(*E) *engine.Entry
	// Fresh is a new entry, yet without key or name.
	Fresh func(R) E
	Kind  func(R, E) string
	// NewKey, if set, gives a new entry its key or says why there can be no more.
	NewKey func(R) (engine.Key, error)
	// AlwaysOffered is set for a list whose entries cannot be hidden.
	AlwaysOffered bool
	// Withheld, if set, says why another of the group's rules keeps an entry from the pickers.
	Withheld func(R, E) string
	// CountsWithheld has such entries counted among the hidden.
	CountsWithheld bool
	// Private, if set, gives the mark for an entry that is kept from players, or "" for any other.
	Private func(E) string
	// Mechanics adds the controls that follow the name and summary.
	Mechanics func(o *ui.Options[E], rules func() R)
}

// AddTo puts a row for the list in the form for a group's rules.
func (s Catalogue[R, E]) AddTo(o *ui.Options[R]) {
	o.Editor(ui.Editor{Title: s.Title, About: func() string { return s.tally(o.Value.Get()) }, Open: func() { s.open(o, "") }})
	o.Catalogues.Openers = append(o.Catalogues.Openers, func(key engine.Key) bool {
		_, ours := engine.Catalogue[E](s.Entries(o.Value.Get())).Keyed(key)
		if ours {
			s.open(o, key)
		}
		return ours
	})
}

func (s Catalogue[R, E]) tally(rules R) string {
	counts, entries := map[entryStatus]int{}, s.Entries(rules)
	for _, entry := range entries {
		status := s.status(rules, entry)
		counts[status]++
		if status != hidden && s.Withheld != nil && s.CountsWithheld && s.Withheld(rules, entry) != "" {
			counts[hidden]++
		}
	}
	words := []string{engine.Count(len(entries), "entry")}
	for _, status := range []entryStatus{homemade, changed, hidden} {
		if counts[status] > 0 {
			words = append(words, fmt.Sprintf("%d %s", counts[status], status))
		}
	}
	return engine.Join(", ", words...)
}

// entryStatus is how an entry stands against the book. It is empty for one that is as printed.
type entryStatus string

const (
	homemade entryStatus = "home-made"
	changed  entryStatus = "changed"
	hidden   entryStatus = "hidden"
)

func (s Catalogue[R, E]) status(rules R, entry E) entryStatus {
	listing, amendments := entry.Listing(), *s.Amendments(&rules)
	_, amended := engine.Catalogue[E](amendments.Entries).Keyed(listing.Key)
	switch {
	case amendments.Hides(listing.Key):
		return hidden
	case listing.Homemade:
		return homemade
	case amended:
		return changed
	}
	return ""
}

// private is the mark of an entry that is kept from players, or "".
func (s Catalogue[R, E]) private(entry E) string {
	if s.Private == nil {
		return ""
	}
	return s.Private(entry)
}
