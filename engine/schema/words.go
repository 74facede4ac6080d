package schema

import (
	"fmt"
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

func clamp(n, least, most int) int { return max(min(n, most), least) }

// times writes "Injury ×2", or the name alone for one.
func times(name string, n int) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%s ×%d", name, n)
}

// moved writes "Lead 3 → 2".
func moved(name string, from, to int) string { return fmt.Sprintf("%s %d → %d", name, from, to) }

// joined puts a separator between the parts that are not blank.
func joined(separator string, parts ...string) string { return strings.Join(written(parts), separator) }

func countOf[E any](list []E, match func(E) bool) int { return len(engine.Where(list, match)) }

func within[E any](list []E, i int) bool { return i >= 0 && i < len(list) }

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
