package engine

import "slices"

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
	return put(slices.Clone(printed), a.Entries...)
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
	hidden := map[Key]bool{}
	for _, key := range a.Hidden {
		hidden[key] = true
	}
	return Where(entries, func(e E) bool { return !hidden[e.Listing().Key] })
}

// Hiding returns the amendments with an entry withdrawn, or offered again.
func (a Amendments[E]) Hiding(key Key, hidden bool) Amendments[E] {
	a.Hidden = Marked(a.Hidden, key, hidden)
	return a
}

// Dropping returns the amendments without the table's own version of an entry.
func (a Amendments[E]) Dropping(key Key) Amendments[E] {
	a.Entries = Where(a.Entries, func(e E) bool { return e.Listing().Key != key })
	return a
}

// Adopting returns the amendments with those of another table's home-made entries that they lack.
func (a Amendments[E]) Adopting(other Amendments[E]) Amendments[E] {
	keys, names := map[Key]bool{}, map[string]bool{}
	note := func(listing Entry) {
		keys[listing.Key], names[Fold(listing.Name)] = true, true
		for _, alias := range listing.Aliases {
			names[Fold(alias)] = true
		}
	}
	for _, entry := range a.Entries {
		note(entry.Listing())
	}
	adopted := Where(other.Entries, func(entry E) bool {
		listing := entry.Listing()
		lacking := listing.Key == "" && !names[Fold(listing.Name)] || listing.Key != "" && listing.Homemade && !keys[listing.Key]
		if lacking {
			note(listing)
		}
		return lacking
	})
	if len(adopted) > 0 {
		a.Entries = With(a.Entries, adopted...)
	}
	return a
}

// put adds each entry to a list of the caller's own, or sets it in place of the one with its key.
func put[E Listed](owned []E, entries ...E) []E {
	places := make(map[Key]int, len(owned)+len(entries))
	for i := range slices.Backward(owned) {
		places[owned[i].Listing().Key] = i
	}
	for _, entry := range entries {
		key := entry.Listing().Key
		if i, ok := places[key]; ok && key != "" {
			owned[i] = entry
		} else {
			places[key], owned = len(owned), append(owned, entry)
		}
	}
	return owned
}
