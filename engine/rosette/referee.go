package rosette

import "github.com/tentfold/tentfold/engine"

// referee applies one table's rules, with the catalogue sorted once.
type referee struct {
	rules     Rules
	allowance Allowance
	lists     map[engine.Section]engine.Catalogue[Entry]
	outfitted bool
	advanced  bool
}

func newReferee(rules Rules) referee {
	r := referee{rules: rules, allowance: rules.Allowance(), lists: rules.book().bySection}
	if len(rules.Entries) > 0 {
		r.lists = bySection(rules.Catalogue())
	}
	return r
}

// of returns the referee for judging one character.
func (r referee) of(c Character) referee {
	r.outfitted, r.advanced = c.Outfitted || c.Advanced, c.Advanced
	return r
}

func bySection(catalogue engine.Catalogue[Entry]) map[engine.Section]engine.Catalogue[Entry] {
	lists := map[engine.Section]engine.Catalogue[Entry]{}
	for _, entry := range catalogue {
		section := entry.Kind.Section()
		lists[section] = append(lists[section], entry)
	}
	return lists
}

func (r referee) offered(section engine.Section) engine.Catalogue[Entry] {
	return engine.Where(r.lists[section], r.rules.Offered)
}
