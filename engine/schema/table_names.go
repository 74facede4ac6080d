package schema

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// answersTo reports whether a typed name is someone's whole name, or one word of it.
func answersTo(name, typed string) bool {
	return engine.SameName(name, typed) || engine.HasName(strings.Fields(name), typed)
}

// bareName is a name as it is compared: folded, and without a leading article.
func bareName(name string) string {
	name = engine.Fold(name)
	if first, rest, _ := strings.Cut(name, " "); rest != "" && slices.Contains([]string{"the", "a", "an"}, first) {
		return rest
	}
	return name
}

var titles = strings.Fields("lord lady sir dame king queen prince princess duke duchess baron baroness countess captain sergeant " +
	"aunt uncle mr mrs ms dr doctor professor")

// untitledName is a bare name without its title, such as Lord, and reports whether it had one.
func untitledName(name string) (string, bool) {
	name = bareName(name)
	if first, rest, _ := strings.Cut(name, " "); rest != "" && slices.Contains(titles, strings.TrimSuffix(first, ".")) {
		return rest, true
	}
	return name, false
}

// samePerson lets one of two names leave off the title: Vane is Lord Vane, but Lady Vane is not.
func samePerson(a, b string) bool {
	first, firstTitled := untitledName(a)
	second, secondTitled := untitledName(b)
	return bareName(a) == bareName(b) || first == second && firstTitled != secondTitled
}

// properName reports whether a name has two or three words, each with a capital.
func properName(name string) bool {
	parts := strings.Fields(name)
	small := func(word string) bool { return engine.Capitalised(word) != word }
	return len(parts) > 1 && len(parts) < 4 && !slices.ContainsFunc(parts, small)
}
