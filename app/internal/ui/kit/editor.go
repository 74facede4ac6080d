package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// Field is an [Entry] or [Notes]. Tab always moves on.
// On a screen Undo is the window's; in a dialog it takes back the field's own typing.
type Field interface {
	fyne.Widget
	fyne.Focusable
	Name() string
	Value() string
	SetValue(string)
	SelectAll()
}

// Hooks adapt a field to the form that it is in.
type Hooks struct {
	// OnEnter, if set, may take Enter before it goes to the next field, as it should when a list offers a match.
	OnEnter func() (taken bool)
	// PassedByEnter marks a field that is seldom wanted, such as a note or a number with a default.
	// Enter reaches it only from another such.
	PassedByEnter bool
	// OnLines, if set, takes a paste of several lines. The first is what the field would hold if it had been pasted alone.
	OnLines func([]string)
	// Tidy, if set, rewrites a paste before its tabs become spaces.
	Tidy func(string) string
}

// fieldLayout is how a kind of field lays its letters out.
type fieldLayout interface {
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
	Hooks

	self              fieldLayout
	name, placeholder string
	changed           func(string)
	// newline stands in for one, and longest is how many letters a paste may bring the text to.
	newline rune
	longest int

	buffer text.Buffer
	// lines is the letters as they were last wrapped, or nil if they have changed since.
	lines            []text.Span
	focused, shifted bool
	searches         bool
	clicks           clickRun
	drawn            *renderer
}

// Name is what the field is for.
func (e *editor) Name() string { return e.name }

// Value returns the text.
func (e *editor) Value() string { return e.Text }

// SetValue shows a text, leaving the caret alone if it is already there.
func (e *editor) SetValue(value string) {
	// A value that comes back trimmed must not take away the space that has just been typed.
	if value == e.Text || e.focused && value == strings.TrimSpace(e.Text) {
		return
	}
	e.Text, e.lines = value, nil
	e.buffer.Reset(text.Plain(value, e.newline))
	e.self.follow()
	e.buffer.MoveTo(len(e.buffer.Letters()), false)
	if e.focused {
		e.self.follow()
	}
	e.redraw()
}

// SelectAll selects the text, so that typing replaces it.
func (e *editor) SelectAll() {
	e.buffer.MoveTo(0, false)
	e.moveTo(len(e.buffer.Letters()), true)
}

// Overwrite changes the text as the user would, so that it is reported and can be undone in the field.
func (e *editor) Overwrite(value string) {
	e.SelectAll()
	e.replace(value)
}

// replace puts text in place of the selection.
func (e *editor) replace(typed string) { e.edited(e.buffer.Replace(text.Plain(typed, e.newline))) }

func (e *editor) deleteTo(place int) { e.edited(e.buffer.DeleteTo(place)) }

// edited shows and reports an edit of the buffer, if it made a change.
func (e *editor) edited(changed bool) {
	if !changed {
		return
	}
	e.Text, e.lines = string(e.buffer.Letters()), nil
	e.self.follow()
	e.redraw()
	w := WindowOf(e.self)
	w.Handle(func() {
		w.noteTyping()
		if e.changed != nil {
			e.changed(e.Text)
		}
		w.reveal(e.self)
	})
}

func (e *editor) moveTo(place int, selecting bool) {
	e.buffer.MoveTo(place, selecting)
	e.self.follow()
	e.redraw()
}

func (e *editor) redraw() {
	if e.drawn != nil {
		e.drawn.layout(e.Size())
		canvas.Refresh(e.drawn.objects[0])
	}
}

// FocusGained implements fyne.Focusable.
func (e *editor) FocusGained() {
	e.focused = true
	e.moveTo(e.buffer.Caret(), true)
	WindowOf(e.self).focusMoved(e.self)
}

// FocusLost implements fyne.Focusable.
func (e *editor) FocusLost() {
	e.focused, e.shifted = false, false
	WindowOf(e.self).updateHovers()
	e.redraw()
}
