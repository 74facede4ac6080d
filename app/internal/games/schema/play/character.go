package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// shown returns the character whose sheet is in view, who has no ID for a guest, and whether they are the roller.
func (s *screen) shown() (c schema.Character, rolls bool) {
	g := s.Group()
	roller, _ := schema.RollerOf(g)
	if other, ok := g.Character(s.lookingAt); ok && other.ID != roller.ID {
		return other, false
	}
	return roller, true
}

func (s *screen) shownID() engine.ID {
	c, _ := s.shown()
	return c.ID
}

func (s *screen) watchShown(show func(schema.Group, schema.Character)) {
	s.watch(func(g schema.Group) {
		c, _ := s.shown()
		show(g, c)
	})
}

// side is what a character can draw on: luck, skills, conditions and backgrounds, then the scene.
func (s *screen) side() fyne.CanvasObject {
	guest := s.entry("Guest's name", "Who rolls?", func(text string) action { return with(schema.ChooseGuest, text) })
	guestPart := kit.Column(guest, kit.Small.Wrapped("No sheet is kept here for a guest. Count their dice with the plus on the right. "+
		"Characters from the Characters tab appear above.")).Gap(6)
	conditions, gear := s.conditionRows(), s.conditionRows()
	gearHeading := kit.Row(kit.Label.Term("Gear"), kit.Grow(kit.Small.Sized(11.5).Line("click to add dice"))).Gap(6).Inset(3, 0, 1, 0)
	sheet := kit.Column(s.lookingNote(), s.name(kit.Heading), s.luck(20), s.health(), s.skills(),
		kit.Column(s.conditionHeading("Conditions", "Add a condition", s.shownID), conditions.Box, gearHeading, gear.Box).Gap(1),
		s.backgroundChips()).Gap(4 + s.sizes.gap)
	s.watchShown(func(g schema.Group, c schema.Character) {
		conditions.Set(refsTo(c.ID, c.PersonalConditions()))
		gear.Set(refsTo(c.ID, c.Gear()))
		kit.ShowIf(gear.Box.Visible(), gearHeading)
		guest.SetValue(either(g.Table.Roll.Guest == "Guest", "", g.Table.Roll.Guest))
		kit.ShowIf(c.ID != "", sheet)
		kit.ShowIf(c.ID == "", guestPart)
	})
	column := kit.Column(guestPart, sheet, kit.Divider(), s.scene()).Gap(4+s.sizes.gap).Pad(8+s.sizes.inset, 10+s.sizes.inset)
	end := kit.Chip.Button("End the scene", s.endScene).Tip("Clears the board, the scene's conditions, foes and counters")
	foot := kit.Row(kit.Chip.Button("Rest…", s.showRecovery), end).Gap(4).Pad(4, 10)
	return kit.Column(kit.Grow(kit.NewScroll(column)), s.foes(), kit.Divider(), foot).On(kit.Sidebar)
}

// lookingNote says that the sheet at the side is not the roller's.
func (s *screen) lookingNote() fyne.CanvasObject {
	words := kit.Small.In(kit.Ink).Wrapped("")
	back := kit.Plain.Button("Back", func() { s.lookAt("") }).Called("Back to the roller")
	take := kit.Plain.Button("Roll instead", func() { s.handOver(with(schema.ChooseRoller, s.lookingAt)) }).
		Tip("The stakes stay. The last roller's dice are put away, and any costs given back.")
	note := kit.Column(words, kit.Row(kit.Grow(take), back).Gap(4)).Gap(5).Pad(6, 8).On(kit.CautionWash).Edged(kit.Caution).Rounded(8)
	s.watch(func(g schema.Group) {
		_, rolls := s.shown()
		words.SetText("Only looking: the roll is still " + kit.Brief(schema.RollerName(g)) + "'s" +
			either(g.Table.Roll.UnderWay(), ", and is not finished.", "."))
		kit.ShowIf(!rolls, note)
	})
	return note
}

func (s *screen) name(kind kit.Type) fyne.CanvasObject {
	name, state := kind.Wrapped(""), kit.Strong.In(kit.OnAccent).Line("").Centred()
	banner := kit.Column(state).Pad(4, 8).On(kit.Bad).Rounded(6)
	s.watchShown(func(g schema.Group, c schema.Character) {
		name.SetText(kit.Brief(c.Title()))
		state.SetText(strings.ToUpper(schema.StateOf(g, c.ID)))
		kit.ShowIf(state.Text() != "", banner)
	})
	return kit.Column(name, banner).Gap(4)
}

