package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

const fieldInset = 8

// editorView draws a field: its ground, and whichever rows of its letters it is given.
type editorView struct {
	*editor
	ground canvas.Rectangle
	bars   pool[*canvas.Rectangle]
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
	bar := v.bars.next(func() *canvas.Rectangle { return &canvas.Rectangle{} })
	look{fill: fill}.applyAt(bar, fyne.NewPos(in.X, in.Y), fyne.NewSize(in.Width, in.Height))
	v.drawn.objects = append(v.drawn.objects, bar)
}

// row draws the letters of a span, with their part of the selection, and the caret if that is on this row.
func (v *editorView) row(letters []rune, row span, in Area, withCaret bool) {
	x := func(place int) float32 {
		return in.X + Body.width(string(letters[row.start:min(max(place, row.start), row.end)]))
	}
	if chosen := v.selection(); v.focused && x(chosen.start) < x(chosen.end) {
		v.bar(theme.ColorNameSelection, Area{x(chosen.start), in.Y, x(chosen.end) - x(chosen.start), in.Height})
	}
	kind, text := Body, strings.TrimRight(string(letters[row.start:row.end]), " ")
	if len(letters) == 0 {
		kind, text = Body.In(theme.ColorNamePlaceHolder), Body.shorten(v.placeholder, in.Width)
	}
	if text != "" {
		v.drawn.objects = append(v.drawn.objects, v.rows.at(v.used).show(kind, text, in, fyne.TextAlignLeading))
		v.used++
	}
	if v.focused && withCaret {
		v.bar(Accent, Area{round(min(x(v.caret), in.X+in.Width+2)) - 1, in.Y, 2, in.Height})
	}
}
