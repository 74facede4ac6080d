package kit

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// KeyDown implements desktop.Keyable.
func (n *Notes) KeyDown(key *fyne.KeyEvent) { n.shifted = n.shifted || isShift(key) }

// KeyUp implements desktop.Keyable.
func (n *Notes) KeyUp(key *fyne.KeyEvent) { n.shifted = n.shifted && !isShift(key) }

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// TypedRune implements fyne.Focusable.
func (n *Notes) TypedRune(letter rune) { n.replace(string(letter)) }

// TypedKey implements fyne.Focusable.
func (n *Notes) TypedKey(key *fyne.KeyEvent) {
	row, chosen := n.row(n.caret), n.selection()
	line := n.wrapped()[row]
	rows := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -mostLines, fyne.KeyPageDown: mostLines}
	collapsing := chosen.start < chosen.end && !n.shifted
	switch name := key.Name; {
	case IsEnter(name):
		n.replace("\n")
	case name == fyne.KeyBackspace:
		n.deleteTo(n.caret - 1)
	case name == fyne.KeyDelete:
		n.deleteTo(n.caret + 1)
	case name == fyne.KeyLeft && collapsing:
		n.moveTo(chosen.start, false)
	case name == fyne.KeyRight && collapsing:
		n.moveTo(chosen.end, false)
	case name == fyne.KeyLeft:
		n.moveTo(n.caret-1, n.shifted)
	case name == fyne.KeyRight:
		n.moveTo(n.caret+1, n.shifted)
	case name == fyne.KeyHome:
		n.moveTo(line.start, n.shifted)
	case name == fyne.KeyEnd:
		n.moveTo(n.placeAt(row, 2*n.Size().Width), n.shifted)
	case rows[name] != 0:
		n.moveTo(n.placeAt(row+rows[name], n.x(line, n.caret)), n.shifted)
	case forWindow(name):
		WindowOf(n).typedKey(key)
	}
}

// deleteTo removes the selection, or if there is none, the letters between the caret and a place.
func (n *Notes) deleteTo(place int) {
	if n.anchor == n.caret {
		n.anchor = min(max(place, 0), len(n.letters))
	}
	n.replace("")
}

// wordEdge is the far end of the next word, going forwards (1) or backwards (-1).
func (n *Notes) wordEdge(place, by int) int {
	for _, spaces := range []bool{true, false} {
		for i := place + min(by, 0); i >= 0 && i < len(n.letters) && unicode.IsSpace(n.letters[i]) == spaces; i += by {
			place += by
		}
	}
	return place
}

// TypedShortcut implements fyne.Shortcutable.
func (n *Notes) TypedShortcut(shortcut fyne.Shortcut) {
	w, chosen := WindowOf(n), n.selection()
	if w.refusesPaste(shortcut, n.text, longestNotes) || w.typedShortcut(shortcut) {
		return
	}
	selected := string(n.letters[chosen.start:chosen.end])
	switch typed := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		n.SelectAll()
	case *fyne.ShortcutPaste:
		n.replace(strings.ReplaceAll(typed.Clipboard.Content(), "\r\n", "\n"))
	case *fyne.ShortcutCopy:
		if selected != "" {
			typed.Clipboard.SetContent(selected)
		}
	case *fyne.ShortcutCut:
		if selected != "" {
			typed.Clipboard.SetContent(selected)
			n.replace("")
		}
	case *desktop.CustomShortcut:
		n.byWords(typed.KeyName, typed.Modifier&fyne.KeyModifierShift != 0)
	}
}

// byWords answers an editing key that is held with Ctrl or Alt.
func (n *Notes) byWords(key fyne.KeyName, selecting bool) {
	switch key {
	case fyne.KeyLeft:
		n.moveTo(n.wordEdge(n.caret, -1), selecting)
	case fyne.KeyRight:
		n.moveTo(n.wordEdge(n.caret, 1), selecting)
	case fyne.KeyHome:
		n.moveTo(0, selecting)
	case fyne.KeyEnd:
		n.moveTo(len(n.letters), selecting)
	case fyne.KeyBackspace:
		n.deleteTo(n.wordEdge(n.caret, -1))
	case fyne.KeyDelete:
		n.deleteTo(n.wordEdge(n.caret, 1))
	}
}
