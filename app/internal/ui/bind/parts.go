package bind

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// Screen is a [Form], or anything that embeds one.
type Screen interface{ form() *Form }

func (f *Form) form() *Form { return f }

// Part builds widgets for a value of their own, such as one row of a list. They are drawn only by show.
func Part[T any, O fyne.CanvasObject](s Screen, build func(*T) O) (_ O, show func(T)) {
	var empty T
	return PartLike(s, empty, build)
}

// PartLike is [Part] for widgets that take their shape from a first value.
func PartLike[T any, O fyne.CanvasObject](s Screen, value T, build func(*T) O) (_ O, show func(T)) {
	f := s.form()
	outer := *f
	*f = Form{Waits: true}
	object := build(&value)
	own := *f
	*f = outer
	return object, func(shown T) {
		value = shown
		own.Show()
	}
}

// Maybe is a part that is hidden while its value is nil.
func Maybe[T any](s Screen, value **T, build func(*T) *kit.Box) *kit.Box {
	box, show := Part(s, build)
	s.form().Watch(func() {
		kit.ShowIf(*value != nil, box)
		if *value != nil {
			show(**value)
		}
	})
	return box
}

// Rows fills a box with a row for each item of a list. It is hidden while there are none.
func Rows[T any, O fyne.CanvasObject](s Screen, box *kit.Box, items *[]T, build func(*T) O) *kit.Box {
	return EveryRow(s, box, func() []T { return Listed(*items) }, build).Box
}

// EveryRow is [Rows] for a list that must show whole, however long. Each row is built for its first item.
func EveryRow[T any, O fyne.CanvasObject](s Screen, box *kit.Box, items func() []T, build func(*T) O) *kit.Rows[T] {
	var now []T
	list := kit.NewRows(box, func(i int) (fyne.CanvasObject, func(T)) { return PartLike(s, now[i], build) })
	s.form().Watch(func() {
		now = items()
		list.Set(now)
	})
	return list
}

// KeyedRows is [Rows] for a list with fields in it. A row stays with its item, so that nothing typed moves to another.
func KeyedRows[T any, O fyne.CanvasObject](s Screen, box *kit.Box, items *[]T, key func(T) view.ID, build func(*T) O) *kit.Box {
	rows, shows, order := map[view.ID]fyne.CanvasObject{}, map[view.ID]func(T){}, []view.ID(nil)
	s.form().Watch(func() {
		keys := engine.Map(Listed(*items), key)
		for i, id := range keys {
			if rows[id] == nil {
				rows[id], shows[id] = Part(s, build)
			}
			shows[id]((*items)[i])
		}
		if !slices.Equal(keys, order) {
			order = keys
			box.Set(engine.Map(keys, func(id view.ID) fyne.CanvasObject { return rows[id] })...)
		}
	})
	return box
}

// Derived is a value that is worked out from the view each time that it is drawn.
func Derived[T any](s Screen, work func() T) *T {
	value := new(T)
	s.form().Watch(func() { *value = work() })
	return value
}

// Nth is one item of a list, which is empty while the list is shorter.
func Nth[T any](s Screen, items *[]T, i int) *T {
	return Derived(s, func() (item T) {
		if i < len(*items) {
			item = (*items)[i]
		}
		return item
	})
}

// OnChange calls do when a value is not what it was at the last drawing.
func OnChange[T comparable](s Screen, value func() T, do func(T)) {
	var last T
	s.form().Watch(func() {
		if now := value(); now != last {
			last = now
			do(now)
		}
	})
}

// When shows an object only while something holds.
func (f *Form) When(shown func() bool, object fyne.CanvasObject) fyne.CanvasObject {
	f.Watch(func() { kit.ShowIf(shown(), object) })
	return object
}

// WhenSet is [Form.When] for a flag of the view.
func (f *Form) WhenSet(flag *bool, object fyne.CanvasObject) fyne.CanvasObject {
	return f.When(func() bool { return *flag }, object)
}

// Text shows some words, and keeps its place while there are none.
func (f *Form) Text(text *kit.Text, words *string) *kit.Text {
	f.Watch(func() { text.SetText(*words) })
	return text
}

// Optional is [Form.Text] that is hidden while there are no words.
func (f *Form) Optional(text *kit.Text, words *string) *kit.Text {
	f.Watch(func() { text.SetOrHide(*words) })
	return text
}

// Paragraph runs some lines together, and is hidden while there are none.
func (f *Form) Paragraph(kind kit.Type, lines *[]string) *kit.Text {
	return f.Optional(kind.Wrapped(""), Derived(f, func() string { return strings.Join(*lines, " ") }))
}

// Tint gives a text another ink while something holds.
func (f *Form) Tint(text *kit.Text, ink kit.Colour, tinted func() bool) *kit.Text {
	usual := text.Colour()
	f.Watch(func() {
		if tinted() {
			text.SetColour(ink)
		} else {
			text.SetColour(usual)
		}
	})
	return text
}
