package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// side is what the roller can draw on: luck, skills, conditions and backgrounds, then the scene.
func (s *screen) side() fyne.CanvasObject {
	name := kit.Heading.Line("")
	guest := s.entry("Guest's name", "Who rolls?", func(text string) action { return with(schema.ChooseGuest, text) })
	guestPart := kit.Column(guest, kit.Small.Wrapped("No sheet is kept here for a guest. Set their pool with the plus beside the dice. Characters from the Characters tab appear above.")).Gap(6)
	own := s.conditionRows()
	roller := func() engine.ID {
		c, _ := schema.RollerOf(s.Group())
		return c.ID
	}
	sheet := kit.Column(name, s.luck(), s.health(), s.skills(),
		kit.Column(s.conditionSection("Conditions", "Add a condition", roller), own.Box).Gap(2),
		s.backgrounds()).Gap(4 + s.sizes.gap)
	s.watch(func(g schema.Group) {
		c, known := schema.RollerOf(g)
		name.SetText(c.Title())
		own.Set(heldBy(g, c.ID))
		guest.SetValue(either(g.Table.Roll.Guest == "Guest", "", g.Table.Roll.Guest))
		kit.ShowIf(known, sheet)
		kit.ShowIf(!known, guestPart)
	})
	return kit.Stack(kit.NewScroll(kit.Column(guestPart, sheet, kit.Divider(), s.scene()).Gap(6+s.sizes.gap).Pad(8+s.sizes.inset, 12+s.sizes.inset))).On(kit.Sidebar)
}

func section(title, add string, tapped func()) *kit.Box {
	return kit.Row(kit.Grow(kit.Label.Term(title)), kit.SmallButton(add, theme.ContentAddIcon(), tapped))
}

// conditionSection heads a holder's conditions, and says what their names and red rings do.
func (s *screen) conditionSection(title, add string, holder func() engine.ID) *kit.Box {
	calls, hinders := kit.Small.Line("· click to call in"), kit.Small.In(kit.Bad).Line("hinder")
	s.watch(func(g schema.Group) { kit.ShowIf(len(heldBy(g, holder())) > 0, calls, hinders) })
	return kit.Row(kit.Grow(kit.Row(kit.Label.Term(title), calls).Gap(4)), hinders,
		kit.SmallButton(add, theme.ContentAddIcon(), func() { s.editCondition(schema.Ref{Holder: holder()}) }))
}

func (s *screen) luck() fyne.CanvasObject {
	label, coins, note := kit.Label.Term(""), pieces(22), kit.Small.Wrapped("")
	s.watch(func(g schema.Group) {
		c, _ := schema.RollerOf(g)
		left, name := schema.LuckLeft(g.Rules, c), g.Rules.Luck()
		var row []piece
		for i := range min(schema.MaxLuck(g.Rules, c).Sum(), mostListed) {
			row = append(row, piece{look: coinLook(i < left), name: fmt.Sprintf("%s coin %d", name, i+1), tip: either(i < left, "Spend one", "Get one back"),
				tapped: func() { s.Try("Set "+kit.Brief(name), with2(schema.SetLuck, c.ID, left+either(i < left, -1, 1))) }})
		}
		label.Set(name, engine.Topic{Name: name})
		coins.Set(row)
		most, from := schema.FeatPoints(g.Rules, c).Sum(), g.Table.Roll.PayWith.Name
		note.SetOrHide(sentences(either(most > 0, fmt.Sprintf("Feat points: %d of %d.", schema.FeatPointsLeft(g.Rules, c), most), ""),
			either(from != "", "The next cost is paid with "+from+".", "")))
	})
	return kit.Column(kit.Row(kit.Fixed(52, label), kit.Grow(coins.Box)), note).Gap(2)
}

func (s *screen) health() fyne.CanvasObject {
	words := kit.Body.Line("")
	stepper := kit.NewStepper("Health", func(to int) {
		c, _ := schema.RollerOf(s.Group())
		s.Try("Set health", with2(schema.SetHealth, c.ID, to))
	})
	row := kit.Row(kit.Fixed(46, kit.Label.Term("Health")), stepper.Box, kit.Grow(words)).Gap(6)
	s.watch(func(g schema.Group) {
		c, _ := schema.RollerOf(g)
		health := schema.HealthOf(g.Rules, c)
		stepper.SetValue(health.Left, 0, health.Most)
		words.SetText(sentences(fmt.Sprintf("of %d", health.Most), either(health.Remark() != "", "· "+health.Remark(), "")))
		words.SetColour(either(health.Left == 0, kit.Bad, kit.Muted))
		kit.ShowIf(g.Rules.Delvers, row)
	})
	return row
}

