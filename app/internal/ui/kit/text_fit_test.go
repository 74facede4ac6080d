package kit

import (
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
