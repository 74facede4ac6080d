package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// KeyDown implements desktop.Keyable.
func (e *editor) KeyDown(key *fyne.KeyEvent) {
	e.shifted = e.shifted || isShift(key)
	WindowOf(e.self).keyDown(key)
}

// KeyUp implements desktop.Keyable.
func (e *editor) KeyUp(key *fyne.KeyEvent) {
	e.shifted = e.shifted && !isShift(key)
	WindowOf(e.self).keyUp(key)
}

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// TypedRune implements fyne.Focusable.
func (e *editor) TypedRune(letter rune) {
	if WindowOf(e.self).acceptLetter(letter) {
		e.replace(string(letter))
	}
}

// typedKey answers the keys that mean the same in any field.
func (e *editor) typedKey(key *fyne.KeyEvent) {
	chosen := e.buffer.Selection()
	collapsing := chosen.Start < chosen.End && !e.shifted
	switch name := key.Name; {
	case name == fyne.KeyBackspace:
		e.deleteTo(e.buffer.Before())
	case name == fyne.KeyDelete:
		e.deleteTo(e.buffer.After())
	case name == fyne.KeyLeft && collapsing:
		e.moveTo(chosen.Start, false)
	case name == fyne.KeyRight && collapsing:
		e.moveTo(chosen.End, false)
	case name == fyne.KeyLeft:
		e.moveTo(e.buffer.Before(), e.shifted)
	case name == fyne.KeyRight:
		e.moveTo(e.buffer.After(), e.shifted)
	case forWindow(name):
		WindowOf(e.self).typedKey(key)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (e *editor) TypedShortcut(shortcut fyne.Shortcut) {
	if !WindowOf(e.self).typedShortcut(shortcut) {
		e.edit(shortcut)
	}
}

func (e *editor) edit(shortcut fyne.Shortcut) {
	chosen := e.buffer.Selection()
	selected := string(e.buffer.Letters()[chosen.Start:chosen.End])
	switch typed := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		e.SelectAll()
	case *fyne.ShortcutPaste:
		e.paste(typed.Clipboard.Content())
	case *fyne.ShortcutCopy:
		if selected != "" && !e.Password {
			typed.Clipboard.SetContent(selected)
		}
	case *fyne.ShortcutCut:
		if selected != "" && !e.Password {
			typed.Clipboard.SetContent(selected)
			e.replace("")
		}
	case *fyne.ShortcutUndo:
		undone := e.buffer.Undo()
		e.edited(undone)
		if !undone && e.Text == "" {
			WindowOf(e.self).dialogShortcut(shortcut)
		}
	case *fyne.ShortcutRedo:
		e.edited(e.buffer.Redo())
	case *desktop.CustomShortcut:
		if typed.KeyName == fyne.KeyZ && typed.Modifier == platform.command|fyne.KeyModifierShift {
			e.edited(e.buffer.Redo())
		}
		if platform.mac && typed.Modifier&platform.command != 0 {
			e.byLines(typed.KeyName, typed.Modifier&fyne.KeyModifierShift != 0)
		} else {
			e.byWords(typed.KeyName, typed.Modifier&fyne.KeyModifierShift != 0)
		}
	}
}

// byLines answers an editing key that is held with Command on a Mac.
func (e *editor) byLines(key fyne.KeyName, selecting bool) {
	// Only the field knows where its lines wrap, so it is sent Home or End.
	toEnd := func(end fyne.KeyName, selecting bool) {
		shifted := e.shifted
		e.shifted = selecting
		e.self.TypedKey(&fyne.KeyEvent{Name: end})
		e.shifted = shifted
	}
	switch key {
	case fyne.KeyLeft:
		toEnd(fyne.KeyHome, selecting)
	case fyne.KeyRight:
		toEnd(fyne.KeyEnd, selecting)
	case fyne.KeyUp:
		e.moveTo(0, selecting)
	case fyne.KeyDown:
		e.moveTo(len(e.buffer.Letters()), selecting)
	case fyne.KeyBackspace:
		toEnd(fyne.KeyHome, true)
		e.replace("")
	}
}

// byWords answers an editing key that is held with Ctrl, Alt or Option.
func (e *editor) byWords(key fyne.KeyName, selecting bool) {
	switch key {
	case fyne.KeyLeft:
		e.moveTo(e.buffer.WordEdge(e.buffer.Caret(), -1), selecting)
	case fyne.KeyRight:
		e.moveTo(e.buffer.WordEdge(e.buffer.Caret(), 1), selecting)
	case fyne.KeyHome:
		e.moveTo(0, selecting)
	case fyne.KeyEnd:
		e.moveTo(len(e.buffer.Letters()), selecting)
	case fyne.KeyBackspace:
		e.deleteTo(e.buffer.WordEdge(e.buffer.Caret(), -1))
	case fyne.KeyDelete:
		e.deleteTo(e.buffer.WordEdge(e.buffer.Caret(), 1))
	}
}
