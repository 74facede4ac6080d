package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// MouseDown implements desktop.Mouseable.
func (e *editor) MouseDown(event *desktop.MouseEvent) {
	if WindowOf(e.self).SecondClick(&event.PointEvent) {
		return
	}
	// Taking the keyboard may scroll the letters, so the place is found first.
	if event.Button != desktop.MouseButtonSecondary {
		e.moveTo(e.self.placeUnder(event.Position), e.focused && event.Modifier&fyne.KeyModifierShift != 0)
		switch e.clicks.count(event.Position) {
		case 1:
		case 2:
			end := e.buffer.WordEdge(e.buffer.Caret(), 1)
			e.moveTo(e.buffer.WordEdge(end, -1), false)
			e.moveTo(end, true)
		default:
			e.SelectAll()
		}
	}
	e.takeKeyboard()
}

func (e *editor) takeKeyboard() { WindowOf(e.self).Canvas().Focus(e.self) }

// clickRun tells double and triple clicks. Fyne knows only the first, and reports it late.
type clickRun struct {
	length int
	at     fyne.Position
	last   time.Time
}

func (r *clickRun) count(at fyne.Position) int {
	const quick, near = 400 * time.Millisecond, 4
	if moved := at.Subtract(r.at); time.Since(r.last) > quick || max(moved.X, -moved.X, moved.Y, -moved.Y) > near {
		r.length = 0
	}
	*r = clickRun{r.length + 1, at, time.Now()}
	return r.length
}

// MouseUp implements desktop.Mouseable.
func (e *editor) MouseUp(*desktop.MouseEvent) {}

// TappedSecondary implements fyne.SecondaryTappable.
func (e *editor) TappedSecondary(*fyne.PointEvent) {
	clipboard := fyne.CurrentApp().Clipboard()
	item := func(label string, shortcut fyne.Shortcut) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { e.edit(shortcut) })
	}
	WindowOf(e.self).Menu(e.self,
		item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}), item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		item("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}), item("Select all", &fyne.ShortcutSelectAll{}))
}

// Dragged implements fyne.Draggable.
func (e *editor) Dragged(event *fyne.DragEvent) {
	// A tremble in a double click must not undo what it selected.
	if e.clicks.length <= 1 {
		e.moveTo(e.self.placeUnder(event.Position), true)
	}
}

// DragEnd implements fyne.Draggable. The keyboard stays, though the drag ended outside the field.
func (e *editor) DragEnd() { e.takeKeyboard() }

// Cursor implements desktop.Cursorable.
func (e *editor) Cursor() desktop.Cursor { return desktop.TextCursor }
