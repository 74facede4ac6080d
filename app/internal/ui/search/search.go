// Package search narrows and orders a list by what the user types.
package search

import (
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"

	"github.com/tentfold/tentfold/engine"
)

// Filter returns the items that match a query, best first: by the start of the
// name, then anywhere in it, then in the rest of their text. If nothing does,
// it allows for letters left out of a name.
func Filter[T any](items []T, query string, name, rest func(T) string) []T {
	query = engine.Fold(query)
	if query == "" {
		return items
	}
	names := engine.Map(items, func(item T) string { return engine.Fold(name(item)) })
	var ranks [4][]T
	for i, item := range items {
		switch {
		case names[i] == query:
			ranks[0] = append(ranks[0], item)
		case strings.HasPrefix(names[i], query):
			ranks[1] = append(ranks[1], item)
		case hasWords(names[i], query):
			ranks[2] = append(ranks[2], item)
		case hasWords(names[i]+" "+engine.Fold(rest(item)), query):
			ranks[3] = append(ranks[3], item)
		}
	}
	if found := slices.Concat(ranks[:]...); len(found) > 0 {
		return found
	}
	return Misspelt(items, query, name)
}

// Misspelt returns the items whose names are the query with letters left out.
func Misspelt[T any](items []T, query string, name func(T) string) []T {
	names := engine.Map(items, func(item T) string { return engine.Fold(name(item)) })
	return engine.Map(fuzzy.Find(engine.Fold(query), names), func(match fuzzy.Match) T { return items[match.Index] })
}

func hasWords(text, query string) bool {
	return !slices.ContainsFunc(strings.Fields(query), func(word string) bool { return !strings.Contains(text, word) })
}
