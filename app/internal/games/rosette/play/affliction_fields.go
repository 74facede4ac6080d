package play

import (
	"slices"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// afflictionFields names the Afflictions that defenders are about to take. Each defender keeps one
// field for as long as they take one, so that typing never passes to someone else's.
type afflictionFields struct {
	*screen
	box    *kit.Box
	fields map[view.ID]*afflictionField
	order  []view.ID
	// sections are as they were last shown. One that is folded has no field until that is asked for.
	sections []rview.Section
	// Enter calls skipped while no name is typed. After a name it only shows the words
	// in then, however often it is pressed: others may still have to answer.
	then    string
	skipped func()
}

type afflictionField struct {
	box      *kit.Box
	label    *kit.Text
	entry    *kit.Entry
	showName func(rview.Control)
	ideas    *kit.Rows[bind.Chip]
}

func (s *screen) newAfflictionFields(then string, skipped func()) *afflictionFields {
	return &afflictionFields{screen: s, box: kit.Column().Gap(4), fields: map[view.ID]*afflictionField{}, then: then, skipped: skipped}
}

func (f *afflictionFields) newField() *afflictionField {
	field := &afflictionField{label: kit.Label.Wrapped(""), ideas: bind.Chips()}
	field.entry, field.showName = f.controls.Entry()
	field.entry.OnKey = func(key fyne.KeyName) bool {
		if !kit.IsEnter(key) {
			return false
		}
		if engine.Blank(field.entry.Value()) {
			f.Canvas().Unfocus()
			f.skipped()
		} else {
			field.label.SetText(f.then)
		}
		return true
	}
	field.box = kit.Column(kit.Row(kit.Fixed(150, field.label), kit.Grow(field.entry)).Gap(6), field.ideas.Box).Gap(3)
	return field
}

// focus gives the keyboard to a section's field, if there is such a section.
func (f *afflictionFields) focus(id view.ID) {
	if !slices.ContainsFunc(f.sections, func(section rview.Section) bool { return section.ID == id }) {
		return
	}
	if f.fields[id] == nil {
		f.fields[id] = f.newField()
		f.show(f.sections)
	}
	f.Focus(f.fields[id].box)
}

func (f *afflictionFields) show(sections []rview.Section) {
	f.sections = sections
	sections = engine.Where(sections, func(section rview.Section) bool { return !section.Folded || f.fields[section.ID] != nil })
	order := engine.Map(sections, func(section rview.Section) view.ID { return section.ID })
	for id, field := range f.fields {
		if slices.Contains(order, id) {
			continue
		}
		// Left to itself the keyboard would go to the next control, which Enter would then press.
		if f.Canvas().Focused() == field.entry {
			f.Canvas().Unfocus()
		}
		delete(f.fields, id)
	}
	for _, section := range sections {
		if f.fields[section.ID] == nil {
			f.fields[section.ID] = f.newField()
		}
		field := f.fields[section.ID]
		field.label.SetText(section.Title)
		name := section.Controls[0]
		if section.Folded && f.Canvas().Focused() == field.entry {
			name.Text = field.entry.Value() // its player may be typing too
		}
		field.showName(name)
		field.ideas.Set(f.controls.Chips(section.Controls[1:]))
	}
	if !slices.Equal(order, f.order) {
		f.order = order
		f.box.Set(engine.Map(order, func(id view.ID) fyne.CanvasObject { return f.fields[id].box })...)
	}
	kit.ShowIf(len(order) > 0, f.box)
}
