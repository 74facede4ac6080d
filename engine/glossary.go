package engine

import (
	"slices"
	"strings"
	"unicode"
)

// Glossary explains a game's own words.
type Glossary []Entry

// UsedIn returns the terms that a text mentions, by name or alias, singular or plural.
func (g Glossary) UsedIn(text string) Glossary {
	words := " " + strings.Join(strings.FieldsFunc(Fold(text), func(r rune) bool { return !unicode.IsLetter(r) }), " ") + " "
	return Where(g, func(term Entry) bool {
		return slices.ContainsFunc(With(term.Aliases, term.Name), func(name string) bool {
			return strings.Contains(words, " "+Fold(name)+" ") || strings.Contains(words, " "+Fold(name)+"s ")
		})
	})
}
