package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

const fieldInset = 8

var fieldFont = Body.font()

// editorView draws a field: its ground, and whichever rows of its letters it is given.
type editorView struct {
	*editor
	ground canvas.Rectangle
	bars   rectangles
	rows   lines
	used   int
}

func (v *editorView) begin(size fyne.Size) {
	edge := Border
	if v.focused {
		edge = Accent
	}
	look{fill: theme.ColorNameInputBackground, stroke: edge, radius: controlRadius}.apply(&v.ground, size)
	v.drawn.objects, v.bars.used, v.used = append(v.drawn.objects[:0], &v.ground), 0, 0
}

func (v *editorView) bar(fill Colour, in Area) {
	bar := v.bars.next()
	look{fill: fill}.applyAt(bar, fyne.NewPos(in.X, in.Y), fyne.NewSize(in.Width, in.Height))
	v.drawn.objects = append(v.drawn.objects, bar)
}

// row draws the letters of a span, with their part of the selection, and the caret if that is on this row.
func (v *editorView) row(letters []rune, row text.Span, in Area, withCaret bool) {
	x := func(place int) float32 {
		return in.X + fieldFont.Width(string(letters[row.Start:min(max(place, row.Start), row.End)]))
	}
	if chosen := v.buffer.Selection(); v.focused && x(chosen.Start) < x(chosen.End) {
		v.bar(theme.ColorNameSelection, Area{x(chosen.Start), in.Y, x(chosen.End) - x(chosen.Start), in.Height})
	}
	kind, words := Body, strings.TrimRight(string(letters[row.Start:row.End]), " ")
	if len(letters) == 0 {
		kind, words = Body.In(theme.ColorNamePlaceHolder), fieldFont.Shorten(v.placeholder, in.Width)
	}
	if words != "" {
		v.drawn.objects = append(v.drawn.objects, v.rows.at(v.used).show(kind, words, in, fyne.TextAlignLeading))
		v.used++
	}
	if v.focused && withCaret {
		v.bar(Accent, Area{round(min(x(v.buffer.Caret()), in.X+in.Width+2)) - 1, in.Y, 2, in.Height})
	}
}
