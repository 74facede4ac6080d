package web

import "github.com/tentfold/tentfold/engine"

// rulesSearch is a look into the rules reference.
type rulesSearch struct {
	Query string
	Found []article
}

type article struct {
	Name, Tag, Summary, Note string
	Passages                 []passage
	Terms                    engine.Glossary
}

type passage struct {
	Heading bool
	// Step is its number, if it is one of a run of steps.
	Step   int
	Bullet bool
	Lead   string
	Rest   []engine.Phrase
}

func (s *Server) searchRules(l look, query string) rulesSearch {
	const mostFound, longestQuery = 6, 80
	s.drawing.mu.Lock()
	defer s.drawing.mu.Unlock()
	query = cut(query, longestQuery)
	found := l.compendium().Search(query)
	return rulesSearch{query, engine.Map(found[:min(len(found), mostFound)], func(a engine.Article) article {
		step := 0
		return article{a.Name, a.Tag, a.Summary, a.Note, engine.Map(a.Body, func(p engine.Passage) passage {
			step++
			if p.Form != engine.NumberedStep {
				step = 0
			}
			return passage{p.Form == engine.Subheading, step, p.Form == engine.Bullet, p.Lead.Text, p.Rest}
		}), a.Terms}
	})}
}
