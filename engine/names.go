package engine

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to what matters in comparing it. Letter case, stray
// spaces, hyphens, invisible marks and the shape of an apostrophe do not.
func Fold(name string) string {
	if folded, ok := foldPlain(name); ok {
		return folded
	}
	return foldAny(name)
}

// foldPlain is a short cut for printable ASCII, which nearly every name is.
func foldPlain(name string) (string, bool) {
	folded, spaced := make([]byte, 0, 64), false
	for _, b := range []byte(name) {
		switch {
		case b < ' ' || b > '~' || b == '`':
			return "", false
		case b == ' ' || b == '-':
			spaced = len(folded) > 0
			continue
		case 'A' <= b && b <= 'Z':
			b += 'a' - 'A'
		}
		if spaced {
			folded, spaced = append(folded, ' '), false
		}
		folded = append(folded, b)
	}
	return string(folded), true
}

func foldAny(name string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("’‘ʼ`´", r):
			return '\''
		case unicode.Is(unicode.Pd, r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(plain))), " ")
}

// SameName reports whether two spellings are of one name.
func SameName(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// HasName reports whether a name is in a list, under any spelling.
func HasName(list []string, name string) bool {
	return slices.ContainsFunc(list, func(listed string) bool { return SameName(listed, name) })
}

// Blank reports whether text holds nothing but space.
func Blank(text string) bool { return strings.TrimSpace(text) == "" }

// NonBlank returns the texts that are not [Blank].
func NonBlank(texts []string) []string {
	return Where(texts, func(text string) bool { return !Blank(text) })
}

// TextOr returns a text, or another in its place if it is [Blank].
func TextOr(text, otherwise string) string {
	if Blank(text) {
		return otherwise
	}
	return text
}

// Nearest returns the known name that takes the fewest edits to reach from
// name, or "" when none is known. An edit adds, drops or changes a letter, or swaps two neighbours.
func Nearest(name string, known []string) string {
	// No catalogue name is this long, so the rest of a pasted page cannot matter.
	const longest = 80
	letters := []rune(Fold(name))
	letters = letters[:min(len(letters), longest)]
	typed, nearest, least := string(letters), "", 0
	for _, candidate := range known {
		folded := Fold(candidate)
		// Each letter of difference in length takes an edit.
		if longer := utf8.RuneCountInString(folded) - len(letters); nearest != "" && max(longer, -longer) >= least {
			continue
		}
		if edits := edlib.OSADamerauLevenshteinDistance(typed, folded); nearest == "" || edits < least {
			nearest, least = candidate, edits
		}
	}
	return nearest
}

// OneSlipApart reports whether a word of some length is one edit from another.
func OneSlipApart(typed, meant string) bool {
	const shortest = 4 // shorter words are all one edit from each other
	return len(meant) >= shortest && edlib.OSADamerauLevenshteinDistance(Fold(typed), Fold(meant)) <= 1
}
