package kit

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Field is an [Entry] or [Notes]. Undo belongs to the window, not to the field, and Tab always moves on.
type Field interface {
	fyne.Widget
	fyne.Focusable
	Name() string
	Value() string
	SetValue(string)
	SelectAll()
}

// shown is how a kind of field lays its letters out.
type shown interface {
	Field
	// placeUnder is the place between letters that is nearest to a point.
	placeUnder(fyne.Position) int
	// follow brings the caret into view.
	follow()
}

// editor is the text, the caret and the selection of a field. It is our own
// because Fyne's repaints the window while its caret blinks, misplaces letters
// typed where a line wraps, and stalls on a page of prose.
type editor struct {
	widget.BaseWidget
	// Text is what the field holds. [Field.SetValue] changes it.
	Text string
	// Password hides the text from onlookers, and from the clipboard.
	Password bool

	self              shown
	name, placeholder string
	changed           func(string)
	// newline stands in for one, and longest is how many letters a paste may bring the text to.
	newline string
	longest int

	letters []rune
	// The selection runs from anchor to caret.
	caret, anchor int
	// lines is the letters as they were last wrapped, or nil if they have changed since.
	lines                        []span
	focused, shifted, straySpace bool
	clicks                       clickRun
	drawn                        *renderer
}

// Name is what the field is for.
func (e *editor) Name() string { return e.name }

// Value returns the text.
func (e *editor) Value() string { return e.Text }

// SetValue shows a text, leaving the caret alone if it is already there.
func (e *editor) SetValue(text string) {
	if text != e.Text {
		e.Text, e.letters, e.lines = text, []rune(plain(text, e.newline)), nil
		e.caret, e.anchor = 0, 0
		e.self.follow()
		e.caret, e.anchor = len(e.letters), len(e.letters)
		if e.focused {
			e.self.follow()
		}
		e.redraw()
	}
}

// SelectAll selects the text, so that typing replaces it.
func (e *editor) SelectAll() {
	e.anchor = 0
	e.moveTo(len(e.letters), true)
}

func (e *editor) selection() span { return span{min(e.caret, e.anchor), max(e.caret, e.anchor)} }

// replace puts text in place of the selection.
func (e *editor) replace(text string) {
	chosen, typed := e.selection(), []rune(plain(text, e.newline))
	if chosen.start == chosen.end && len(typed) == 0 {
		return
	}
	e.letters = slices.Concat(e.letters[:chosen.start], typed, e.letters[chosen.end:])
	e.Text, e.lines = string(e.letters), nil
	e.moveTo(chosen.start+len(typed), false)
	w := WindowOf(e.self)
	w.Handle(func() {
		if w.noteTyping(); e.changed != nil {
			e.changed(e.Text)
		}
		w.reveal(e.self)
	})
}

func (e *editor) moveTo(place int, selecting bool) {
	if e.caret = min(max(place, 0), len(e.letters)); !selecting {
		e.anchor = e.caret
	}
	e.self.follow()
	e.redraw()
}

func (e *editor) redraw() {
	if e.drawn != nil {
		e.drawn.layout(e.Size())
		canvas.Refresh(e.drawn.objects[0])
	}
}

// deleteTo removes the selection, or if there is none, the letters between the caret and a place.
func (e *editor) deleteTo(place int) {
	if e.anchor == e.caret {
		e.anchor = min(max(place, 0), len(e.letters))
	}
	e.replace("")
}

// wordEdge is the far end of the next word, going forwards (1) or backwards (-1).
func (e *editor) wordEdge(place, by int) int {
	for _, spaces := range []bool{true, false} {
		for i := place + min(by, 0); i >= 0 && i < len(e.letters) && unicode.IsSpace(e.letters[i]) == spaces; i += by {
			place += by
		}
	}
	return place
}

// FocusGained implements fyne.Focusable.
func (e *editor) FocusGained() {
	e.focused = true
	e.moveTo(e.caret, true)
	WindowOf(e.self).focusMoved(e.self)
}

// FocusLost implements fyne.Focusable.
func (e *editor) FocusLost() {
	e.focused, e.shifted = false, false
	e.redraw()
}
