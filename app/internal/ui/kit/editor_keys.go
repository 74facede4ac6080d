package kit

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// KeyDown implements desktop.Keyable.
func (e *editor) KeyDown(key *fyne.KeyEvent) { e.shifted = e.shifted || isShift(key) }

// KeyUp implements desktop.Keyable.
func (e *editor) KeyUp(key *fyne.KeyEvent) { e.shifted = e.shifted && !isShift(key) }

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// TypedRune implements fyne.Focusable.
func (e *editor) TypedRune(letter rune) {
	stray := e.straySpace && letter == ' '
	if e.straySpace = false; !stray {
		e.replace(string(letter))
	}
}

// skipSpace is for a field that got the keyboard from a press of Space, whose letter is still to arrive.
func (e *editor) skipSpace() { e.straySpace = true }

// typedKey answers the keys that mean the same in any field.
func (e *editor) typedKey(key *fyne.KeyEvent) {
	chosen := e.selection()
	collapsing := chosen.start < chosen.end && !e.shifted
	switch name := key.Name; {
	case name == fyne.KeyBackspace:
		e.deleteTo(e.caret - 1)
	case name == fyne.KeyDelete:
		e.deleteTo(e.caret + 1)
	case name == fyne.KeyLeft && collapsing:
		e.moveTo(chosen.start, false)
	case name == fyne.KeyRight && collapsing:
		e.moveTo(chosen.end, false)
	case name == fyne.KeyLeft:
		e.moveTo(e.caret-1, e.shifted)
	case name == fyne.KeyRight:
		e.moveTo(e.caret+1, e.shifted)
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
	chosen := e.selection()
	selected := string(e.letters[chosen.start:chosen.end])
	switch typed := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		e.SelectAll()
	case *fyne.ShortcutPaste:
		if pasted := typed.Clipboard.Content(); len(e.letters)-(chosen.end-chosen.start)+utf8.RuneCountInString(pasted) > e.longest {
			WindowOf(e.self).Say(fmt.Sprintf("That is too long to paste: this field takes %d letters at most.", e.longest))
		} else {
			e.replace(strings.ReplaceAll(pasted, "\r\n", "\n"))
		}
	case *fyne.ShortcutCopy:
		if selected != "" && !e.Password {
			typed.Clipboard.SetContent(selected)
		}
	case *fyne.ShortcutCut:
		if selected != "" && !e.Password {
			typed.Clipboard.SetContent(selected)
			e.replace("")
		}
	case *desktop.CustomShortcut:
		e.byWords(typed.KeyName, typed.Modifier&fyne.KeyModifierShift != 0)
	}
}

// byWords answers an editing key that is held with Ctrl or Alt.
func (e *editor) byWords(key fyne.KeyName, selecting bool) {
	switch key {
	case fyne.KeyLeft:
		e.moveTo(e.wordEdge(e.caret, -1), selecting)
	case fyne.KeyRight:
		e.moveTo(e.wordEdge(e.caret, 1), selecting)
	case fyne.KeyHome:
		e.moveTo(0, selecting)
	case fyne.KeyEnd:
		e.moveTo(len(e.letters), selecting)
	case fyne.KeyBackspace:
		e.deleteTo(e.wordEdge(e.caret, -1))
	case fyne.KeyDelete:
		e.deleteTo(e.wordEdge(e.caret, 1))
	}
}
