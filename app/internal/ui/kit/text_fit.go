package kit

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// leastFitted is the smallest type that a line gives way to.
const leastFitted = 11

// Fitted gives a line a set height. When it lacks room it may take as many lines of smaller type as that height holds.
func (t *Text) Fitted(height float32) *Text {
	t.fitHeight = height
	return t
}

// Fitted is [Text.Fitted] for the label.
func (b *Button) Fitted() *Button {
	b.label.Fitted(b.least - 2)
	return b
}

// Excerpt marks a line that gives only the start of what is shown whole beside it. It keeps its size, and ends at a word.
func (t *Text) Excerpt() *Text {
	t.excerpt = true
	return t
}

func toWholeWords(shortened string) string {
	if i := strings.LastIndex(shortened, " "); i > 0 && strings.HasSuffix(shortened, "…") {
		return strings.TrimRight(shortened[:i], ",.;:") + "…"
	}
	return shortened
}

// fittedLeading is the distance between the lines of a fitted text, which are set close.
func fittedLeading(size float32) float32 { return ceil(size * 1.15) }

// pieces are the parts of a text that should each stay on one line.
func pieces(words string) []string { return strings.Fields(strings.ReplaceAll(words, "-", "- ")) }

// fitInto sets a line in the largest type that shows its words whole. If none does, it is shortened.
func (t *Text) fitInto(width float32) {
	words := text.Truncate(text.Plain(t.text, ' '), 400)
	t.fitSize, t.lines, t.shortened = t.kind.Size, []string{words}, false
	natural := t.kind.font().Width(words)
	if natural <= width {
		return
	}
	if t.excerpt {
		t.lines = []string{toWholeWords(t.kind.font().Shorten(words, width))}
		return
	}
	least := max(leastFitted, t.kind.Size*0.8)
	if t.fitHeight > 0 {
		least = leastFitted
	}
	for size := t.kind.Size - 0.5; size >= least && width >= size; size -= 0.5 {
		lines, most := []string{words}, int(t.fitHeight/fittedLeading(size))
		if natural*size/t.kind.Size > width {
			if most < 2 {
				continue
			}
			lines = t.kind.Sized(size).font().Wrap(words, width)
			if len(lines) > most || !slices.Equal(pieces(strings.Join(lines, " ")), pieces(words)) {
				continue
			}
		}
		t.fitSize, t.lines = size, lines
		return
	}
	t.lines, t.shortened = []string{t.kind.font().Shorten(words, width)}, true
}
