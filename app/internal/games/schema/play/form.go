package play

import (
	"cmp"
	"fmt"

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
	// confirm is the main button's label, if it is not Save.
	confirm string
	draft   kit.DraftName
}

// draft returns the value to edit. Escape keeps it for the next time that the same original is edited.
func draft[T any](f *form, original T) *T {
	f.draft = kit.DraftName(fmt.Sprintf("%#v", original))
	return kit.KeptDraft(f.s.Window, f.draft, original)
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

// open shows the form. While the draft would be refused, the main button is greyed out and the reason stands above it.
func (f *form) open(title string, width float32, body fyne.CanvasObject, step string, save action, others ...kit.Action) {
	cancel := kit.Action{Label: "Cancel", Do: func() { f.s.DropDraft(f.draft) }}
	confirm := kit.Action{Label: cmp.Or(f.confirm, "Save"), Do: func() {
		f.s.Try(step, save)
		f.s.confirmed = f.s.Now()
		f.s.DropDraft(f.draft)
	}}
	// The reason keeps its line while there is none, so that the dialog holds still.
	reason := kit.Body.In(kit.Caution).Wrapped("")
	dialog := f.s.Ask(title, width, kit.Column(body, reason).Gap(6), engine.With(others, cancel, confirm)...)
	f.Watch(func() {
		_, err := save(f.s.Group())
		reason.SetText("")
		if err != nil {
			reason.SetText(err.Error())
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
