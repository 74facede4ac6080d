package text_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// Each is one extended grapheme cluster under Unicode's annex 29.
var characters = []string{"a", "e\u0301", "👩\u200d👩\u200d👧", "🇳🇴", "🇵🇱", "👍🏽", "1\ufe0f\u20e3", "\u1112\u1161\u11ab", "林", "\n"}

func TestKeysTakeWholeCharacters(t *testing.T) {
	var b text.Buffer
	b.Reset(strings.Join(characters, ""))
	for i := range characters {
		b.MoveTo(b.After(), false)
		if got, want := string(b.Letters()[:b.Caret()]), strings.Join(characters[:i+1], ""); got != want {
			t.Fatalf("Right passed %+q, want %+q", got, want)
		}
	}
	for i := range slices.Backward(characters) {
		b.DeleteTo(b.Before())
		if got, want := string(b.Letters()), strings.Join(characters[:i], ""); got != want {
			t.Fatalf("Backspace left %+q, want %+q", got, want)
		}
	}
	b.Reset(strings.Join(characters, ""))
	for i := range characters {
		b.DeleteTo(b.After())
		if got, want := string(b.Letters()), strings.Join(characters[i+1:], ""); got != want {
			t.Fatalf("Delete left %+q, want %+q", got, want)
		}
	}
}

func TestTheCaretNeverRestsInsideACharacter(t *testing.T) {
	var b text.Buffer
	b.Reset("a👍🏽b")
	b.MoveTo(2, false)
	if b.Caret() != 1 {
		t.Errorf("the caret is at %d", b.Caret())
	}
}

func TestUndoGoesBackAWordAtATime(t *testing.T) {
	var b text.Buffer
	for _, letter := range "Sea legs" {
		b.Replace(string(letter))
	}
	b.MoveTo(0, true)
	b.Replace("x")
	var seen []string
	for b.Undo() {
		seen = append(seen, string(b.Letters()))
	}
	for b.Redo() {
		seen = append(seen, string(b.Letters()))
	}
	if want := []string{"Sea legs", "Sea ", "", "Sea ", "Sea legs", "x"}; !slices.Equal(seen, want) {
		t.Errorf("passed through %q, want %q", seen, want)
	}
}
