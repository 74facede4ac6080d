package library

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAPatchLeadsThereAndBack(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for round := range 300 {
		var older []byte
		for range random.IntN(2000) {
			older = fmt.Appendf(older, "      \"name\": \"%d\",\n", random.IntN(1+round))
		}
		newer := older
		for range random.IntN(6) {
			at := random.IntN(len(newer) + 1)
			end := min(at+random.IntN(700), len(newer))
			newer = slices.Concat(newer[:at], bytes.Repeat([]byte("new"), random.IntN(99)), newer[end:])
		}
		p := diff(older, newer)
		there, thereErr := p.apply(older)
		back, backErr := p.reversed().apply(newer)
		if !bytes.Equal(there, newer) || !bytes.Equal(back, older) {
			t.Fatalf("round %d: %v, %v", round, thereErr, backErr)
		}
	}
	if _, err := diff([]byte("one two"), []byte("one six")).apply([]byte("one ten")); err == nil {
		t.Error("a patch was applied to another text")
	}
}
