package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const (
	notesInset = 8
	// Notes grow between these many lines, and then scroll with the caret.
	fewestLines, mostLines = 2, 10
)

// Notes is a field for text of any length, which wraps and takes Enter. It is
// our own because Fyne's misplaces letters typed where a line wraps, and
// stalls on a page of prose.
type Notes struct {
	widget.BaseWidget
	name, placeholder string
	changed           func(string)

	text    string
	letters []rune
	// The selection runs from anchor to caret.
	caret, anchor int

	lines    []span
	linesFor float32
	// top is the first line in view.
	top              int
	focused, shifted bool
	drawn            *renderer
}

// NewNotes returns a field as [NewEntry] does, for longer text.
func NewNotes(name, placeholder string, changed func(string)) *Notes {
	n := &Notes{name: name, placeholder: placeholder, changed: changed}
	n.ExtendBaseWidget(n)
	return n
}

// Name is what the field is for.
func (n *Notes) Name() string { return n.name }

// Value returns the text.
func (n *Notes) Value() string { return n.text }

// SetValue shows a text, leaving the caret alone if it is already there.
func (n *Notes) SetValue(text string) {
	if text != n.text {
		n.text, n.letters, n.lines, n.top = text, []rune(plain(text, "\n")), nil, 0
		n.caret, n.anchor = len(n.letters), len(n.letters)
		n.redraw()
	}
}

// SelectAll selects the text, so that typing replaces it.
func (n *Notes) SelectAll() {
	n.anchor, n.caret = 0, len(n.letters)
	n.redraw()
}

func (n *Notes) selection() span { return span{min(n.caret, n.anchor), max(n.caret, n.anchor)} }

// replace puts text in place of the selection.
func (n *Notes) replace(text string) {
	chosen, typed := n.selection(), []rune(plain(text, "\n"))
	if chosen.start == chosen.end && len(typed) == 0 {
		return
	}
	n.letters = slices.Concat(n.letters[:chosen.start], typed, n.letters[chosen.end:])
	n.text, n.lines = string(n.letters), nil
	n.moveTo(chosen.start+len(typed), false)
	w := WindowOf(n)
	w.Handle(func() {
		if n.changed != nil {
			n.changed(n.text)
		}
		w.reveal(n)
	})
}

func (n *Notes) moveTo(place int, selecting bool) {
	if n.caret = min(max(place, 0), len(n.letters)); !selecting {
		n.anchor = n.caret
	}
	row := n.row(n.caret)
	n.top = min(max(n.top, row-mostLines+1), row)
	n.redraw()
}

func (n *Notes) linesAt(width float32) []span {
	if width = max(width-2*notesInset-4, 60); n.lines == nil || width != n.linesFor {
		n.lines, n.linesFor = Body.breaks(n.letters, width), width
	}
	return n.lines
}

func (n *Notes) wrapped() []span { return n.linesAt(n.Size().Width) }

// row is the line that a place is on. Where a line wraps, that is the later one.
func (n *Notes) row(place int) int {
	row, exact := slices.BinarySearchFunc(n.wrapped(), place, func(line span, place int) int { return line.start - place })
	if !exact {
		row--
	}
	return row
}

func (n *Notes) x(line span, place int) float32 {
	return Body.width(string(n.letters[line.start:place]))
}

// placeAt is the place in a row nearest to a distance from its start.
func (n *Notes) placeAt(row int, x float32) int {
	lines := n.wrapped()
	if row < 0 {
		return 0
	} else if row >= len(lines) {
		return len(n.letters)
	}
	line := lines[row]
	if row+1 < len(lines) && lines[row+1].start == line.end {
		line.end-- // that place belongs to the next row
	}
	return line.start + Body.fitting(n.letters[line.start:line.end], x+Body.Size/4)
}

func (n *Notes) placeUnder(at fyne.Position) int {
	return n.placeAt(n.top+int(ceil((at.Y-notesInset)/Body.lineHeight()))-1, at.X-notesInset)
}

// MouseDown implements desktop.Mouseable.
func (n *Notes) MouseDown(event *desktop.MouseEvent) {
	if w := WindowOf(n); w != nil {
		w.Canvas().Focus(n)
	}
	n.moveTo(n.placeUnder(event.Position), n.shifted)
}

