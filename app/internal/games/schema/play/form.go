package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// form is a dialog that edits a draft. Its controls point into the draft, and
// nothing reaches the group until the main button is pressed.
type form struct {
	bind.Form
	s *screen
}

func (f *form) text(name, hint string, value *string) *kit.Box {
	return kit.Labelled(name, bind.Text(bind.At(&f.Form, value), name, hint))
}

func (f *form) check(label, explanation string, value *bool) *kit.Button {
	return bind.Check(bind.At(&f.Form, value), label, explanation)
}

func pick[T comparable](f *form, name string, value *T, choices ...bind.Choice[T]) *kit.Box {
	return kit.Labelled(name, bind.Dropdown(bind.At(&f.Form, value), name, bind.Fixed(choices...)))
}

func (f *form) number(name string, value *int, least, most int) *kit.Box {
	field := bind.At(&f.Form, value)
	stepper := kit.NewStepper(name, func(to int) { field.Put(name, to) })
	field.Watch(func(n int) { stepper.SetValue(n, least, most) })
	return kit.Labelled(name, kit.Row(stepper.Box).Pad(5, 0))
}

func (f *form) when(shown func() bool, object fyne.CanvasObject) fyne.CanvasObject {
	f.Watch(func() { kit.ShowIf(shown(), object) })
	return object
}

func (f *form) chip(label string, on func() bool, tapped func()) *kit.Button {
	chip := kit.Chip.Button(label, func() {
		tapped()
		f.Show()
	})
	f.Watch(func() { chip.SetSelected(on()) })
	return chip
}

func stakeOptions(none string, stakes ...schema.Stake) []bind.Choice[engine.Key] {
	return append([]bind.Choice[engine.Key]{{Value: "", Label: none}}, engine.Map(stakes, func(s schema.Stake) bind.Choice[engine.Key] {
		return bind.Choice[engine.Key]{Value: s.Key, Label: s.Name}
	})...)
}

// open shows the form. While the draft would be refused, Save is greyed out and the reason stands above it.
func (f *form) open(title string, width float32, body fyne.CanvasObject, step string, save action, others ...kit.Action) {
	refusal := kit.Body.In(kit.Caution).Wrapped("")
	dialog := f.s.Ask(title, width, kit.Column(body, refusal).Gap(10),
		slices.Concat(others, []kit.Action{{Label: "Cancel"}, {Label: "Save", Do: func() { f.s.Try(step, save) }}})...)
	f.Watch(func() {
		_, err := save(f.s.Group())
		if refusal.SetOrHide(""); err != nil {
			refusal.SetOrHide(err.Error())
		}
		dialog.Main.SetRefusal(err)
	})
}

// putting names the step that saves a draft: "Add a foe", or "Edit a foe" if it is there already.
func putting(noun string, there bool) string { return either(there, "Edit ", "Add ") + noun }

func (s *screen) removal(step string, there bool, remove action) []kit.Action {
	return either(there, []kit.Action{{Label: "Remove", Do: func() { s.Try(step, remove) }}}, nil)
}

func fields(children ...fyne.CanvasObject) *kit.Box { return kit.Row(children...).Gap(14).Start() }
