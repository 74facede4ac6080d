package view

import (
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
