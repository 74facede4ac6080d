package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/engine/file"
)

// open reads a file, and warns of what was left out or may have been misread.
func open(warnings io.Writer, path string) (game.File, error) {
	read, _, err := games.List.Open(path)
	if err != nil {
		return nil, err
	}
	for _, fault := range read.Warnings() {
		_, _ = fmt.Fprintf(warnings, "%s: warning: %v\n", path, fault) // a warning that cannot be written stops nothing
	}
	return read, nil
}

// charactersIn is [open] for a command that has nothing to do without characters.
func charactersIn(warnings io.Writer, path string) ([]game.Character, error) {
	read, err := open(warnings, path)
	if err != nil {
		return nil, err
	}
	characters := read.Characters()
	if len(characters) == 0 {
		return nil, fmt.Errorf("%s: there is no character in this %s file", path, read.Kind())
	}
	return characters, nil
}

func openGroup(cmd *cobra.Command, path string) (game.File, error) {
	group, err := open(cmd.ErrOrStderr(), path)
	if err == nil && group.Kind() != file.Group {
		err = fmt.Errorf("%s: this is a %s file, not a group", path, group.Kind())
	}
	return group, err
}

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
