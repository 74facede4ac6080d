package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// Menu drops a menu from a control. Arrows, Home, End and typing move
// through it. An item that is disabled is a note to read.
func (w *Window) Menu(under fyne.CanvasObject, items ...*fyne.MenuItem) {
	m := &menu{window: w}
	list, ticks := Column().Pad(5, 5), slices.ContainsFunc(items, func(item *fyne.MenuItem) bool { return item.Checked })
	for _, item := range items {
		list.Add(m.row(item, ticks))
	}
	_, byKeyboard := w.Canvas().Focused().(*Button)
	inset, _ := w.Canvas().InteractiveArea() // the driver measures from there
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(under).Add(inset)
	w.Handle(func() {
		m.dialog = &Dialog{
			wanted: fyne.NewSize(max(list.minWidth()+8, 150), 0), natural: func(width float32) float32 { return list.heightFor(width) + 2 },
			under: &Area{at.X, at.Y, under.Size().Width, under.Size().Height}, OnKey: m.navigate,
		}
		w.open(m.dialog, Stack(NewScroll(list)).Pad(1, 1))
		if byKeyboard {
			m.focus(0)
		}
	})
}

// Drops makes the button open a menu, of the items that there are when it is clicked.
func (b *Button) Drops(items func() []*fyne.MenuItem) *Button {
	b.OnTapped = func() { WindowOf(b).Menu(b, items()...) }
	return b
}

type menu struct {
	window *Window
	dialog *Dialog
	rows   []*Button
	// typed is the letters that led to the item with the keyboard.
	typed string
}

func (m *menu) row(item *fyne.MenuItem, ticks bool) fyne.CanvasObject {
	if item.IsSeparator {
		return Column(Divider()).Pad(4, 6)
	}
	label, face := Body.Line(item.Label).Within(480), Row().Gap(6).Pad(5, 10)
	if item.Checked {
		face.Add(NewIcon(theme.ConfirmIcon(), Accent))
	} else if ticks {
		face.Add(Fixed(iconSide, Stack()))
	}
	face.Add(label)
	if item.Disabled {
		label.SetColour(Muted)
		return face
	}
	if keys, ok := item.Shortcut.(*desktop.CustomShortcut); ok {
		face.Add(Spacer(), Row(Small.Line(keysOf(keys))).Inset(0, 0, 0, 16))
	}
	row := Quiet.Around(face, func() {
		m.dialog.Close()
		if item.Action != nil {
			item.Action()
		}
	})
	m.rows = append(m.rows, row)
	return row
}

func (m *menu) focus(i int) {
	if count := len(m.rows); count > 0 {
		m.window.Focus(m.rows[(i+count)%count])
	}
}

func (m *menu) navigate(key fyne.KeyName) {
	const page = 10
	at := slices.IndexFunc(m.rows, func(row *Button) bool { return row.focused })
	typed := m.typed
	m.typed = ""
	switch key {
	case fyne.KeyDown:
		m.focus(at + 1)
	case fyne.KeyUp:
		m.focus(max(at, 0) - 1)
	case fyne.KeyPageDown:
		m.focus(min(at+page, len(m.rows)-1))
	case fyne.KeyPageUp:
		m.focus(max(at-page, 0))
	case fyne.KeyHome:
		m.focus(0)
	case fyne.KeyEnd:
		m.focus(-1)
	default:
		if len(key) == 1 {
			m.seek(typed, string(key), at)
		}
	}
}

// seek goes to the item that the letters typed so far begin or, if there is none, to the next that the last letter does.
func (m *menu) seek(typed, letter string, at int) {
	find := func(start string, from int) bool {
		for i := from; i < from+len(m.rows); i++ {
			if strings.HasPrefix(strings.ToUpper(m.rows[i%len(m.rows)].Name()), start) {
				m.typed = start
				m.focus(i)
				return true
			}
		}
		return false
	}
	if typed == "" || !find(typed+letter, max(at, 0)) {
		find(letter, at+1)
	}
}

// menuPlace is the place for a menu: below its control, or above if there is more room there and it needs it.
func menuPlace(under Area, size, room fyne.Size) (fyne.Position, fyne.Size) {
	const gap, margin = 4, 8
	under.Y = max(min(under.Y, room.Height-under.Height), 0) // it may be scrolled out of view
	below, above := room.Height-under.Y-under.Height-gap-margin, under.Y-gap-margin
	at := fyne.NewPos(max(min(under.X, room.Width-size.Width-margin), margin), under.Y+under.Height+gap)
	if size.Height <= below || below >= above {
		size.Height = min(size.Height, below)
	} else {
		size.Height = min(size.Height, above)
		at.Y = under.Y - gap - size.Height
	}
	return fyne.NewPos(round(at.X), round(at.Y)), size
}
