package form

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"golang.org/x/text/unicode/norm"
)

var (
	numberWords   = strings.Fields("zero one two three four five six seven eight nine ten")
	numberPattern = regexp.MustCompile(`^([+-]?\d{1,4})(?:[.,]0?)?(?: ?(?:xp|d|die|dice|points?))?$`)
)

// ParseNumber reads " 3 ", "+3", "three" or "3 XP". Nothing, or a dash, is 0.
func ParseNumber(text string) (int, bool) {
	if engine.Fold(text) == "" {
		return 0, true
	}
	if n := slices.Index(numberWords, engine.Fold(text)); n >= 0 {
		return n, true
	}
	plain := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(norm.NFKC.String(text))), "−", "-")
	found := numberPattern.FindStringSubmatch(plain)
	if found == nil {
		return 0, false
	}
	n, err := strconv.Atoi(found[1])
	return n, err == nil
}

// List splits a text at commas, semicolons and line breaks that lie outside brackets.
func List(text string) []string {
	depth := 0
	items := strings.Split(strings.Map(func(r rune) rune {
		switch {
		case r == '(' || r == '（':
			depth++
		case r == ')' || r == '）':
			depth = max(depth-1, 0)
		case depth == 0 && strings.ContainsRune(",;，；、", r):
			return '\n'
		}
		return r
	}, text), "\n")
	return engine.Where(engine.Map(items, strings.TrimSpace), func(item string) bool { return item != "" })
}

var (
	// asidePattern finds a mark that sets what is said of a name off from it.
	asidePattern = regexp.MustCompile(`\s*[(\[:,;=–—·]|\s+-|-\s`)
	// wordEndPattern finds each place where a name might end.
	wordEndPattern = regexp.MustCompile(`[ (\[:,;=–—·-]+`)
)

// SplitAside cuts "Allergy: cats" or "Allergy (cats)" in two.
func SplitAside(text string) (name, aside string) {
	text = engine.Narrow(text)
	for _, at := range asidePattern.FindAllStringIndex(text, 2) {
		if at[0] > 0 {
			return strings.TrimSpace(text[:at[0]]), bare(text[at[0]:])
		}
	}
	return text, ""
}

// bare takes the mark that sets an aside off, and any brackets, from round it.
func bare(aside string) string {
	aside = strings.TrimLeft(aside, " \t:,;=–—·-")
	for _, pair := range []string{"()", "[]"} {
		inner, opened := strings.CutPrefix(aside, pair[:1])
		inner = strings.TrimSuffix(inner, pair[1:])
		// In "(a) and (b)" the first bracket is not the last one's.
		closing := strings.Index(inner, pair[1:])
		if opened && (closing < 0 || strings.Contains(inner[:closing], pair[:1])) {
			return strings.TrimSpace(inner)
		}
	}
	return strings.TrimSpace(aside)
}

// ParsePick reads an entry's name with its answers. An unknown name is kept as typed, and has no key.
func ParsePick[E engine.Listed](catalogue engine.Catalogue[E], text string) engine.Pick {
	// No name is this long, and a pasted page would otherwise be tried at every word.
	const longestName = 200
	text = strings.Join(strings.Fields(engine.Narrow(text)), " ")
	name, aside := SplitAside(text)
	// Some names have brackets of their own: "Dwarf: royal" is "Dwarf (Royal)".
	for _, whole := range []string{text, strings.TrimSuffix(text, "."), name + " (" + aside + ")"} {
		if entry, ok := catalogue.Named(whole); ok {
			return entry.Listing().Pick()
		}
	}
	for _, at := range slices.Backward(wordEndPattern.FindAllStringIndex(text[:min(len(text), longestName)], -1)) {
		found, ok := catalogue.Named(text[:at[0]])
		// Without a mark between them, more words are an answer only if the entry asks for one: "Luck of the Devil" is not Luck.
		rest := text[at[0]:]
		mark := asidePattern.FindStringIndex(rest)
		if entry := found.Listing(); ok && (len(entry.Questions) > 0 || mark != nil && mark[0] == 0) {
			return answered(entry, bare(rest))
		}
	}
	return engine.Pick{Name: name, Choice: aside}
}

func answered(entry engine.Entry, answers string) engine.Pick {
	if first, second, two := strings.Cut(answers, ";"); two && len(entry.Questions) > 1 {
		return entry.Pick(strings.TrimSpace(first), strings.TrimSpace(second))
	}
	return entry.Pick(answers)
}

// PickText is what a row for an entry now says, with the second field of a [page.PickLine], if either has changed.
func (f *Form) PickText(row page.FieldName) (text string, changed bool) {
	choice := row.Part(page.ChoicePart)
	text, answer := f.Value(row), bare(engine.Narrow(f.Value(choice)))
	switch name, aside := SplitAside(text); {
	case text == "":
		text = f.Value(choice)
	case answer == "" || engine.SameName(aside, answer):
	case aside == "":
		text = name + " (" + answer + ")"
	default:
		text = name + " (" + aside + "; " + answer + ")"
	}
	return text, f.Take(row, choice)
}

// Choices lists entries by name for a field, once for each answer where only some are allowed.
func Choices[E engine.Listed](entries []E) (names []string) {
	for _, listed := range entries {
		entry := listed.Listing()
		if len(entry.Questions) == 0 || len(entry.Questions[0].Options) == 0 {
			names = append(names, entry.Name)
			continue
		}
		for _, option := range entry.Questions[0].Options {
			names = append(names, entry.Pick(option).Label())
		}
	}
	return Sorted(names)
}

// Sorted puts a field's choices in alphabetical order, once each.
func Sorted(names []string) []string {
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(engine.Fold(a), engine.Fold(b)) })
	return slices.Compact(names)
}
