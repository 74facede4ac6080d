package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Counting makes the button act on every click of a quick run, as a token, a stepper or a box does.
// Any other button ignores the second click of a double click, wherever the first fell.
func (b *Button) Counting() *Button {
	b.counts = true
	return b
}

// SetCounting is [Button.Counting] for a button that is reused for other things.
func (b *Button) SetCounting(counts bool) { b.counts = counts }

// Counts reports whether the button acts on every click.
func (b *Button) Counts() bool { return b.counts }

// LeavesFocus is for a button that only changes what is looked at: a field that it brings into view is not given the keyboard.
func (b *Button) LeavesFocus() *Button {
	b.leavesFocus = true
	return b
}

// RevealsFields is the opposite of [Button.LeavesFocus].
func (b *Button) RevealsFields() bool { return !b.leavesFocus }

func (b *Button) press(act func()) {
	w := WindowOf(b)
	w.Handle(func() {
		w.dismissPlainMessage()
		switch {
		case b.disabled && b.refusal != "":
			w.Say(b.refusal)
		case b.disabled || act == nil:
		case b.leavesFocus:
			act()
		default:
			w.focusRevealed(act)
		}
	})
}

// Tapped implements fyne.Tappable. A click leaves the keys to the screen.
func (b *Button) Tapped(event *fyne.PointEvent) {
	w := WindowOf(b)
	if !w.acceptClick(event, b.counts) {
		return
	}
	if !b.skipsTab {
		w.Canvas().Unfocus()
	}
	b.press(b.OnTapped)
}

// TappedSecondary implements fyne.SecondaryTappable.
func (b *Button) TappedSecondary(event *fyne.PointEvent) {
	if WindowOf(b).acceptClick(event, b.counts) {
		b.press(b.OnSecondary)
	}
}

// KeyDown implements desktop.Keyable.
func (b *Button) KeyDown(key *fyne.KeyEvent) { WindowOf(b).keyDown(key) }

// KeyUp implements desktop.Keyable.
func (b *Button) KeyUp(key *fyne.KeyEvent) { WindowOf(b).keyUp(key) }

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	w := WindowOf(b)
	w.noteKey(keyName(key))
	by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key.Name]
	switch {
	case presses(key.Name):
		if w.acceptPress(key.Name, b.counts) {
			b.press(b.OnTapped)
			w.spendKey(key.Name)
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
func (b *Button) TypedRune(letter rune) {
	if b.beside != nil {
		for _, chip := range *b.beside {
			if chip.label.Text() == string(narrow(letter)) {
				chip.press(chip.OnTapped)
				return
			}
		}
	}
	// A space has pressed the button.
	if letter != ' ' {
		WindowOf(b).typedRune(letter)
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
	WindowOf(b).updateHovers()
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.arrange()
	WindowOf(b).updateHovers()
	WindowOf(b).explain(b)
}

// MouseMoved implements desktop.Hoverable.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.hovered = false
	b.arrange()
	WindowOf(b).updateHovers()
	WindowOf(b).pointAt(nil, "")
}

// Cursor implements desktop.Cursorable.
func (b *Button) Cursor() desktop.Cursor {
	if b.disabled {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}
