package engine_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine"
)

func TestAWholeNumberIsReadFromAnyKeyboard(t *testing.T) {
	for text, want := range map[string]int{"25": 25, "２５": 25, "\u3000－２ ": -2, "− 2": -2, "＋３": 3} {
		if got, ok := engine.WholeNumber(text); !ok || got != want {
			t.Errorf("%q is %d (%v), want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "2.5", "lots", "99999999999999999999"} {
		if got, ok := engine.WholeNumber(text); ok || got != 0 {
			t.Errorf("%q is taken for %d", text, got)
		}
	}
}
