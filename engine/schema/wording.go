package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// withCount writes "Injury ×2", or the name alone for one.
func withCount(name string, n int) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%s ×%d", name, n)
}

// changeText writes "Lead 3 → 2".
func changeText(name string, from, to int) string { return fmt.Sprintf("%s %d → %d", name, from, to) }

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
