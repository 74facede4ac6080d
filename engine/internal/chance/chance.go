// Package chance draws from lists, with the generator that a caller hands in.
package chance

import (
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Shuffled returns a copy of list in a random order.
func Shuffled[S ~[]E, E any](random *rand.Rand, list S) S {
	list = slices.Clone(list)
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// Fresh picks one of the ideas: one that is not taken, while any is left.
func Fresh(random *rand.Rand, ideas, taken []string) string {
	ideas = Shuffled(random, ideas)
	return ideas[max(0, slices.IndexFunc(ideas, func(idea string) bool { return !engine.HasName(taken, idea) }))]
}
