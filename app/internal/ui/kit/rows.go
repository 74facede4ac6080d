package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Rows fills a box with a row for each item of a list. Rows are made once and
// then updated in place, so a field that is being typed in keeps its cursor.
type Rows[T any] struct {
	Box     *Box
	makeRow func(i int) (fyne.CanvasObject, func(T))
	rows    []madeRow[T]
}

type madeRow[T any] struct {
	object fyne.CanvasObject
	show   func(T)
}

// NewRows returns rows in a box. makeRow builds the row for place i, and the function that shows an item in it.
func NewRows[T any](box *Box, makeRow func(i int) (row fyne.CanvasObject, show func(T))) *Rows[T] {
	box.Hide()
	return &Rows[T]{Box: box, makeRow: makeRow}
}

// Set shows the items. With none, the box is hidden.
func (r *Rows[T]) Set(items []T) {
	for len(r.rows) < len(items) {
		object, show := r.makeRow(len(r.rows))
		r.rows = append(r.rows, madeRow[T]{object, show})
		r.Box.Add(object)
	}
	for i, row := range r.rows {
		ShowIf(i < len(items), row.object)
		if i < len(items) {
			row.show(items[i])
		}
	}
	ShowIf(len(items) > 0, r.Box)
}

// Row returns the row in place i.
func (r *Rows[T]) Row(i int) fyne.CanvasObject { return r.rows[i].object }

// List is a scrolling list of any length, with one row selected. Only the
// rows in view exist. The arrow keys move the selection.
type List[T any] struct {
	widget.List
	// OnChosen hears of a click or an arrow key.
	OnChosen func(i int)
	// OnClicked, if set, follows OnChosen for a click.
	OnClicked func()

	items    []T
	selected int
}

// NewList returns a list whose rows, all of one height, are made by makeRow.
func NewList[T any](makeRow func() (row fyne.CanvasObject, show func(T))) *List[T] {
	l := &List[T]{selected: -1}
	l.HideSeparators = true
	l.Length = func() int { return len(l.items) }
	l.CreateItem = func() fyne.CanvasObject {
		content, show := makeRow()
		button := Quiet.Around(content, nil).SkipTab().LeavesFocus()
		row := &listRow{Box: Box{arrangement: stack}, button: button, show: func(i int) {
			button.OnTapped = func() {
				l.OnChosen(i)
				if l.OnClicked != nil {
					l.OnClicked()
				}
			}
			show(l.items[i])
			button.SetSelected(i == l.selected)
		}}
		row.ExtendBaseWidget(row)
		row.Inset(1, 7, 1, 2).Add(button) // clear of the scroll bar
		return row
	}
	l.UpdateItem = func(i int, object fyne.CanvasObject) {
		if row, ok := object.(*listRow); ok {
			row.show(i)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

// NewTitledList returns a list whose rows are a title over a line of detail, set in by a margin.
func NewTitledList[T any](margin float32, describe func(T) (title, detail string)) *List[T] {
	return NewList(func() (fyne.CanvasObject, func(T)) {
		above, below := Strong.Line(""), Small.Line("")
		return Column(above, below).Pad(4, margin), func(item T) {
			title, detail := describe(item)
			above.SetText(title)
			below.SetText(detail)
		}
	})
}

// listRow carries its own function, since Fyne makes a row to measure at every refresh, and a table of them would only grow.
type listRow struct {
	Box
	button *Button
	show   func(i int)
}

// Tapped gives the margin round a row to its button. Fyne would take that click, and mark a selection of its own.
func (r *listRow) Tapped(event *fyne.PointEvent) { r.button.Tapped(event) }

// Set shows the items with one selected, or none for -1, and keeps the selection in view.
func (l *List[T]) Set(items []T, selected int) {
	moved := selected != l.selected || len(items) != len(l.items)
	l.items, l.selected = items, selected
	l.Refresh()
	if moved && selected >= 0 && l.Size().Height > 0 {
		l.ScrollTo(selected)
	}
}

// Selection is the place of the selected item, or -1.
func (l *List[T]) Selection() int { return l.selected }

// Step moves the selection for an arrow or page key, and reports whether the key was one.
func (l *List[T]) Step(key fyne.KeyName) bool {
	const page = 8
	by, ok := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}[key]
	if ok && len(l.items) > 0 {
		l.OnChosen(min(max(l.selected+by, 0), len(l.items)-1))
	}
	return ok
}

// Disabled keeps the list out of the Tab order: its search field steers it.
func (l *List[T]) Disabled() bool { return true }

// Disable implements fyne.Disableable.
func (l *List[T]) Disable() {}

// Enable implements fyne.Disableable.
func (l *List[T]) Enable() {}

// MinSize implements fyne.CanvasObject.
func (l *List[T]) MinSize() fyne.Size { return fyne.NewSize(1, 1) }

// hasRows marks a list as one control, since its rows cannot be walked.
func (l *List[T]) hasRows() {}
