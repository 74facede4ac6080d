package rosette

import "strings"

// capitalised starts one of this package's own words with a capital.
func capitalised[W ~string](word W) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(string(word[:1])) + string(word[1:])
}
