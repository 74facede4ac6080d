package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// ScrollRows is a scrolling column of rows that hold controls of their own. Only
// the rows in view exist. Unlike a [List] it has no selection, and leaves the keys alone.
type ScrollRows[T any] struct {
	widget.BaseWidget
	pitch   float32
	makeRow func() (fyne.CanvasObject, func(T))
	items   []T
	rows    []madeRow[T]
	// showing is the item in each row, or -1.
	showing []int
	content *fyne.Container
	view    *container.Scroll
}

// NewScrollRows returns rows, made by makeRow, that are pitch high. It needs a [Grow] or [Fixed] place.
func NewScrollRows[T any](pitch float32, makeRow func() (row fyne.CanvasObject, show func(T))) *ScrollRows[T] {
	l := &ScrollRows[T]{pitch: pitch, makeRow: makeRow}
	l.content = container.New(scrolledHeight(l.height))
	l.view = container.NewVScroll(l.content)
	l.view.OnScrolled = func(fyne.Position) { l.fill(false) }
	l.ExtendBaseWidget(l)
	return l
}

func (l *ScrollRows[T]) height() float32 { return l.pitch * float32(len(l.items)) }

func (l *ScrollRows[T]) rowsInView() []fyne.CanvasObject { return l.content.Objects }

// Set shows the items.
func (l *ScrollRows[T]) Set(items []T) {
	l.items = items
	for i := range l.showing {
		l.showing[i] = -1
	}
}

// SetPitch changes the height of every row.
func (l *ScrollRows[T]) SetPitch(pitch float32) { l.pitch = pitch }

// Reveal scrolls no further than it takes to show item i and the one after it.
func (l *ScrollRows[T]) Reveal(i int) {
	l.arrange()
	top, room := float32(i)*l.pitch, l.Size().Height
	l.scrollTo(max(min(l.view.Offset.Y, top), min(top+2*l.pitch-room, top)))
}

// follow shows the row that has the keyboard and both its neighbours, so that Tab always has a row to go to.
func (l *ScrollRows[T]) follow(focused fyne.CanvasObject) {
	for at, row := range l.rows {
		if _, inside := offsetWithin(row.object, focused); inside && l.showing[at] >= 0 {
			i := l.showing[at]
			l.Reveal(max(i-1, 0))
			l.Reveal(i)
			return
		}
	}
}

func (l *ScrollRows[T]) scrollTo(y float32) {
	y = max(min(y, l.height()-l.Size().Height), 0)
	if y != l.view.Offset.Y {
		l.view.ScrollToOffset(fyne.NewPos(0, y))
		l.fill(false)
	}
}

// fill gives each item in view a row, which it keeps for as long as it stays in view.
func (l *ScrollRows[T]) fill(rearrange bool) {
	size := l.Size()
	for len(l.rows) < min(int(size.Height/l.pitch)+2, len(l.items)) {
		object, show := l.makeRow()
		l.rows, l.showing = append(l.rows, madeRow[T]{object, show}), append(l.showing, -1)
		l.content.Objects = append(l.content.Objects, object)
	}
	first := max(min(int(l.view.Offset.Y/l.pitch), len(l.items)-len(l.rows)), 0)
	for i := first; i < first+len(l.rows); i++ {
		at := i % len(l.rows)
		row, fresh := l.rows[at], l.showing[at] != i
		l.content.Objects[i-first] = row.object // the order of the Tab key
		ShowIf(i < len(l.items), row.object)
		if i >= len(l.items) {
			continue
		}
		if fresh {
			l.showing[at] = i
			row.show(l.items[i])
		}
		if fresh || rearrange {
			place(row.object, fyne.NewPos(0, float32(i)*l.pitch), fyne.NewSize(size.Width, l.pitch))
		}
	}
}

func (l *ScrollRows[T]) arrange() {
	size := l.Size()
	if size.Width <= 0 {
		return
	}
	whole := fyne.NewSize(size.Width, max(l.height(), size.Height))
	if l.view.Size() != size {
		l.view.Resize(size)
	}
	if l.content.Size() != whole {
		l.content.Resize(whole)
		l.view.Base.Refresh() // the bar, without the content
	}
	l.scrollTo(l.view.Offset.Y)
	l.fill(true)
}

// MinSize implements fyne.CanvasObject.
func (l *ScrollRows[T]) MinSize() fyne.Size { return fyne.NewSize(1, 1) }

// CreateRenderer implements fyne.Widget.
func (l *ScrollRows[T]) CreateRenderer() fyne.WidgetRenderer { return underWheel(l, l.view, l.arrange) }
