package kit

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
)

const (
	// repeatWithin is the longest pause inside a double click, or between two presses that count as one.
	repeatWithin = 450 * time.Millisecond
	// lateRepeat is how long after an Enter has closed a dialog or a field another is still taken as meant for it.
	lateRepeat = 2500 * time.Millisecond
	// samePlace is how far the pointer may slip between the clicks of a double click.
	samePlace = 6
)

// lastInput is what a window remembers of the latest click or key, to tell a slip from a new command.
// A run of quick repeats is one command however long it is, since each renews the time.
type lastInput struct {
	when time.Duration
	// key is empty for a click.
	key     fyne.KeyName
	clicked bool
	at      fyne.Position
	// counted is set if it went to a control that counts every click.
	counted bool
	// quick is set if it repeated the one before, and inPlace if it was a click where that one was, however late.
	quick, inPlace bool
	// depth is the [Window.keyboardDepth] that a key found.
	depth int
}

// heldKey tells a key's own repeats from presses, which are announced by a key-down event.
type heldKey struct {
	name fyne.KeyName
	// typed counts what the key has sent since it went down.
	typed int
	// answered is set if the key has run a shortcut already, under the name that the layout gives it.
	answered bool
}

func (w *Window) clickAt(event *fyne.PointEvent) lastInput {
	click := lastInput{when: w.threads.InputTime(), clicked: true}
	if event != nil {
		click.at = event.AbsolutePosition
	}
	moved := click.at.Subtract(w.last.at)
	click.inPlace = w.last.clicked && max(moved.X, -moved.X, moved.Y, -moved.Y) <= samePlace
	click.quick = click.inPlace && click.when-w.last.when < repeatWithin
	return click
}

// SecondClick reports whether a click only completes a double click that a command has already answered.
func (w *Window) SecondClick(event *fyne.PointEvent) bool { return w.clickAt(event).quick }

// acceptClick notes a click on a command, and reports whether to act on it. The
// place decides and not the widget, since the first click may have changed what is there.
func (w *Window) acceptClick(event *fyne.PointEvent, counts bool) bool {
	click := w.clickAt(event)
	accepted := !click.quick || counts && w.last.counted
	click.counted = counts && accepted
	w.last = click
	return accepted
}

// ClickedInPlace reports whether the click being answered fell where the one before it did, however long ago.
func (w *Window) ClickedInPlace() bool { return w.last.inPlace }

func (w *Window) keyDown(key *fyne.KeyEvent) {
	w.held = heldKey{name: keyName(key)}
	w.held.answered = w.layoutShortcut(key)
}

func (w *Window) keyUp(key *fyne.KeyEvent) {
	if w.held.name == keyName(key) {
		w.held = heldKey{}
	}
}

// noteKey is called once for each key, by whatever Fyne gives it to.
func (w *Window) noteKey(key fyne.KeyName) {
	if w.held.name == key {
		w.held.typed++
	}
	press := lastInput{when: w.threads.InputTime(), key: key, depth: w.keyboardDepth()}
	pause := press.when - w.last.when
	repeated := w.last.key == key && pause < repeatWithin
	fellThrough := IsEnter(key) && IsEnter(w.last.key) && press.depth < w.last.depth && pause < lateRepeat
	press.quick, press.counted = repeated || fellThrough, repeated && !fellThrough && w.last.counted
	w.last, w.spentKey = press, ""
}

// keyboardDepth is 0 on the bare screen, 1 in a field of it, and more for each dialog that is open.
func (w *Window) keyboardDepth() int {
	if _, typing := w.Canvas().Focused().(Field); typing || len(w.dialogs) > 0 {
		return 1 + len(w.dialogs)
	}
	return 0
}

// repeatsCommand reports whether the key just noted is held down, or is Enter or Space in a quick run.
// Keys that only move or rub out repeat freely.
func (w *Window) repeatsCommand(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyBackspace:
		return false
	}
	return w.held.name == key && w.held.typed > 1 || w.last.quick && presses(key)
}

// acceptPress is [Window.acceptClick] for the Enter or Space just noted.
func (w *Window) acceptPress(key fyne.KeyName, counts bool) bool {
	accepted := !w.repeatsCommand(key) || counts && w.last.counted && w.held.typed <= 1
	w.last.counted = counts && accepted
	return accepted
}

func presses(key fyne.KeyName) bool { return key == fyne.KeySpace || IsEnter(key) }

// spendKey notes that a key was a command. If it gave a field the keyboard, its letter is still to arrive there.
func (w *Window) spendKey(key fyne.KeyName) {
	if _, typing := w.Canvas().Focused().(Field); typing {
		w.spentKey = key
	}
}

// acceptLetter notes a letter typed in a field, and reports whether it is meant for it.
func (w *Window) acceptLetter(letter rune) bool {
	spent := w.spentKey
	w.spentKey = ""
	if spent == fyne.KeySpace && letter == ' ' || strings.EqualFold(string(spent), string(w.Latin(letter))) {
		return false
	}
	w.last = lastInput{}
	return true
}
