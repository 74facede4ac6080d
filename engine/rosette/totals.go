package rosette

import (
	"iter"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

const (
	usualStressBoxes = 3
	usualSteps       = 5
	// mostTieUses keeps a home-made number to what a sheet can draw.
	mostTieUses = 9
)

// eachHeld yields the picks of several lists in turn. A pick is too large to copy into one list for the purpose.
func eachHeld(lists [][]Held) iter.Seq[*Held] {
	return func(yield func(*Held) bool) {
		for _, list := range lists {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// effectsOf yields each effect of one kind with the pick that has it.
func effectsOf(kind EffectKind, lists ...[]Held) iter.Seq2[*Held, Effect] {
	return func(yield func(*Held, Effect) bool) {
		for held := range eachHeld(lists) {
			for _, effect := range held.Entry.Effects {
				if effect.Kind == kind && !yield(held, effect) {
					return
				}
			}
		}
	}
}

// counted adds one to a base for each effect of a kind.
func counted(base int, all [][]Held, kind EffectKind) engine.Total {
	total := engine.Total{{Value: base}}
	for held := range effectsOf(kind, all...) {
		total = total.Plus(held.Name, 1)
	}
	return total
}

func tieUses(all [][]Held) engine.Total {
	total := engine.Total{{Value: 1}}
	for held, effect := range effectsOf(ExtraTieUses, all...) {
		uses := min(max(effect.Count, total.Sum()), mostTieUses)
		total = total.Plus(held.Name, uses-total.Sum())
	}
	return total
}

func steps(all [][]Held) int {
	var set []int
	for _, effect := range effectsOf(Steps, all...) {
		set = append(set, max(effect.Count, 0))
	}
	if len(set) == 0 {
		return usualSteps
	}
	return slices.Min(set)
}
