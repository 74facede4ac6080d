package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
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
	return words.Read(s, text, "a supplement", CourtSupplement, ReferencesSupplement, DelversSupplement)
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
