// Package shipped reads the lists that are embedded in the program.
package shipped

import (
	"fmt"
	"sync"

	"github.com/BurntSushi/toml"

	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/engine"
)

// List returns a function that decodes an embedded TOML file on first use.
// The files are part of the build, so a fault in one, a misspelt key
// included, is a bug and panics in the first test that reads it.
func List[T any](path string) func() T {
	return sync.OnceValue(func() T {
		var list T
		meta, err := toml.DecodeFS(assets.Catalogues, path, &list)
		if err != nil {
			panic(fmt.Sprintf("%s: %v", path, err))
		}
		if unknown := meta.Undecoded(); len(unknown) > 0 {
			panic(fmt.Sprintf("%s: unknown keys %v", path, unknown))
		}
		return list
	})
}

// Glossary is [List] for a file of terms.
func Glossary(path string) func() engine.Glossary {
	file := List[struct {
		Terms engine.Glossary `toml:"term"`
	}](path)
	return func() engine.Glossary { return file().Terms }
}
