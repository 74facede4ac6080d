package play

import (
	"slices"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// strip holds whatever the kind of scene adds to the sheet.
func (s *screen) strip(v *schemaview.Strip) fyne.CanvasObject {
	sides := bind.Derived(s, func() []control { return []control{v.Pursued, v.Pursuing} })
	side := kit.NewChips([]string{"Pursued", "Pursuing"}, func(i int) { s.Use((*sides)[i]) })
	s.Watch(func() { side.Select(slices.IndexFunc(*sides, func(c control) bool { return c.On })) })
	chase := kit.Row(kit.Fixed(164, s.Beside(&v.Pursued, side.Box)), kit.Grow(bind.Rows(s, kit.Flow().Gap(6), &v.Counters, s.counter)))
	target := kit.Row(kit.Label.Term("Target"), ofHeight(26, s.MenuButton(&v.Target).Within(130)),
		s.Optional(kit.Small.Line(""), &v.Target.Detail),
		ofHeight(26, s.Button(kit.Link, &v.NameTarget))).Gap(6)
	// The target shares a line with the tricks, since each line here is taken from the tiles.
	picks := kit.Row(s.Beside(&v.Target, target), kit.Grow(kit.Column(s.choices(&v.Dangers), s.choices(&v.Augments)).Gap(3))).Gap(12)
	craft := kit.Row(kit.Fixed(62, kit.Label.Line("Item")), kit.Grow(s.entry(&v.Item)),
		kit.NewTerm(kit.Label.Line("Scale"), "Gear"), s.Stepper(&v.Scale), s.MenuButton(&v.ItemOwner).Within(130)).Gap(6)
	lines := []fyne.CanvasObject{
		s.When(func() bool { return v.Pursued.Shown() || len(v.Counters) > 0 }, chase),
		s.Beside(&v.Item, craft), s.Beside(&v.AddAssistant, s.team(v)),
		s.When(func() bool { return v.Target.Shown() || len(v.Dangers)+len(v.Augments) > 0 }, picks),
	}
	strip := kit.Column(lines...).Gap(3).Pad(s.sizes.stripInset, 8).On(kit.Sidebar).Rounded(8)
	return s.When(func() bool { return slices.ContainsFunc(lines, fyne.CanvasObject.Visible) }, strip)
}

// choices is a run of chips, with a heading before the first of each stake.
func (s *screen) choices(controls *[]control) *kit.Box {
	var gap float32
	return bind.Rows(s, kit.Flow().Gap(4), controls, func(c *control) fyne.CanvasObject {
		heading := kit.Row(s.Text(kit.Label.Line(""), &c.Detail)).Inset(0, 8, 0, gap)
		gap = 14 // for every row after the first
		return kit.Row(s.When(func() bool { return c.Detail != "" }, heading), s.Button(kit.Chip, c).Within(widestChip))
	})
}

func (s *screen) team(v *schemaview.Strip) fyne.CanvasObject {
	members := bind.Rows(s, kit.Flow().Gap(4), &v.Assistants, func(c *control) fyne.CanvasObject {
		// A large team has room only for names. The dice's step says what each throws for.
		s.Watch(func() {
			if len(v.Assistants) <= s.sizes.assistantsInFull {
				c.Label = c.Tip
			}
		})
		return s.Button(kit.Chip, c).Within(widestChip)
	})
	hint := s.When(func() bool { return len(v.Assistants) == 0 }, kit.Small.Line("Each names an augment and throws one bold die for it."))
	return kit.Row(ofHeight(26, s.MenuButton(&v.AddAssistant)), kit.Grow(members), kit.Grow(hint)).Gap(6)
}
