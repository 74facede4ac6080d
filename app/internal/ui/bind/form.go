// Package bind is the one way in which a widget follows a value.
//
// A [Field] reads and writes one part of a value, be it in the group or a draft
// that only a dialog holds. Each control is given a field: it writes what the
// user enters, and shows the value afresh whenever the field's [Form] is shown.
// A [Chip] describes a button as a value, so that a row of them is set in one call.
//
// In play, widgets are built once with pointers into a view, which is then replaced in place.
// [Controls] makes buttons, menus, steppers and fields of the view's controls.
package bind

import (
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Form is a set of widgets that are brought up to date together, in the order in which they were built.
type Form struct {
	// Waits keeps it from drawing anything until it is first shown, as when its value is not there yet.
	Waits    bool
	watchers []func()
}

// Watch calls show whenever the form is shown, and now unless it waits.
func (f *Form) Watch(show func()) {
	f.watchers = append(f.watchers, show)
	if !f.Waits {
		show()
	}
}

// Show brings every control up to date.
func (f *Form) Show() {
	for _, show := range f.watchers {
		show()
	}
}

// Field is one part of the value behind a form.
type Field[E any] struct {
	*Form
	Get func() E
	// Set is told how to name the change, in case it is one that can be undone.
	Set func(engine.Step, E)
}

// At is a field for part of a dialog's draft.
func At[E any](f *Form, value *E) Field[E] {
	return Field[E]{f, func() E { return *value }, func(_ engine.Step, changed E) {
		*value = changed
		f.Show()
	}}
}

// Draft is a field for a whole draft, on a form of its own.
func Draft[E any](value E) Field[E] { return At(&Form{}, &value) }

// KeptDraft is a [Draft] that outlives its dialog, so that Escape loses nothing. See [kit.KeptDraft].
func KeptDraft[E any](w *kit.Window, name kit.DraftName, fresh E) Field[E] {
	return At(&Form{}, kit.KeptDraft(w, name, fresh))
}

// Watch calls show with the value now, and whenever the form is shown.
func (f Field[E]) Watch(show func(E)) { f.Form.Watch(func() { show(f.Get()) }) }

// Put sets the value as a step of its own.
func (f Field[E]) Put(label string, value E) { f.Set(engine.Step{Label: label}, value) }

// Inside narrows a field to the part that place points to.
func Inside[E, F any](whole Field[E], place func(*E) *F) Field[F] {
	return Field[F]{whole.Form, func() F {
		value := whole.Get()
		return *place(&value)
	}, func(step engine.Step, part F) {
		value := whole.Get()
		*place(&value) = part
		whole.Set(step, value)
	}}
}

// Through narrows a field to a part that is read and replaced by functions.
func Through[E, F any](whole Field[E], get func(E) F, with func(E, F) E) Field[F] {
	set := func(step engine.Step, part F) { whole.Set(step, with(whole.Get(), part)) }
	return Field[F]{whole.Form, func() F { return get(whole.Get()) }, set}
}

// ItemOf narrows a list to one item, which is empty while the list is shorter.
func ItemOf[E any](list Field[[]E], i int) Field[E] {
	return Field[E]{list.Form, func() (item E) {
		if all := list.Get(); i < len(all) {
			item = all[i]
		}
		return item
	}, func(step engine.Step, item E) {
		if all := list.Get(); i < len(all) {
			list.Set(step, engine.Replaced(all, i, item))
		}
	}}
}
