// Package search narrows a list by what the user types, and puts lists of names in order.
package search

import (
	"bytes"
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/tentfold/tentfold/engine"
)

// Filter returns the items that have every word of a query, in their name or the rest of their text, as
// [engine.Search] ranks them. If there are none, it allows for letters left out of a name.
func Filter[T any](items []T, query string, name, rest func(T) string) []T {
	found, partial := engine.Search(items, query, func(item T) engine.Searchable {
		return engine.Searchable{Name: name(item), Text: rest(item)}
	})
	if len(found) == 0 || partial {
		return Misspelt(items, query, name)
	}
	return found
}

// Misspelt returns the items whose names are the query with letters left out.
func Misspelt[T any](items []T, query string, name func(T) string) []T {
	names := engine.Map(items, func(item T) string { return engine.Fold(name(item)) })
	return engine.Map(fuzzy.Find(engine.Fold(query), names), func(match fuzzy.Match) T { return items[match.Index] })
}

// Sorted returns items in the order that people expect of their names: anna, Éloïse, Guard 2, Guard 10, Zed.
// Blank names come last, and equal ones keep their order.
func Sorted[T any](items []T, name func(T) string) []T {
	type keyed struct {
		item T
		key  []byte
	}
	var buffer collate.Buffer
	collator := collate.New(language.Und, collate.Numeric, collate.IgnoreCase)
	var named []keyed
	var blank []T
	for _, item := range items {
		if text := strings.TrimSpace(name(item)); text == "" {
			blank = append(blank, item)
		} else {
			named = append(named, keyed{item, collator.KeyFromString(&buffer, text)})
		}
	}
	slices.SortStableFunc(named, func(a, b keyed) int { return bytes.Compare(a.key, b.key) })
	return append(engine.Map(named, func(k keyed) T { return k.item }), blank...)
}
