package engine

import (
	"math/rand/v2"
	"testing"
)

func TestTheShortCutFoldsAsTheFullRuleDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for letter := range rune(128) {
		for range 20 {
			name := make([]rune, random.IntN(7))
			for i := range name {
				name[i] = []rune{letter, letter, ' ', '-', 'Q', 'e'}[random.IntN(6)]
			}
			if got, want := Fold(string(name)), foldAny(string(name)); got != want {
				t.Fatalf("%q folds to %q, not %q", string(name), got, want)
			}
		}
	}
}
