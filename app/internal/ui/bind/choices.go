package bind

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// Choice is one of the values that a field can take.
type Choice[E any] struct {
	Label string
	Value E
}

// ChoiceOf labels a value.
func ChoiceOf[E any](label string, value E) Choice[E] { return Choice[E]{label, value} }

// Choices labels each of some values.
func Choices[E any](values []E, label func(E) string) []Choice[E] {
	return engine.Map(values, func(value E) Choice[E] { return ChoiceOf(label(value), value) })
}

// Fixed is for choices that never change.
func Fixed[E any](choices ...Choice[E]) func() []Choice[E] {
	return func() []Choice[E] { return choices }
}

// OneOf picks one of the choices, from a chip for each.
func OneOf[E comparable](f Field[E], name string, choices func() []Choice[E]) *kit.Box {
	chips := Chips()
	f.Watch(func(now E) {
		chips.Set(engine.Map(Listed(choices()), func(c Choice[E]) Chip {
			return Chip{Label: c.Label, Name: name + ": " + c.Label, On: c.Value == now, Do: func() { f.Put(name+": "+c.Label, c.Value) }}
		}))
	})
	return chips.Box
}

// AnyOf picks any number of the choices.
func AnyOf[E comparable](f Field[[]E], choices func() []Choice[E]) *kit.Box {
	chips := Chips()
	f.Watch(func(now []E) {
		chips.Set(engine.Map(Listed(choices()), func(c Choice[E]) Chip {
			return Chip{Label: c.Label, On: slices.Contains(now, c.Value), Do: func() { f.Put("", view.Toggled(now, c.Value)) }}
		}))
	})
	return chips.Box
}

// Dropdown is for choices that would take too much room as chips.
func Dropdown[E comparable](f Field[E], name string, choices func() []Choice[E]) *kit.Button {
	menu := kit.NewDropdown(name, nil, func(i int) {
		chosen := choices()[i]
		f.Put(name+": "+kit.Brief(chosen.Label), chosen.Value)
	})
	f.Watch(func(now E) {
		all := choices()
		menu.SetLabels(engine.Map(all, func(c Choice[E]) string { return c.Label }))
		menu.Select(slices.IndexFunc(all, func(c Choice[E]) bool { return c.Value == now }))
	})
	return menu.Button
}
