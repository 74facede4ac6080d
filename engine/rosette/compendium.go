package rosette

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var articles = shipped.Articles("rosette/reference.toml", Terms)

// Opening returns the first part of a procedure or term, which the handout prints too.
func Opening(name string) []engine.Passage {
	return articles()[articles().Find(engine.Topic{Name: name})].Opening()
}

// Compendium is the rules reference for a group.
func Compendium(g Group) engine.Compendium {
	return slices.Concat(articles(), g.Rules.listed().Noting(Rules{}.listed())).Knowing(Everyday())
}

func (r Rules) listed() engine.Compendium {
	all := r.Catalogue()
	return engine.Map(all, func(e Entry) engine.Article {
		tag, section := e.Tag(), e.Kind.Section()
		if e.Setting != Core {
			tag += "  ·  " + e.Setting.Title()
		}
		a := Terms().Article(e.Entry, engine.Shelf(section), tag, r.Offered(e), string(section))
		for _, opposed := range e.Opposes {
			if trait, ok := all.Keyed(opposed.Trait); ok {
				a.See = append(a.See, trait.Topic())
			}
		}
		return a
	})
}

var terms = shipped.Glossary("rosette/terms.toml")

// Terms explains the game's own words.
func Terms() engine.Glossary { return terms() }

var everyday = shipped.List[engine.Everyday]("rosette/everyday.toml")

// Everyday is what people call things before they learn the game's words.
func Everyday() engine.Everyday { return everyday() }
