package engine

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Count writes a number with its noun: "1 Skill", "3 Skills", "2 proficiencies".
func Count(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "cy"), strings.HasSuffix(noun, "ty"), strings.HasSuffix(noun, "ry"):
		noun = strings.TrimSuffix(noun, "y") + "ies"
	case strings.HasSuffix(noun, "x"), strings.HasSuffix(noun, "s"):
		noun += "es"
	case noun == "die":
		noun = "dice"
	default:
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Capitalised starts a word with a capital, whatever its alphabet.
func Capitalised[W ~string](word W) string {
	_, size := utf8.DecodeRuneInString(string(word))
	return strings.ToUpper(string(word[:size])) + string(word[size:])
}

// Series joins words as a sentence would: "Mind, Body or Charm".
func Series(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Join puts a separator between the parts that are not blank.
func Join(separator string, parts ...string) string {
	return strings.Join(Where(parts, func(part string) bool { return !Blank(part) }), separator)
}
