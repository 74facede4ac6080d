package view

import (
	"strings"
	"unicode"
)

// Brief makes a user's words fit a label: one line, cut short with an ellipsis if it is long.
func Brief(words string) string {
	const most = 44
	var line []rune
	for _, letter := range strings.TrimSpace(words) {
		if len(line) == most {
			return string(line) + "…"
		}
		if unicode.IsControl(letter) {
			letter = ' '
		}
		line = append(line, letter)
	}
	return string(line)
}
