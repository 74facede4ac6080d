package kit

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestAFittedLineGivesUpSizeThenTakesLinesAndOnlyThenIsCut(t *testing.T) {
	const name = "The Lamplighters of Lower Town"
	natural := Strong.font().Width(name)
	for _, c := range []struct {
		width        float32
		lines        int
		smaller, cut bool
	}{
		{natural + 1, 1, false, false},
		{natural * 0.98, 1, true, false},
		{natural * 0.6, 2, true, false},
		{natural * 0.25, 1, false, true},
	} {
		line := Strong.Line(name).Fitted(30)
		line.Resize(fyne.NewSize(c.width, 30))
		drawn := line.drawn()
		whole := strings.Join(drawn, " ") == name
		if len(drawn) != c.lines || line.fitSize < Strong.Size != c.smaller || line.Cut() != c.cut || whole == c.cut {
			t.Errorf("at %v it is %q in type of %v", c.width, drawn, line.fitSize)
		}
	}
}

func TestALineBreaksAfterAHyphenButNotAfterAMinus(t *testing.T) {
	font := Body.font()
	if got := font.Wrap("Ilse Navarro-Colley", font.Width("Ilse Navarro-Coll")); !slices.Equal(got, []string{"Ilse Navarro-", "Colley"}) {
		t.Errorf("a name breaks as %q", got)
	}
	if got := font.Wrap("Injured -1 die", font.Width("Injured -")+1); !slices.Equal(got, []string{"Injured", "-1 die"}) {
		t.Errorf("a penalty breaks as %q", got)
	}
}

func TestARatingIsNotLeftAloneOnALine(t *testing.T) {
	font := Body.font()
	got := font.Wrap("Teodor Amari: Hurt 1.", font.Width("Teodor Amari: Hurt "))
	if !slices.Equal(got, []string{"Teodor Amari:", "Hurt 1."}) {
		t.Errorf("it breaks as %q", got)
	}
}

func TestAnExcerptKeepsItsSizeAndEndsAtAWord(t *testing.T) {
	const words = "You notice what others overlook"
	line := Small.Line(words).Excerpt()
	line.Resize(fyne.NewSize(Small.font().Width(words)*0.95, 20))
	if drawn := line.drawn(); drawn[0] != "You notice what others…" || line.fitSize != Small.Size {
		t.Errorf("it is %q in type of %v", drawn, line.fitSize)
	}
}