// MouseUp implements desktop.Mouseable.
func (n *Notes) MouseUp(*desktop.MouseEvent) {}

// DoubleTapped implements fyne.DoubleTappable.
func (n *Notes) DoubleTapped(*fyne.PointEvent) {
	end := n.wordEdge(n.caret, 1)
	n.anchor = n.wordEdge(end, -1)
	n.moveTo(end, true)
}

// Dragged implements fyne.Draggable.
func (n *Notes) Dragged(event *fyne.DragEvent) { n.moveTo(n.placeUnder(event.Position), true) }

// DragEnd implements fyne.Draggable.
func (n *Notes) DragEnd() {}

// Cursor implements desktop.Cursorable.
func (n *Notes) Cursor() desktop.Cursor { return desktop.TextCursor }

// FocusGained implements fyne.Focusable.
func (n *Notes) FocusGained() {
	n.focused = true
	n.moveTo(n.caret, true)
	WindowOf(n).focusMoved(n)
}

// FocusLost implements fyne.Focusable.
func (n *Notes) FocusLost() {
	n.focused, n.shifted = false, false
	n.redraw()
}

func (n *Notes) heightFor(width float32) float32 {
	return float32(min(max(len(n.linesAt(width)), fewestLines), mostLines))*Body.lineHeight() + 2*notesInset
}

func (n *Notes) minWidth() float32 { return 100 }

// MinSize implements fyne.CanvasObject.
func (n *Notes) MinSize() fyne.Size { return fyne.NewSize(n.minWidth(), n.heightFor(n.Size().Width)) }

func (n *Notes) redraw() {
	if n.drawn != nil {
		n.drawn.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (n *Notes) CreateRenderer() fyne.WidgetRenderer {
	ground, caret, thumb := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	n.drawn = &renderer{owner: n, objects: []fyne.CanvasObject{ground, thumb}}
	var marks [mostLines]*canvas.Rectangle
	var rows [mostLines]*Text
	for i := range rows {
		marks[i], rows[i] = &canvas.Rectangle{}, Body.Line("")
		n.drawn.objects = append(n.drawn.objects, marks[i], rows[i])
	}
	n.drawn.objects = append(n.drawn.objects, caret)
	bar := func(r *canvas.Rectangle, shown bool, fill Colour, x, y, width, height float32) {
		if !shown {
			fill = ""
		}
		look{fill: fill, radius: 1}.apply(r, fyne.NewSize(width, height))
		r.Move(fyne.NewPos(x, y))
	}
	n.drawn.layout = func(size fyne.Size) {
		edge, lines, height, chosen := Border, n.wrapped(), Body.lineHeight(), n.selection()
		if n.focused {
			edge = Accent
		}
		look{fill: theme.ColorNameInputBackground, stroke: edge, radius: controlRadius}.apply(ground, size)
		n.top = max(min(n.top, len(lines)-mostLines), 0)
		for i, row := range rows {
			var line span
			if n.top+i < len(lines) {
				line = lines[n.top+i]
			}
			text, ink, y := string(n.letters[line.start:line.end]), Ink, notesInset+float32(i)*height
			if i == 0 && n.text == "" {
				text, ink = n.placeholder, theme.ColorNamePlaceHolder
			}
			row.SetText(strings.TrimRight(text, " "))
			row.SetColour(ink)
			ShowIf(text != "", row)
			place(row, fyne.NewPos(notesInset, y), fyne.NewSize(size.Width-notesInset, height))
			from, to := min(max(chosen.start, line.start), line.end), max(min(chosen.end, line.end), line.start)
			bar(marks[i], n.focused && from < to, theme.ColorNameSelection, notesInset+n.x(line, from), y, n.x(line, to)-n.x(line, from), height)
		}
		row := n.row(n.caret)
		x := min(notesInset+n.x(lines[row], n.caret), size.Width-4)
		bar(caret, n.focused && row >= n.top && row < n.top+mostLines, Accent, x, notesInset+float32(row-n.top)*height, 1.5, height)
		each := (size.Height - 2*notesInset) / float32(len(lines))
		bar(thumb, len(lines) > mostLines, theme.ColorNameScrollBar, size.Width-6, notesInset+float32(n.top)*each, 3, max(mostLines*each, 4))
	}
	return n.drawn.resumed()
}
