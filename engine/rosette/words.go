package rosette

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// parseWord reads one of a closed list of words from a file, whatever its
// letter case, spaces and hyphens. Blank text is the same as none.
func parseWord[W ~string](into *W, text []byte, noun string, allowed ...W) error {
	squeezed := func(word string) string { return strings.ReplaceAll(engine.Fold(word), " ", "") }
	if engine.Blank(string(text)) {
		*into = ""
		return nil
	}
	for _, word := range allowed {
		if squeezed(string(word)) == squeezed(string(text)) {
			*into = word
			return nil
		}
	}
	words := engine.Map(allowed, func(word W) string { return string(word) })
	return fmt.Errorf("“%s” is not %s: use %s", text, noun, engine.Series(words, "or"))
}

// capitalised starts one of this package's own words with a capital.
func capitalised[W ~string](word W) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(string(word[:1])) + string(word[1:])
}