func (s *screen) skills() fyne.CanvasObject {
	skills := chips()
	other := s.menu("Other", func(g schema.Group) []*fyne.MenuItem {
		c, _ := schema.RollerOf(g)
		return append(engine.Map(bind.AtMost(c.Fields, mostListed), func(field schema.FieldPick) *fyne.MenuItem {
			label := fmt.Sprintf("%s, %s: %d", field.Name, either(g.Rules.Delvers, "not proficient", "a familiar skill"), max(field.Rating-1, 0))
			return item(label, func() { s.choose(with(schema.UseSkill, schema.Pool{Field: field.Pick})) })
		}), item("Nothing that applies: 0", func() { s.choose(with(schema.UseSkill, schema.Pool{})) }))
	}).Tip("Something you lack, in a field that you know, rolls one die less")
	s.watch(func(g schema.Group) {
		c, _ := schema.RollerOf(g)
		var all []bind.Chip
		for _, field := range c.Fields {
			for _, skill := range field.Skills {
				on := g.Table.Roll.Pool.Skill == skill.Pick
				all = append(all, bind.Chip{Label: fmt.Sprintf("%s %d", skill.Title(), field.Rating), Tip: field.Name, On: on,
					Do: func() { s.choose(with(schema.UseSkill, either(on, schema.Pool{}, schema.Pool{Skill: skill.Pick}))) }})
			}
		}
		skills.Set(bind.AtMost(all, mostListed))
	})
	return kit.Column(kit.Fixed(24, kit.Row(kit.Grow(kit.NewTerm(kit.Label.Line("Roll with"), "Pool")), other).Stretch()), skills.Box).Gap(2)
}

func (s *screen) backgrounds() fyne.CanvasObject {
	title := kit.Label.Term("")
	rows := kit.NewRows(kit.Flow().Gap(4), func(i int) (fyne.CanvasObject, func(schema.BackgroundPick)) {
		chip := kit.Chip.Button("", nil).Within(200)
		return chip, func(pick schema.BackgroundPick) {
			g := s.Group()
			c, _ := schema.RollerOf(g)
			entry, _ := g.Rules.AllBackgrounds().Find(pick.Pick)
			chip.Tip(entry.Summary).About(entry.Topic()).SetLabel(pick.Name)
			chip.SetSelected(slices.ContainsFunc(slices.Concat(c.Invoked, g.Table.Roll.Invoked), func(i schema.Invoked) bool { return i.Background == entry.Key }))
			chip.OnTapped = func() { s.Menu(chip, s.invoke(i)...) }
		}
	})
	s.watch(func(g schema.Group) {
		c, _ := schema.RollerOf(g)
		title.Set("Backgrounds · invoke for 1 "+g.Rules.Luck(), engine.Topic{Name: "Invoke"})
		rows.Set(bind.AtMost(c.Backgrounds, mostListed))
	})
	return kit.Column(title, rows.Box).Gap(4)
}

// invoke lists what the roller's background i can do, and what it always does.
func (s *screen) invoke(i int) (items []*fyne.MenuItem) {
	g := s.Group()
	c, _ := schema.RollerOf(g)
	for _, use := range bind.AtMost(schema.Uses(g, c, i), mostListed) {
		name := kit.Brief(use.Background.Name)
		if use.Active {
			items = append(items, item("End "+name, func() { s.play("End "+name, with(schema.EndInvocation, use)) }))
		} else {
			label := kit.Brief(use.Label) + either(use.When != "", ", when "+kit.Brief(use.When), "")
			items = append(items, fyne.NewMenuItem(label, func() { s.play("Invoke "+name, with(schema.Invoke, use)) }))
		}
	}
	entry, _ := g.Rules.AllBackgrounds().Find(c.Backgrounds[i].Pick)
	for _, passive := range bind.AtMost(either(len(items)+len(entry.Passives) == 0, []string{"Counted for you"}, entry.Passives), mostListed) {
		items = append(items, &fyne.MenuItem{Label: "Always: " + kit.Brief(passive), Disabled: true})
	}
	return items
}
