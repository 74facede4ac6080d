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
	return c.first(func(entry Entry) bool { return entry.Called(name) })
}

// Find returns the entry that a pick stands for: by its key, or else by its name.
func (c Catalogue[E]) Find(pick Pick) (E, bool) {
	if entry, ok := c.Keyed(pick.Key); ok {
		return entry, true
	}
	return c.Named(pick.Name)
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
	mend := "Keep it as your own, or pick another."
	if nearest := Nearest(pick.Name, Map(c, func(e E) string { return e.Listing().Name })); nearest != "" {
		mend = fmt.Sprintf("Did you mean “%s”? If not, it stays as typed.", nearest)
	}
	return Problem{
		Severity: Warning,
		Where:    where,
		Rule:     Rule("unknown:" + Fold(pick.Name)),
		Why:      fmt.Sprintf("“%s” is not a known %s.", pick.Name, noun),
		Mend:     mend,
	}
}

// Amendments are one table's changes to a printed catalogue.
type Amendments[E Listed] struct {
	// Entries are added, or stand in for the printed entry with the same key.
	Entries []E `json:"entries,omitempty"`
	// Hidden entries are no longer offered, but stay with whoever has them.
	Hidden []Key `json:"hidden,omitempty"`
}

// Over returns the printed catalogue as amended, hidden entries included.
func (a Amendments[E]) Over(printed Catalogue[E]) Catalogue[E] {
	if len(a.Entries) == 0 {
		return printed
	}
	amended := slices.Clone(printed)
	for _, entry := range a.Entries {
		amended = put(amended, entry)
	}
	return amended
}

// Hides reports whether the table has withdrawn an entry.
func (a Amendments[E]) Hides(key Key) bool { return slices.Contains(a.Hidden, key) }

// Putting returns the amendments with an entry added, or replacing its earlier version.
func (a Amendments[E]) Putting(entry E) Amendments[E] {
	a.Entries = put(slices.Clone(a.Entries), entry)
	return a
}

// Offered returns the entries of a catalogue that the table has not withdrawn.
func (a Amendments[E]) Offered(entries Catalogue[E]) Catalogue[E] {
	return Where(entries, func(e E) bool { return !a.Hides(e.Listing().Key) })
}

// Hiding returns the amendments with an entry withdrawn, or offered again.
func (a Amendments[E]) Hiding(key Key, hidden bool) Amendments[E] {
	if a.Hidden = Where(a.Hidden, func(k Key) bool { return k != key }); hidden {
		a.Hidden = With(a.Hidden, key)
	}
	return a
}

// Dropping returns the amendments without the table's own version of an entry.
func (a Amendments[E]) Dropping(key Key) Amendments[E] {
	a.Entries = Where(a.Entries, func(e E) bool { return e.Listing().Key != key })
	return a
}

// Adopting returns the amendments with those of another table's home-made entries that they lack.
func (a Amendments[E]) Adopting(other Amendments[E]) Amendments[E] {
	for _, entry := range other.Entries {
		listing := entry.Listing()
		_, held := Catalogue[E](a.Entries).Keyed(listing.Key)
		if listing.Key == "" {
			_, held = Catalogue[E](a.Entries).Named(listing.Name)
		}
		if !held && (listing.Homemade || listing.Key == "") {
			a = a.Putting(entry)
		}
	}
	return a
}

func put[E Listed](owned []E, entry E) []E {
	key := entry.Listing().Key
	if i := slices.IndexFunc(owned, func(e E) bool { return key != "" && e.Listing().Key == key }); i >= 0 {
		owned[i] = entry
		return owned
	}
	return append(owned, entry)
}
