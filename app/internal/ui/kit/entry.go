package kit

import (
	"fmt"
	"unicode/utf8"

	"fyne.io/fyne/v2"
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

// Entry is a field of one line.
type Entry struct {
	widget.Entry
	// OnKey may take a key before the field does.
	OnKey func(fyne.KeyName) bool

	name    string
	setting bool
}

// NewEntry returns a one-line field. name says what it is for, as its label
// does; changed hears of the user's edits.
func NewEntry(name, placeholder string, changed func(string)) *Entry {
	e := &Entry{name: name}
	e.ExtendBaseWidget(e)
	e.PlaceHolder = placeholder
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.OnChanged = func(text string) {
		if !e.setting && changed != nil {
			WindowOf(e).Handle(func() { changed(text) })
		}
	}
	return e
}

// Name is what the field is for.
func (e *Entry) Name() string { return e.name }

// Called renames the field.
func (e *Entry) Called(name string) *Entry {
	e.name = name
	return e
}

// Value returns the text.
func (e *Entry) Value() string { return e.Text }

// SetValue shows a text, leaving the cursor alone if it is already there.
func (e *Entry) SetValue(text string) {
	if text != e.Text {
		e.setting = true
		e.SetText(text)
		e.setting = false
	}
}

// SetHint changes what the field shows while it is empty.
func (e *Entry) SetHint(placeholder string) {
	if placeholder != e.PlaceHolder {
		e.SetPlaceHolder(placeholder)
	}
}

// Concealed hides the text from onlookers, until the eye beside it is clicked.
func (e *Entry) Concealed() *Entry {
	e.Password = true
	return e
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// TypedKey implements fyne.Focusable. On a screen, Enter moves to the next field.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	w, taken := WindowOf(e), false
	if e.OnKey != nil {
		w.Handle(func() { taken = e.OnKey(key.Name) })
	}
	switch {
	case taken:
	case w == nil:
		e.Entry.TypedKey(key)
	case IsEnter(key.Name) && w.dialog() == nil:
		w.focusNextEntry(e)
	case IsEnter(key.Name), forWindow(key.Name):
		w.typedKey(key)
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if w := WindowOf(e); !w.refusesPaste(shortcut, e.Text, longestLine) && !w.typedShortcut(shortcut) {
		e.Entry.TypedShortcut(shortcut)
	}
}

const (
	// longestLine is well within what a graphics card can draw as one line.
	longestLine = 500
	// longestNotes keeps a stray paste from making a file too big to work with.
	longestNotes = 50_000
)

func (w *Window) refusesPaste(shortcut fyne.Shortcut, held string, longest int) bool {
	paste, ok := shortcut.(*fyne.ShortcutPaste)
	if !ok || utf8.RuneCountInString(held+paste.Clipboard.Content()) <= longest {
		return false
	}
	w.Say(fmt.Sprintf("That is too long to paste: this field takes %d letters at most.", longest))
	return true
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	WindowOf(e).focusMoved(e)
}

func (e *Entry) heightFor(float32) float32 { return controlHeight }

// Labelled puts a small label over a field.
func Labelled(label string, field fyne.CanvasObject) *Box {
	return Column(Label.Line(label), field).Gap(3)
}
