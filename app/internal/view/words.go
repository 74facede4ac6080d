package view

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/tentfold/tentfold/engine"
)

// Line makes typed text one line, without the control characters that nothing can draw.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Brief shortens a user's text for a label, a menu or a message, which cannot wrap it.
func Brief(words string) string {
	const most = 44
	count := 0
	words = strings.TrimSpace(words)
	start, end := engine.NumberedEnd(words)
	for i := range start {
		if count == most {
			return Line(start[:i] + "…" + end)
		}
		count++
	}
	return Line(words)
}

// ForExample words a field's placeholder from the first two examples.
func ForExample(examples ...string) string {
	if len(examples) == 0 {
		return ""
	}
	return "e.g. " + strings.Join(examples[:min(len(examples), 2)], ", or ")
}

// Sourced follows an entry's tag with where it comes from.
func Sourced(tag string, entry engine.Entry) string {
	switch {
	case entry.Homemade:
		return tag + "  ·  home-made"
	case entry.Page > 0:
		return fmt.Sprintf("%s  ·  book page %d", tag, entry.Page)
	}
	return tag
}
