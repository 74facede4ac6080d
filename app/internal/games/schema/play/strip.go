package play

import (
	"slices"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// strip holds whatever the kind of scene adds to the sheet.
func (p *pane) strip(v *schemaview.Strip) fyne.CanvasObject {
	sides := derived(p, func() []control { return []control{v.Pursued, v.Pursuing} })
	side := kit.NewChips([]string{"Pursued", "Pursuing"}, func(i int) { p.controls.Use((*sides)[i]) })
	p.watch(func() { side.Select(slices.IndexFunc(*sides, func(c control) bool { return c.On })) })
	chase := kit.Row(kit.Fixed(164, p.beside(&v.Pursued, side.Box)), kit.Grow(rows(p, kit.Flow().Gap(6), &v.Counters, (*pane).counter)))
	target := kit.Row(kit.Label.Term("Target"), ofHeight(26, p.menu(&v.Target).Within(130)),
		p.optional(kit.Small.Line(""), &v.Target.Detail),
		ofHeight(26, p.button(kit.Link, &v.NameTarget))).Gap(6)
	// The target shares a line with the tricks, since each line here is taken from the tiles.
	picks := kit.Row(p.beside(&v.Target, target), kit.Grow(kit.Column(p.choices(&v.Dangers), p.choices(&v.Augments)).Gap(3))).Gap(12)
	craft := kit.Row(kit.Fixed(62, kit.Label.Line("Item")), kit.Grow(p.entry(&v.Item)),
		kit.NewTerm(kit.Label.Line("Scale"), "Gear"), p.stepper(&v.Scale), p.menu(&v.ItemOwner).Within(130)).Gap(6)
	lines := []fyne.CanvasObject{
		p.when(func() bool { return v.Pursued.Shown() || len(v.Counters) > 0 }, chase),
		p.beside(&v.Item, craft), p.beside(&v.AddAssistant, p.team(v)),
		p.when(func() bool { return v.Target.Shown() || len(v.Dangers)+len(v.Augments) > 0 }, picks),
	}
	strip := kit.Column(lines...).Gap(3).Pad(p.sizes.stripInset, 8).On(kit.Sidebar).Rounded(8)
	return p.when(func() bool { return slices.ContainsFunc(lines, fyne.CanvasObject.Visible) }, strip)
}

// choices is a run of chips, with a heading before the first of each stake.
func (p *pane) choices(controls *[]control) *kit.Box {
	var gap float32
	return rows(p, kit.Flow().Gap(4), controls, func(p *pane, c *control) fyne.CanvasObject {
		heading := kit.Row(p.text(kit.Label.Line(""), &c.Detail)).Inset(0, 8, 0, gap)
		gap = 14 // for every row after the first
		return kit.Row(p.when(func() bool { return c.Detail != "" }, heading), p.button(kit.Chip, c).Within(widestChip))
	})
}

func (p *pane) team(v *schemaview.Strip) fyne.CanvasObject {
	members := rows(p, kit.Flow().Gap(4), &v.Assistants, func(p *pane, c *control) fyne.CanvasObject {
		// A large team has room only for names. The dice's step says what each throws for.
		p.watch(func() {
			if len(v.Assistants) <= p.sizes.assistantsInFull {
				c.Label = c.Tip
			}
		})
		return p.button(kit.Chip, c).Within(widestChip)
	})
	hint := p.when(func() bool { return len(v.Assistants) == 0 }, kit.Small.Line("Each names an augment and throws one bold die for it."))
	return kit.Row(ofHeight(26, p.menu(&v.AddAssistant)), kit.Grow(members), kit.Grow(hint)).Gap(6)
}
