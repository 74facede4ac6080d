package play

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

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
	// mistyped has a check for each number.
	mistyped []func() error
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

// number is typed, or stepped with the mouse.
func (f *form) number(name string, value *int, least, most int) *kit.Box {
	field, shown := bind.At(&f.Form, value), *value
	var entry *kit.Entry
	read := func() (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(entry.Value()))
		return n, either(err != nil || n < least || n > most, engine.Refuse("“%s” takes a number from %d to %d.", name, least, most), nil)
	}
	entry = kit.NewNumberEntry(name, func(string) {
		if n, err := read(); err == nil {
			shown = n
		}
		field.Put(name, shown)
	})
	step := func(verb string, icon fyne.Resource, by int) *kit.Button {
		button := kit.SmallButton("", icon, func() { field.Put(name, *value+by) }).Counting().SkipTab().Called(verb + name)
		field.Watch(func(n int) { button.SetEnabled(n+by >= least && n+by <= most) })
		return button
	}
	entry.SetValue(strconv.Itoa(shown))
	field.Watch(func(n int) {
		if n != shown {
			shown = n
			entry.SetValue(strconv.Itoa(n))
		}
	})
	f.mistyped = append(f.mistyped, func() error {
		_, err := read()
		return either(entry.Value() == strconv.Itoa(shown), nil, err)
	})
	less, more := step("Lower ", theme.ContentRemoveIcon(), -1), step("Raise ", theme.ContentAddIcon(), 1)
	return kit.Labelled(name, kit.Row(less, kit.Fixed(48, entry), more).Gap(2))
}

// typingError says which number, if any, cannot be read.
func (f *form) typingError() error {
	return cmp.Or(engine.Map(f.mistyped, func(check func() error) error { return check() })...)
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
		err = cmp.Or(f.typingError(), err)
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