func (s *screen) luck(coin float32) fyne.CanvasObject {
	label, coins, note := kit.Label.Term(""), pieces(coin), kit.Small.Wrapped("")
	s.watchShown(func(g schema.Group, c schema.Character) {
		left, name := schema.LuckLeft(g.Rules, c), g.Rules.Luck()
		var row []piece
		for i := range min(schema.MaxLuck(g.Rules, c).Sum(), mostListed) {
			held := i < left
			row = append(row, piece{
				look: coinLook(held), name: fmt.Sprintf("%s coin %d", name, i+1), tip: either(held, "Spend one", "Get one back"),
				tapped: func() {
					s.Try(either(held, "Spend 1 ", "Regain 1 ")+kit.Brief(name), with2(schema.SetLuck, c.ID, left+either(held, -1, 1)))
				},
			})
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
	most := kit.Body.In(kit.Muted).Line("")
	stepper := kit.NewStepper("Health", func(to int) { s.Try("Set health", with2(schema.SetHealth, s.shownID(), to)) })
	row := kit.Row(kit.Fixed(46, kit.Label.Term("Health")), stepper.Box, kit.Grow(most)).Gap(6)
	s.watchShown(func(g schema.Group, c schema.Character) {
		health := schema.HealthOf(g.Rules, c)
		stepper.SetValue(health.Left, 0, health.Most)
		most.SetText(fmt.Sprintf("of %d", health.Most))
		kit.ShowIf(g.Rules.Delvers, row)
	})
	return row
}

func (s *screen) skills() fyne.CanvasObject {
	skills, other := chips(), s.otherSkills()
	s.watchShown(func(g schema.Group, c schema.Character) {
		var all []bind.Chip
		for _, field := range c.Fields {
			all = append(all, s.skillChips(g, field)...)
		}
		skills.Set(bind.AtMost(all, mostListed))
		_, rolls := s.shown()
		kit.ShowIf(rolls, other)
	})
	heading := kit.Row(kit.Grow(kit.NewTerm(kit.Label.Line("Skill to roll"), "Pool")), other).Stretch()
	return kit.Column(kit.Fixed(22, heading), skills.Box).Gap(2)
}

func (s *screen) skillChips(g schema.Group, field schema.FieldPick) []bind.Chip {
	_, rolls := s.shown()
	return engine.Map(field.Skills, func(skill schema.SkillPick) bind.Chip {
		chip := bind.Chip{Label: fmt.Sprintf("%s %d", skill.Title(), field.Rating), Tip: field.Name, On: rolls &&
			g.Table.Roll.Pool.Skill == skill.Pick}
		chip.Do = func() { s.choose(with(schema.UseSkill, schema.Pool{Skill: skill.Pick})) }
		if !rolls {
			chip.Refusal = engine.Refuse("The roll is %s's. Choose “Roll instead” to take it over.", kit.Brief(schema.RollerName(g)))
		}
		return chip
	})
}

func (s *screen) otherSkills() *kit.Button {
	return s.menu("Other", func(g schema.Group) []*fyne.MenuItem {
		c, _ := schema.RollerOf(g)
		items := engine.Map(bind.AtMost(c.Fields, mostListed), func(field schema.FieldPick) *fyne.MenuItem {
			dice := engine.Count(schema.NeighbourDice(g.Rules, c, field.Pick).Sum(), "die")
			label := fmt.Sprintf("%s, %s: %s", kit.Brief(field.Name), either(g.Rules.Delvers, "not proficient", "a familiar skill"), dice)
			return fyne.NewMenuItem(label, func() { s.choose(with(schema.UseSkill, schema.Pool{Field: field.Pick})) })
		})
		return append(items, item("No skill applies", func() { s.choose(with(schema.UseSkill, schema.Pool{})) }))
	}).Tip("Something you lack, in a field that you know, rolls fewer dice")
}

// backgroundChips lists the backgrounds that can be invoked.
func (s *screen) backgroundChips() fyne.CanvasObject {
	title := kit.Label.Term("")
	rows := kit.NewRows(kit.Flow().Gap(4), func(int) (fyne.CanvasObject, func(int)) {
		chip := kit.Chip.WithIcon("", theme.MenuDropDownIcon(), nil).Within(170)
		return chip, func(i int) { s.showInvoking(chip, i) }
	})
	part := kit.Column(title, rows.Box).Gap(4)
	s.watchShown(func(g schema.Group, c schema.Character) {
		var invocable []int
		for i := range bind.AtMost(c.Backgrounds, mostListed) {
			if schema.Invocable(g, c, i) {
				invocable = append(invocable, i)
			}
		}
		title.Set("Invoke for 1 "+g.Rules.Luck(), engine.Topic{Name: "Invoke"})
		rows.Set(invocable)
		kit.ShowIf(len(invocable) > 0, part)
	})
	return part
}

// showInvoking has a button list the uses of background i.
func (s *screen) showInvoking(button *kit.Button, i int) {
	g := s.Group()
	c, rolls := s.shown()
	entry, _ := g.Rules.AllBackgrounds().Find(c.Backgrounds[i].Pick)
	inEffect := slices.Concat(c.Invoked, either(rolls, g.Table.Roll.Invoked, nil))
	button.Tip(entry.Summary).About(entry.Topic()).SetLabel(c.Backgrounds[i].Name)
	button.SetSelected(slices.ContainsFunc(inEffect, func(invoked schema.Invoked) bool { return invoked.Background == entry.Key }))
	button.OnTapped = func() { s.Menu(button, s.uses(c, i)...) }
}

func (s *screen) uses(c schema.Character, i int) (items []*fyne.MenuItem) {
	g := s.Group()
	for _, use := range bind.AtMost(schema.Uses(g, c, i), mostListed) {
		name := kit.Brief(use.Background.Name)
		if use.Active {
			items = append(items, item("End "+name, func() { s.play("End "+name, with(schema.EndInvocation, use)) }))
			continue
		}
		invoke := func() { s.play("Invoke "+name, with(schema.Invoke, use)) }
		items = append(items, fyne.NewMenuItem("Spend 1 "+g.Rules.Luck()+": "+use.Label, invoke))
		if use.When != "" {
			items = append(items, note("Only when "+use.When))
		}
	}
	return items
}
