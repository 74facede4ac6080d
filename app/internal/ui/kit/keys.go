package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/engine"
)

func (w *Window) typedKey(key *fyne.KeyEvent) {
	// A sign arrives as what it types.
	if name := keyName(key); !isSignKey(name) && !w.repeatsCommand(name) {
		w.command(name)
	}
}

func (w *Window) command(key fyne.KeyName) {
	dialog := w.dialog()
	_, typing := w.Canvas().Focused().(Field)
	w.Handle(func() {
		switch {
		case key == fyne.KeyF1:
			w.LookUp(w.Topic())
		case dialog != nil:
			dialog.typedKey(key)
		case typing && key == fyne.KeyEscape:
			w.Canvas().Unfocus()
		case w.OnKey != nil:
			w.OnKey(key)
		}
	})
	if dialog == nil {
		w.spendKey(key)
	}
}

func (w *Window) typedRune(letter rune) {
	if w.held.typed > 1 {
		return
	}
	letter = narrow(letter)
	if sign, ok := signKeys[letter]; ok {
		w.command(sign)
	}
	if w.OnRune != nil && w.dialog() == nil {
		w.Handle(func() { w.OnRune(letter) })
	}
}

// narrow makes a full-width digit or sign the key that it is on any other keyboard.
func narrow(letter rune) rune { return []rune(engine.Narrow(string(letter)))[0] }

// forWindow reports whether a field passes a key on.
func forWindow(key fyne.KeyName) bool {
	return key == fyne.KeyEscape || key == fyne.KeyF1 || key == fyne.KeyF10 || key == fyne.KeyF11
}

// Command is a key held with Ctrl, or with Command on a Mac.
func Command(key fyne.KeyName) *desktop.CustomShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: platform.command}
}

// Bind makes a shortcut work wherever the keyboard is, except under a dialog.
func (w *Window) Bind(shortcut fyne.Shortcut, act func()) {
	w.shortcuts[shortcut.ShortcutName()] = act
	w.Canvas().AddShortcut(shortcut, func(typed fyne.Shortcut) {
		if !w.typedShortcut(typed) {
			w.dialogShortcut(typed)
		}
	})
}

// BindOverDialogs is [Window.Bind] for a shortcut that works under a dialog too.
func (w *Window) BindOverDialogs(shortcut fyne.Shortcut, act func()) {
	w.Bind(shortcut, act)
	w.overDialogs = append(w.overDialogs, shortcut.ShortcutName())
}

func (w *Window) typedShortcut(shortcut fyne.Shortcut) bool {
	if w.dialog() != nil && !slices.Contains(w.overDialogs, shortcut.ShortcutName()) {
		return false
	}
	if w.held.answered {
		return true
	}
	act, ok := w.shortcuts[shortcut.ShortcutName()]
	if ok {
		w.Handle(act)
	}
	return ok
}

// dialogShortcut gives Undo to a dialog that takes its own steps back.
func (w *Window) dialogShortcut(shortcut fyne.Shortcut) {
	_, undo := shortcut.(*fyne.ShortcutUndo)
	if dialog := w.dialog(); undo && dialog != nil && dialog.OnUndo != nil {
		w.Handle(dialog.OnUndo)
	}
}

// MayUndo reports whether a dialog can take its own latest step back, and says why if it cannot.
func (w *Window) MayUndo() bool {
	if w.Overtaken != nil && w.Overtaken() {
		w.Say("A player has changed something since, and Undo would take that back instead.")
		return false
	}
	return true
}

// Undo does what the window's Undo shortcut does, though a dialog is open.
func (w *Window) Undo() {
	if undo, ok := w.shortcuts[(&fyne.ShortcutUndo{}).ShortcutName()]; ok {
		w.Handle(undo)
	}
}

// IsEnter reports whether a key is either of the Enter keys.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

func keysOf(shortcut *desktop.CustomShortcut) (keys string) {
	if shortcut.Modifier&platform.command != 0 {
		keys = CommandKey()
	}
	if shortcut.Modifier&fyne.KeyModifierShift != 0 {
		keys += "Shift+"
	}
	return keys + string(shortcut.KeyName)
}
