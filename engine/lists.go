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

// Edited returns a copy of list with a change made to item i.
func Edited[S ~[]E, E any](list S, i int, change func(*E)) S {
	list = slices.Clone(list)
	change(&list[i])
	return list
}

// AllEdited returns a copy of list with a change made to every item.
func AllEdited[S ~[]E, E any](list S, change func(*E)) S {
	list = With(list)
	for i := range list {
		change(&list[i])
	}
	return list
}

// Put is [Replaced], or for a place below 0 [With].
func Put[S ~[]E, E any](list S, i int, item E) S {
	if i < 0 {
		return With(list, item)
	}
	return Replaced(list, i, item)
}

// Including returns list with item at its end, unless it has it already.
func Including[S ~[]E, E comparable](list S, item E) S {
	if slices.Contains(list, item) {
		return list
	}
	return With(list, item)
}

// Except returns a copy of list with every item that equals this one left out.
func Except[S ~[]E, E comparable](list S, item E) S {
	return Where(list, func(other E) bool { return other != item })
}

// Marked returns a copy of list that has item once, at its end, or not at all.
func Marked[S ~[]E, E comparable](list S, item E, in bool) S {
	if in {
		return With(Except(list, item), item)
	}
	return Except(list, item)
}

// First returns the first item of list that match accepts.
func First[E any](list []E, match func(E) bool) (item E, found bool) {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i], true
	}
	return item, false
}

// FlatMap joins the lists that expand makes of each item of list.
func FlatMap[S ~[]F, E, F any](list []E, expand func(E) S) (all S) {
	for _, item := range list {
		all = append(all, expand(item)...)
	}
	return all
}

// CountOf counts the items of list that match accepts.
func CountOf[E any](list []E, match func(E) bool) (n int) {
	for _, item := range list {
		if match(item) {
			n++
		}
	}
	return n
}

// Sum adds up what value gives for each item of list.
func Sum[E any](list []E, value func(E) int) (sum int) {
	for _, item := range list {
		sum += value(item)
	}
	return sum
}
