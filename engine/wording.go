package engine

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"
)

// Count writes a number with its noun: "1 Skill", "3 Skills", "2 proficiencies".
func Count(n int, noun string) string {
	irregular := ""
	if noun == "die" {
		irregular = "dice"
	}
	return fmt.Sprintf("%d %s", n, english.PluralWord(n, noun, irregular))
}

// Capitalised starts a word with a capital, whatever its alphabet.
func Capitalised[W ~string](word W) string {
	_, size := utf8.DecodeRuneInString(string(word))
	return strings.ToUpper(string(word[:size])) + string(word[size:])
}

// Series joins words as a sentence would: "Mind, Body or Charm".
func Series(words []string, conjunction string) string { return english.WordSeries(words, conjunction) }

// Join puts a separator between the parts that are not blank.
func Join(separator string, parts ...string) string { return strings.Join(NonBlank(parts), separator) }

// nearTheEnd matches a number among the last few words of a line.
var nearTheEnd = regexp.MustCompile(` \d{1,4}\b\D{0,12}$`)

// NumberedEnd parts a line before the number that ends it, or nearly does, as in "Guard 2" or "Guard 2 attacks".
// Whatever shortens the line keeps that end, since the number may be all that tells two names apart.
func NumberedEnd(line string) (start, end string) {
	at := nearTheEnd.FindStringIndex(line)
	if at == nil {
		return line, ""
	}
	return line[:at[0]], line[at[0]:]
}
