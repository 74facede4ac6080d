package rosette

import (
	"slices"
	"strings"
	"sync"

	"github.com/tentfold/tentfold/engine"
)

// pickSections are the parts of the sheet that are filled from the catalogue.
var pickSections = []engine.Section{SectionTraits, SectionResources, SectionSetbacks, SectionEdges}

// Picks returns the rows of the Traits, Resources, Setbacks or Edges section.
func (c Character) Picks(section engine.Section) []engine.Pick {
	switch section {
	case SectionTraits:
		return engine.Map(c.Traits, func(t Trait) engine.Pick { return t.Pick })
	case SectionResources:
		return engine.Map(c.Resources, func(r Resource) engine.Pick { return r.Pick })
	case SectionSetbacks:
		return engine.Map(c.Setbacks, func(s Setback) engine.Pick { return s.Pick })
	case SectionEdges:
		return engine.Map(c.Edges, func(e Edge) engine.Pick { return e.Pick })
	}
	return nil
}

// Taking returns the character with a pick added to a section, legal or not.
func (c Character) Taking(section engine.Section, pick engine.Pick) Character {
	switch section {
	case SectionTraits:
		c.Traits = engine.With(c.Traits, Trait{Pick: pick})
	case SectionResources:
		c.Resources = engine.With(c.Resources, Resource{Pick: pick})
	case SectionSetbacks:
		c.Setbacks = engine.With(c.Setbacks, Setback{Pick: pick})
	case SectionEdges:
		c.Edges = engine.With(c.Edges, Edge{Pick: pick})
	}
	return c
}

// Replacing returns the character with another pick in one row of a section, if there is such a row.
func (c Character) Replacing(section engine.Section, row int, pick engine.Pick) Character {
	if row < 0 || row >= len(c.Picks(section)) {
		return c
	}
	switch section {
	case SectionTraits:
		c.Traits = engine.Replaced(c.Traits, row, Trait{pick})
	case SectionResources:
		c.Resources = engine.Edited(c.Resources, row, func(r *Resource) { r.Pick = pick })
	case SectionSetbacks:
		c.Setbacks = engine.Replaced(c.Setbacks, row, Setback{pick})
	case SectionEdges:
		c.Edges = engine.Replaced(c.Edges, row, Edge{pick})
	}
	return c
}

// Dropping returns the character without one row of a section of picks, if there is such a row.
func (c Character) Dropping(section engine.Section, row int) Character {
	if row < 0 || row >= len(c.Picks(section)) {
		return c
	}
	switch section {
	case SectionTraits:
		c.Traits = engine.Without(c.Traits, row)
	case SectionResources:
		c.Resources = engine.Without(c.Resources, row)
	case SectionSetbacks:
		c.Setbacks = engine.Without(c.Setbacks, row)
	case SectionEdges:
		c.Edges = engine.Without(c.Edges, row)
	}
	return c
}

// Resolve tidies a character that was read from a file: known picks get their
// keys and proper spelling, and stray space goes. Nothing is dropped.
func Resolve(rules Rules, c Character) Character {
	trim := strings.TrimSpace
	c.Name, c.Player, c.Appearance = trim(c.Name), trim(c.Player), trim(c.Appearance)
	c.Agreed = slices.Concat(c.Agreed)
	c.Skills = engine.AllEdited(c.Skills, func(s *Skill) { s.Name = trim(s.Name) })
	c.Quirks = engine.AllEdited(c.Quirks, func(q *Quirk) { q.Name = trim(q.Name) })
	c.Ties = engine.AllEdited(c.Ties, func(t *Tie) { t.With, t.Bond = trim(t.With), trim(t.Bond) })
	c.Secrets = engine.AllEdited(c.Secrets, func(s *Secret) {
		s.Question, s.KnownBy, s.Answer = trim(s.Question), trim(s.KnownBy), trim(s.Answer)
	})

	r := newReferee(rules)
	lookUp := r.lookUp(SectionTraits, len(c.Traits))
	c.Traits = engine.AllEdited(c.Traits, func(t *Trait) { t.Pick = lookUp(t.Pick).Pick })
	traits := r.holdings(c, SectionTraits)
	options := sync.OnceValue(func() []string { return costOptions(traits) })
	for held := range effectsOf(UseCost, traits) {
		for _, option := range options() {
			if engine.SameName(option, held.Choice) {
				c.Traits[held.Row].Choice = option
			}
		}
	}
	lookUp = r.lookUp(SectionResources, len(c.Resources))
	c.Resources = engine.AllEdited(c.Resources, func(s *Resource) { s.Pick = lookUp(s.Pick).Pick })
	lookUp = r.lookUp(SectionSetbacks, len(c.Setbacks))
	c.Setbacks = engine.AllEdited(c.Setbacks, func(s *Setback) { s.Pick = lookUp(s.Pick).Pick })
	lookUp = r.lookUp(SectionEdges, len(c.Edges))
	c.Edges = engine.AllEdited(c.Edges, func(e *Edge) { e.Pick = lookUp(e.Pick).Pick })
	return c
}
