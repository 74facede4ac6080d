package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// afflictionFields names the Afflictions that defenders are about to take. A section that is folded has no field
// until focus asks for it. Enter calls skipped while no name is typed. After a name it only shows the words
// in then, however often it is pressed: others may still have to answer.
func (s *screen) afflictionFields(all *[]section, then string, skipped func()) (_ fyne.CanvasObject, focus func(view.ID)) {
	entries, open := map[view.ID]*kit.Entry{}, []view.ID(nil)
	idOf := func(v section) view.ID { return v.ID }
	box, show := bind.Part(s, func(shown *[]section) *kit.Box {
		return bind.KeyedRows(s, kit.Column().Gap(4), shown, idOf, func(v *section) *kit.Box {
			return s.afflictionField(v, entries, then, skipped)
		})
	})
	draw := func() {
		shown := engine.Where(*all, func(v section) bool { return !v.Folded || slices.Contains(open, v.ID) })
		open = engine.Map(shown, idOf)
		for id, entry := range entries {
			// Left to itself the keyboard would go to the next control, which Enter would then press.
			if s.Canvas().Focused() == entry && !slices.Contains(open, id) {
				s.Canvas().Unfocus()
			}
		}
		show(shown)
		kit.ShowIf(len(shown) > 0, box)
	}
	s.Watch(draw)
	return box, func(id view.ID) {
		if slices.Contains(engine.Map(*all, idOf), id) {
			open = append(open, id)
			draw()
			s.Focus(entries[id])
		}
	}
}

// afflictionField enters its entry among the others when it is first drawn.
func (s *screen) afflictionField(v *section, entries map[view.ID]*kit.Entry, then string, skipped func()) *kit.Box {
	label, name := s.Text(kit.Label.Wrapped(""), &v.Title), bind.Nth(s, &v.Controls, 0)
	var entry *kit.Entry
	s.Watch(func() {
		entries[v.ID] = entry
		if v.Folded && s.Canvas().Focused() == entry {
			name.Text = entry.Value() // its player may be typing too
		}
	})
	entry = s.Entry(name, func() {
		if engine.Blank(entry.Value()) {
			s.Canvas().Unfocus()
			skipped()
		} else {
			label.SetText(then)
		}
	})
	ideas := s.chips(bind.Derived(s, func() []control { return v.Controls[1:] }))
	return kit.Column(kit.Row(kit.Fixed(150, label), kit.Grow(entry)).Gap(6), ideas).Gap(3)
}
