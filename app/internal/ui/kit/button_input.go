package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func (b *Button) press(act func()) {
	w := WindowOf(b)
	w.Handle(func() {
		if w.moveOn(); b.disabled && b.refusal != "" {
			w.Say(b.refusal)
		} else if !b.disabled && act != nil {
			act()
		}
	})
}

// Tapped implements fyne.Tappable. A click leaves the keys to the screen.
func (b *Button) Tapped(*fyne.PointEvent) {
	if w := WindowOf(b); w != nil && !b.skipsTab {
		w.Canvas().Unfocus()
	}
	b.press(b.OnTapped)
}

// TappedSecondary implements fyne.SecondaryTappable.
func (b *Button) TappedSecondary(*fyne.PointEvent) { b.press(b.OnSecondary) }

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key.Name]
	switch {
	case key.Name == fyne.KeySpace || IsEnter(key.Name):
		w := WindowOf(b)
		if b.press(b.OnTapped); w != nil && key.Name == fyne.KeySpace {
			if field, typing := w.Canvas().Focused().(interface{ skipSpace() }); typing {
				field.skipSpace()
			}
		}
	case by != 0 && b.beside != nil:
		row := *b.beside
		next := row[(slices.Index(row, b)+by+len(row))%len(row)]
		// Fyne will not focus what Tab passes by.
		passed := next.passedByTab
		next.passedByTab = false
		WindowOf(b).Canvas().Focus(next)
		next.passedByTab = passed
	default:
		WindowOf(b).typedKey(key)
	}
}

// TypedRune implements fyne.Focusable. In a row of numbered chips, a digit presses its own.
func (b *Button) TypedRune(digit rune) {
	if b.beside == nil {
		return
	}
	for _, chip := range *b.beside {
		if chip.label.Text() == string(digit) {
			chip.press(chip.OnTapped)
		}
	}
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.arrange()
	WindowOf(b).focusMoved(b)
	WindowOf(b).explain(b)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.arrange()
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.arrange()
	WindowOf(b).explain(b)
}

// MouseMoved implements desktop.Hoverable.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.hovered = false
	b.arrange()
	WindowOf(b).pointAt(nil, "")
}

// Cursor implements desktop.Cursorable.
func (b *Button) Cursor() desktop.Cursor {
	if b.disabled {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}
