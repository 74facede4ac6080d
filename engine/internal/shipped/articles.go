package shipped

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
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
		return engine.Article{Entry: w.Entry, Shelf: shelf, Tag: tag, Body: parsePassages(w.Text), See: see}
	})
}

// parsePassages reads the markup of the shipped articles. Each line is a passage:
// "# " opens a subheading, "1. " a step and "- " a bullet. Then "*words*" is
// the lead, and "[name]" or "[words|name]" anywhere after it is a link.
func parsePassages(text string) (passages []engine.Passage) {
	link := regexp.MustCompile(`\[([^]|]+)\|?([^]]*)]`)
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		var passage engine.Passage
		opening, rest, _ := strings.Cut(line, " ")
		if form, ok := map[string]engine.PassageForm{"#": engine.Subheading, "1.": engine.NumberedStep, "-": engine.Bullet}[opening]; ok {
			passage.Form, line = form, rest
		}
		if rest, ok := strings.CutPrefix(line, "*"); ok {
			passage.Lead.Text, line, _ = strings.Cut(rest, "* ")
		}
		done := 0
		for _, at := range link.FindAllStringSubmatchIndex(line, -1) {
			words := line[at[2]:at[3]]
			name := cmp.Or(line[at[4]:at[5]], words)
			passage.Rest = append(passage.Rest, engine.Phrase{Text: line[done:at[0]]},
				engine.Phrase{Text: words, Link: engine.Topic{Name: name}})
			done = at[1]
		}
		passage.Rest = append(passage.Rest, engine.Phrase{Text: line[done:]})
		passages = append(passages, passage)
	}
	return passages
}
