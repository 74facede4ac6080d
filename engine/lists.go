package engine

import "slices"

// Older states share their slices with newer ones, so lists change only
// through these copying helpers.

// With returns a copy of list with items added at the end.
func With[S ~[]E, E any](list S, items ...E) S {
	return slices.Concat(list, S(items))
}

// Without returns a copy of list that lacks item i. An emptied list is nil, as
// it is when read back from a file.
func Without[S ~[]E, E any](list S, i int) S {
	return slices.Concat(list[:i], list[i+1:])
}

// Replaced returns a copy of list with item in place i.
func Replaced[S ~[]E, E any](list S, i int, item E) S {
	list = slices.Clone(list)
	list[i] = item
	return list
}

// Where returns the items of list that keep accepts, in order.
func Where[S ~[]E, E any](list S, keep func(E) bool) S {
	var kept S
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Map returns what change makes of each item of list.
func Map[E, F any](list []E, change func(E) F) []F {
	if len(list) == 0 {
		return nil
	}
	changed := make([]F, len(list))
	for i, item := range list {
		changed[i] = change(item)
	}
	return changed
}
