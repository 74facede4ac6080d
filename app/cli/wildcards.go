package cli

import (
	"os"
	"path/filepath"
	"strings"
)

// expand turns *.tentfold into the files that it matches, since no shell on Windows does.
// A real file's name, and a pattern that matches nothing, stay as they are.
func expand(paths []string) (expanded []string) {
	for _, path := range paths {
		matches := []string{path}
		if _, err := os.Lstat(path); err != nil && strings.ContainsAny(path, "*?") {
			// A bracket is an ordinary letter in a Windows name.
			if found, _ := filepath.Glob(strings.ReplaceAll(path, "[", "[[]")); len(found) > 0 {
				matches = found
			}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}
