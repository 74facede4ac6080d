// Package concept is what both games' invented characters have in common. A concept is a kind of person, with the
// entries that suit them. It only orders the choices: the rules still say which of them may be taken.
package concept

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/chance"
)

// Wish is an entry that suits a concept. It is written "key", or "key: answer" with the answer to its first question.
type Wish struct {
	Key    engine.Key
	Answer string
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (w *Wish) UnmarshalText(text []byte) error {
	key, answer, _ := strings.Cut(string(text), ": ")
	w.Key, w.Answer = engine.Key(key), answer
	return nil
}

// Wishes run from the most wanted to the least.
type Wishes []Wish

// Rank is the place of the first wish for any of the keys, or for none, the place after the last.
func (all Wishes) Rank(keys ...engine.Key) int {
	if i := slices.IndexFunc(all, func(w Wish) bool { return slices.Contains(keys, w.Key) }); i >= 0 {
		return i
	}
	return len(all)
}

// Has reports whether any of the keys is wished for.
func (all Wishes) Has(keys ...engine.Key) bool { return all.Rank(keys...) < len(all) }

// Answer is the one that is wished for, or "".
func (all Wishes) Answer(keys ...engine.Key) string {
	if !all.Has(keys...) {
		return ""
	}
	return all[all.Rank(keys...)].Answer
}

// Varied keeps the first few in their places and shuffles the rest, so that two characters of one concept differ.
func Varied[S ~[]E, E any](random *rand.Rand, list S, kept int) S {
	kept = min(kept, len(list))
	return slices.Concat(list[:kept], chance.Shuffled(random, list[kept:]))
}

// Ranked returns a list with its lowest ranks first, and its equals in a random order.
func Ranked[S ~[]E, E any](random *rand.Rand, list S, rank func(E) int) S {
	type ranked struct {
		item E
		rank int
	}
	all := engine.Map(chance.Shuffled(random, list), func(item E) ranked { return ranked{item, rank(item)} })
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	return engine.Map(all, func(r ranked) E { return r.item })
}

// Uses counts the texts that hold a phrase.
func Uses(texts []string, phrase string) int {
	return engine.CountOf(texts, func(text string) bool { return strings.Contains(text, phrase) })
}

// Line is a character in one sentence: a role, and what drives them. It differs from the others' while it can.
func Line(random *rand.Rand, role string, drives, others []string) string {
	line := func(drive string) string { return role + " " + drive + "." }
	return line(Ranked(random, drives, func(drive string) int {
		return Uses(others, line(drive))*len(others) + Uses(others, drive)
	})[0])
}

// Name picks a name that is not taken. Once the ideas run out, it joins the first word of one to the rest of another.
func Name(random *rand.Rand, ideas, taken []string) string {
	name := chance.Fresh(random, ideas, taken)
	if !engine.HasName(taken, name) {
		return name
	}
	for _, family := range chance.Shuffled(random, ideas) {
		_, last, _ := strings.Cut(family, " ")
		for _, given := range chance.Shuffled(random, ideas) {
			first, _, _ := strings.Cut(given, " ")
			if joined := first + " " + last; !engine.HasName(taken, joined) {
				return joined
			}
		}
	}
	return name
}

// Generators gives each of n characters chance of its own, so that a larger party starts with the same people as a smaller.
func Generators(random *rand.Rand, n int) []*rand.Rand {
	seed := random.Uint64()
	all := make([]*rand.Rand, n)
	for i := range all {
		all[i] = rand.New(rand.NewPCG(seed, uint64(i)))
	}
	return all
}
