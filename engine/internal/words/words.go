// Package words holds the ways with words that every game's rules need, and nothing outside them does.
package words

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Read sets word to the one of a closed list that a file's text spells,
// whatever its letter case, spaces and hyphens. Blank text is the same as none.
func Read[W ~string](word *W, text []byte, noun string, allowed ...W) error {
	squeezed := func(spelling string) string { return strings.ReplaceAll(engine.Fold(spelling), " ", "") }
	if engine.Blank(string(text)) {
		*word = ""
		return nil
	}
	for _, candidate := range allowed {
		if squeezed(string(candidate)) == squeezed(string(text)) {
			*word = candidate
			return nil
		}
	}
	return fmt.Errorf("“%s” is not %s: use %s", text, noun, Either(allowed))
}

// Either offers the words of a closed list: "scene or session".
func Either[W ~string](allowed []W) string {
	return engine.Series(engine.Map(allowed, func(w W) string { return string(w) }), "or")
}

// Wanted counts what a quota still lacks: "2 skills" while it has none, and then "1 more skill".
func Wanted(quota engine.Quota, noun string) string {
	wanted := engine.Count(quota.Open(), noun)
	if quota.Have > 0 {
		return strings.Replace(wanted, " ", " more ", 1)
	}
	return wanted
}

// Around sets a text between two others, or is "" if the text is blank.
func Around(before, text, after string) string {
	return If(!engine.Blank(text), before+strings.TrimSpace(text)+after)
}

// If is the text when a condition holds, and otherwise "".
func If(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// Sentences gives each clause that is not blank a capital and one full stop.
func Sentences(clauses ...string) string {
	var sentences []string
	for _, clause := range clauses {
		if clause = strings.TrimRight(strings.TrimSpace(clause), "."); clause != "" {
			sentences = append(sentences, engine.Capitalised(clause)+".")
		}
	}
	return strings.Join(sentences, " ")
}
