package schema

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Supplement is the part of the book that an entry comes from.
type Supplement string

// The supplements. An entry that names none is always in play.
const (
	CourtSupplement      Supplement = "court"
	ReferencesSupplement Supplement = "references"
	DelversSupplement    Supplement = "delvers"
)

// UnmarshalText reads a supplement's name.
func (s *Supplement) UnmarshalText(text []byte) error {
	return engine.ReadWord(s, text, "a supplement", CourtSupplement, ReferencesSupplement, DelversSupplement)
}

// capitalised starts one of our own words with a capital.
func capitalised(word string) string {
	first := min(len(word), 1)
	return strings.ToUpper(word[:first]) + word[first:]
}

// more writes "2 more skills".
func more(n int, noun string) string {
	return strings.Replace(engine.Count(n, noun), " ", " more ", 1)
}

// names lists the names of entries, each once.
func names[E engine.Listed](entries []E) []string {
	var all []string
	for _, entry := range entries {
		if name := entry.Listing().Name; !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	return all
}
