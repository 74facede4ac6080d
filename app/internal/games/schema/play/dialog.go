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

// editor is a dialog that edits a draft. Its controls point into the draft, and
// nothing reaches the group until the main button is pressed.
type editor struct {
	bind.Form
	s *screen
	// confirm is the main button's label, if it is not Save.
	confirm string
	draft   kit.DraftName
	// mistyped has a check for each number.
	mistyped []func() error
}

// draft returns the value to edit. Escape keeps it for the next time that the same original is edited.
func draft[T any](e *editor, original T) *T {
	e.draft = kit.DraftName(fmt.Sprintf("%#v", original))
	return kit.KeptDraft(e.s.Window, e.draft, original)
}

func (e *editor) text(name, hint string, value *string) *kit.Box {
	return kit.Labelled(name, bind.Text(bind.At(&e.Form, value), name, hint))
}

func (e *editor) check(label, explanation string, value *bool) *kit.Button {
	return bind.Check(bind.At(&e.Form, value), label, explanation)
}

func pick[T comparable](e *editor, name string, value *T, choices ...bind.Choice[T]) *kit.Box {
	return kit.Labelled(name, bind.Dropdown(bind.At(&e.Form, value), name, bind.Fixed(choices...)))
}

func (e *editor) number(name string, value *int, least, most int) *kit.Box {
	box, mistyped := bind.TypedNumber(bind.At(&e.Form, value), name, least, most)
	e.mistyped = append(e.mistyped, mistyped)
	return kit.Labelled(name, box)
}

// typingError says which number, if any, cannot be read.
func (e *editor) typingError() error {
	return cmp.Or(engine.Map(e.mistyped, func(check func() error) error { return check() })...)
}

func (e *editor) chip(label string, on func() bool, tapped func()) *kit.Button {
	chip := kit.Chip.Button(label, func() {
		tapped()
		e.Show()
	})
	e.Watch(func() { chip.SetSelected(on()) })
	return chip
}

func stakeChoices(stakes []schema.Stake) []bind.Choice[engine.Key] {
	return engine.Map(stakes, func(s schema.Stake) bind.Choice[engine.Key] { return bind.ChoiceOf(s.Name, s.Key) })
}

// open shows the dialog. While the draft would be refused, the main button is greyed out and the reason stands above it.
func (e *editor) open(title string, width float32, body fyne.CanvasObject, step string, save move, others ...kit.Action) {
	cancel := kit.Action{Label: "Cancel", Do: func() { e.s.DropDraft(e.draft) }}
	confirm := kit.Action{Label: cmp.Or(e.confirm, "Save"), Do: func() {
		e.s.Try(step, save)
		e.s.DropDraft(e.draft)
	}}
	// The reason keeps its line while there is none, so that the dialog holds still.
	reason := kit.Body.In(kit.Caution).Wrapped("")
	dialog := e.s.Ask(title, width, kit.Column(body, reason).Gap(6), engine.With(others, cancel, confirm)...)
	e.Watch(func() {
		_, err := save(e.s.Group())
		err = cmp.Or(e.typingError(), err)
		reason.SetText("")
		if err != nil {
			reason.SetText(err.Error())
		}
		dialog.Main.SetRefusal(err)
	})
}

// putting names the step that saves a draft: "Add a foe", or "Edit a foe" if it is there already.
func putting(noun string, there bool) string {
	if there {
		return "Edit " + noun
	}
	return "Add " + noun
}

func (s *screen) removal(step string, there bool, remove move) []kit.Action {
	if !there {
		return nil
	}
	return []kit.Action{s.trying("Remove", step, remove)}
}

// trying is a dialog's button for a step.
func (s *screen) trying(label, step string, commit move) kit.Action {
	return kit.Action{Label: label, Do: func() { s.Try(step, commit) }}
}

func across(children ...fyne.CanvasObject) *kit.Box { return kit.Row(children...).Gap(14).Start() }

func chipRows() *kit.Rows[bind.Chip] {
	return kit.NewRows(kit.Flow().Gap(4), func(int) (fyne.CanvasObject, func(bind.Chip)) {
		button := kit.Chip.Button("", nil).Within(widestChip).Fitted()
		return button, func(c bind.Chip) { c.ShowOn(button) }
	})
}
