package kit

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// leastFitted is the smallest type that a line gives way to.
const leastFitted = 11

// Fitted gives a line a set height. When it lacks room it takes smaller type, and then
// as many lines as that height holds, before it ends in an ellipsis.
func (t *Text) Fitted(height float32) *Text {
	t.fitHeight = height
	return t
}

// Fitted is [Text.Fitted] for the label.
func (b *Button) Fitted() *Button {
	b.label.Fitted(b.least - 2)
	return b
}

// fittedLeading is the distance between the lines of a fitted text, which are set close.
func fittedLeading(size float32) float32 { return ceil(size * 1.15) }

// fitInto chooses the largest type at which the words fit the width without being split.
func (t *Text) fitInto(width float32) {
	words := text.Truncate(text.Plain(t.text, ' '), 400)
	t.fitSize, t.lines, t.shortened = t.kind.Size, []string{words}, false
	if t.kind.font().Width(words) <= width {
		return
	}
	most := 1
	for size := t.kind.Size; size >= leastFitted && width >= t.kind.Size; size -= 0.5 {
		t.fitSize, t.lines = size, t.kind.Sized(size).font().Wrap(words, width)
		most = max(int(t.fitHeight/fittedLeading(size)), 1)
		if len(t.lines) <= most && slices.Equal(strings.Fields(strings.Join(t.lines, " ")), strings.Fields(words)) {
			return
		}
	}
	last := min(most, len(t.lines)) - 1
	rest := strings.Join(t.lines[last:], " ")
	t.lines = append(t.lines[:last], t.kind.Sized(t.fitSize).font().Shorten(rest, width))
	t.shortened = t.lines[last] != rest
}
