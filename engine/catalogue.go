package engine

import (
	"fmt"
	"slices"
)

// Catalogue is a list of entries in book order.
type Catalogue[E Listed] []E

// Keyed returns the entry with the given key.
func (c Catalogue[E]) Keyed(key Key) (E, bool) {
	return c.first(func(entry Entry) bool { return key != "" && entry.Key == key })
}

// Named returns the first entry that goes by the given name.
func (c Catalogue[E]) Named(name string) (E, bool) {
	if entry, ok := c.first(func(entry Entry) bool { return entry.Name == name }); ok {
		return entry, true
	}
	folded := Fold(name)
	spells := func(spelling string) bool { return Fold(spelling) == folded }
	return c.first(func(entry Entry) bool { return spells(entry.Name) || slices.ContainsFunc(entry.Aliases, spells) })
}

// Find returns the entry that a pick stands for: by its key, or else by its name.
func (c Catalogue[E]) Find(pick Pick) (E, bool) {
	if entry, ok := c.Keyed(pick.Key); ok {
		return entry, true
	}
	return c.Named(pick.Name)
}

// Finder returns [Catalogue.Find] for a caller with the given number of picks to find. For many, it indexes the catalogue first.
func (c Catalogue[E]) Finder(picks int) func(Pick) (E, bool) {
	const worthIndexing = 24
	if picks < worthIndexing {
		return c.Find
	}
	keys, names, spellings := map[Key]int{}, map[string]int{}, map[string]int{}
	for i := range slices.Backward(c) {
		entry := c[i].Listing()
		keys[entry.Key], names[entry.Name], spellings[Fold(entry.Name)] = i, i, i
		for _, alias := range entry.Aliases {
			spellings[Fold(alias)] = i
		}
	}
	delete(keys, "")
	return func(pick Pick) (entry E, ok bool) {
		i, ok := keys[pick.Key]
		if !ok {
			i, ok = names[pick.Name]
		}
		if !ok {
			i, ok = spellings[Fold(pick.Name)]
		}
		if ok {
			entry = c[i]
		}
		return entry, ok
	}
}

// Nearest returns the entry whose name is the fewest edits from a misspelt one.
func (c Catalogue[E]) Nearest(name string) (E, bool) {
	return c.Named(Nearest(name, Map(c, func(e E) string { return e.Listing().Name })))
}

func (c Catalogue[E]) first(match func(Entry) bool) (entry E, ok bool) {
	for i := range c {
		if match(c[i].Listing()) {
			return c[i], true
		}
	}
	return entry, false
}

// Resolve returns the pick with its entry's key and present name, and its
// answers spelled as their options are. An unknown pick is returned as it is.
func (c Catalogue[E]) Resolve(pick Pick) Pick {
	found, ok := c.Find(pick)
	if !ok {
		return pick
	}
	entry := found.Listing()
	pick.Key, pick.Name = entry.Key, entry.Name
	for i, question := range entry.Questions {
		for _, option := range question.Options {
			if SameName(option, pick.Answer(i)) {
				pick = pick.Answering(i, option)
			}
		}
	}
	return pick
}

// Unknown is the warning for a pick that is not in the catalogue; noun says
// what it was meant to be.
func (c Catalogue[E]) Unknown(where Section, noun string, pick Pick) Problem {
	mend := fmt.Sprintf("Keep “%s” as your own, or pick another %s.", pick.Name, noun)
	var slip Slip
	if nearest, ok := c.Nearest(pick.Name); ok {
		slip = Slip{Typed: pick.Name, Meant: nearest.Listing().Pick()}
		mend = fmt.Sprintf("Did you mean “%s”? If not, “%s” stays as typed.", slip.Meant.Name, pick.Name)
	}
	return Problem{
		Severity: Warning,
		Where:    where,
		Rule:     Rule("unknown:" + Fold(pick.Name)),
		Why:      fmt.Sprintf("“%s” is not a known %s.", pick.Name, noun),
		Mend:     mend,
		Slip:     slip,
	}
}
