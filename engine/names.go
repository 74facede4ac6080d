package engine

import (
	"slices"
	"strings"
	"unicode"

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

// Nearest returns the known name that takes the fewest edits to reach from
// name, or "" when none is known.
func Nearest(name string, known []string) string {
	// No catalogue name is this long, so the rest of a pasted page cannot matter.
	const longest = 80
	typed := []rune(Fold(name))
	typed = typed[:min(len(typed), longest)]
	nearest, least := "", 0
	var letters []rune
	for _, candidate := range known {
		letters = append(letters[:0], []rune(Fold(candidate))...)
		// Each letter of difference in length takes an edit.
		if nearest != "" && max(len(letters)-len(typed), len(typed)-len(letters)) >= least {
			continue
		}
		if edits := editDistance(typed, letters); nearest == "" || edits < least {
			nearest, least = candidate, edits
		}
	}
	return nearest
}

// OneSlipApart reports whether a word of some length is one edit from another.
func OneSlipApart(typed, meant string) bool {
	const shortest = 4 // shorter words are all one edit from each other
	a, b := []rune(Fold(typed)), []rune(Fold(meant))
	return len(b) >= shortest && len(a) <= len(b)+1 && editDistance(a, b) <= 1
}

// editDistance counts letters added, dropped, changed, or swapped with a neighbour.
func editDistance(a, b []rune) int {
	var room [3 * 32]int
	width := len(b) + 1
	rows := slices.Grow(room[:0], 3*width)[:3*width]
	twoAbove, above, row := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range row {
		row[j] = j
	}
	for i := range a {
		twoAbove, above, row = above, row, twoAbove
		row[0] = i + 1
		for j := range b {
			changed := above[j]
			if a[i] != b[j] {
				changed++
			}
			row[j+1] = min(changed, row[j]+1, above[j+1]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], twoAbove[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
