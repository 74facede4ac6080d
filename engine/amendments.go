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
