package kit

import (
	"fmt"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Entry is a field to type in. Undo belongs to the window, not to the field,
// and Tab always moves on.
type Entry struct {
	widget.Entry
	// OnKey may take a key before the field does.
	OnKey func(fyne.KeyName) bool

	name    string
	setting bool
	// measure wraps the text as the field will, to know how tall to be.
	measure *Text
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

// NewNotes returns a field that wraps, takes Enter, and grows with its text.
func NewNotes(name, placeholder string, changed func(string)) *Entry {
	e := NewEntry(name, placeholder, changed)
	e.MultiLine, e.Wrapping, e.measure = true, fyne.TextWrapWord, Body.Wrapped("")
	e.SetMinRowsVisible(2)
	return e
}

// Name is what the field is for.
func (e *Entry) Name() string { return e.name }

// Called renames the field.
func (e *Entry) Called(name string) *Entry {
	e.name = name
	return e
}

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

// AcceptsTab implements fyne.Tabbable.
func (e *Entry) AcceptsTab() bool { return false }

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
	case IsEnter(key.Name) && !e.MultiLine && w.dialog() == nil:
		w.focusNextEntry(e)
	case IsEnter(key.Name) && !e.MultiLine, key.Name == fyne.KeyEscape, key.Name == fyne.KeyF1:
		w.typedKey(key)
	default:
		e.Entry.TypedKey(key)
	}
}

// longestEntry keeps a stray paste from making a field, and then a file, too big to work with.
const longestEntry = 50_000

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	w := WindowOf(e)
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok && utf8.RuneCountInString(e.Text+paste.Clipboard.Content()) > longestEntry {
		w.Handle(func() {
			w.Say(fmt.Sprintf("That is too long to paste: a field holds %d letters at most.", longestEntry))
		})
	} else if !w.typedShortcut(shortcut) {
		e.Entry.TypedShortcut(shortcut)
	}
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	WindowOf(e).focusMoved(e)
}

func (e *Entry) heightFor(width float32) float32 {
	if e.measure == nil || width <= 0 {
		return max(controlHeight, e.MinSize().Height)
	}
	const fewestLines, mostLines = 2, 12
	e.measure.SetText(e.Text)
	inset := 2 * theme.InnerPadding()
	lines := min(max(len(e.measure.linesAt(width-inset-4)), fewestLines), mostLines)
	return ceil(float32(lines)*fyne.MeasureText("M", textSize, fyne.TextStyle{}).Height+inset) + 2
}

// Labelled puts a small label over a field.
func Labelled(label string, field fyne.CanvasObject) *Box {
	return Column(Label.Line(label), field).Gap(3)
}
