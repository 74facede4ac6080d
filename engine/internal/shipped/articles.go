package shipped

import (
	"cmp"
	"slices"
	"sync"

	"github.com/tentfold/tentfold/engine"
)

// written is an article as its file has it.
type written struct {
	engine.Entry
	Text string   `toml:"text"`
	See  []string `toml:"see"`
}

// Articles is [List] for a game's procedures and terms. Every term of the
// glossary is an article, which the file may add to under the same name.
func Articles(path string, glossary func() engine.Glossary) func() engine.Compendium {
	file := List[struct {
		Procedures []written `toml:"procedure"`
		Terms      []written `toml:"term"`
	}](path)
	return sync.OnceValue(func() engine.Compendium {
		terms := slices.Clone(file().Terms)
		for _, short := range glossary() {
			short.Key = ""
			if i := slices.IndexFunc(terms, func(w written) bool { return w.Name == short.Name }); i >= 0 {
				short.Aliases = slices.Concat(short.Aliases, terms[i].Aliases)
				terms[i].Entry = short
			} else {
				terms = append(terms, written{Entry: short})
			}
		}
		slices.SortFunc(terms, func(a, b written) int { return cmp.Compare(a.Name, b.Name) })
		return slices.Clip(slices.Concat(shelve(file().Procedures, engine.Procedures, "Procedure"), shelve(terms, engine.Terms, "Term")))
	})
}

func shelve(articles []written, shelf engine.Shelf, tag string) engine.Compendium {
	return engine.Map(articles, func(w written) engine.Article {
		see := engine.Map(w.See, func(name string) engine.Topic { return engine.Topic{Name: name} })
		return engine.Article{Entry: w.Entry, Shelf: shelf, Tag: tag, Body: engine.ParsePassages(w.Text), See: see}
	})
}
