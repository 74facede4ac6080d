package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) sheetBar() fyne.CanvasObject {
	// A group of one opens here, though its only character may be the guide's first try.
	board := kit.Link.Button("Running the game? Go to the guide's board", func() { s.views.Open(false) }).Within(320).LeavesFocus()
	s.watch(func(g schema.Group) { kit.ShowIf(len(g.Active()) <= 1, board) })
	return kit.Row(s.views.Chooser(&s.controls), board, kit.Spacer(), s.menu("Table", s.tableMenu), s.views.Switch(&s.controls)).
		Gap(4).Pad(either[float32](s.sizes.crowded, 14, 6), 10)
}

// sheetView is one character's living sheet, with a roll of their own beside it.
func (s *screen) sheetView() fyne.CanvasObject {
	if s.noCharacters {
		return kit.Empty("No character yet", "Make one on the Characters tab, and play from their sheet here.")
	}
	const gap = 10
	who := kit.Column(kit.Card(s.name(kit.Title), s.luck(32), s.health()), s.cuesCard(), s.backgroundsCard()).Gap(gap)
	what := kit.Column(s.skillsCard(), s.gearCard(), s.conditionsCard()).Gap(gap)
	cards := kit.NewScroll(kit.Row(kit.Grow(who), kit.Grow(what)).Gap(gap).Start().Pad(gap, gap+2))
	return kit.Row(kit.Grow(cards), kit.Divider(), kit.Fixed(s.sizes.panel, s.ownRollPanel())).Stretch()
}

func card(title, hint string, contents ...fyne.CanvasObject) *kit.Box {
	box := kit.Card(kit.Row(kit.Heading.Term(title), kit.Grow(kit.Small.Line(hint))).Gap(10)).Gap(6).Pad(10, 16)
	box.Add(contents...)
	return box
}

func (s *screen) cuesCard() fyne.CanvasObject {
	cues := kit.Body.Wrapped("")
	rewarded := kit.Link.WithIcon("", theme.ContentAddIcon(), func() {
		g := s.Group()
		c, _ := s.shown()
		s.Try("Take a reward", with2(schema.SetLuck, c.ID, schema.LuckLeft(g.Rules, c)+1))
	}).Within(340).Called("I was rewarded")
	s.watchShown(func(g schema.Group, c schema.Character) {
		cues.SetText(cmp.Or(joinWritten("\n", c.Cues...), "No cue is written yet. Add one on the Characters tab."))
		rewarded.SetLabel("I played to someone's cue: gain 1 " + g.Rules.Luck())
		full := schema.LuckLeft(g.Rules, c) >= schema.MaxLuck(g.Rules, c).Sum()
		rewarded.SetRefusal(either(full, engine.Refuse("You can hold no more %s.", g.Rules.Luck()), nil))
	})
	return card("Cues", "reward those who play to them", cues, kit.Row(rewarded))
}

func (s *screen) backgroundsCard() fyne.CanvasObject {
	rows := kit.NewRows(kit.Column().Gap(8), func(i int) (fyne.CanvasObject, func(schema.BackgroundPick)) {
		name, summary := kit.Strong.Line(""), kit.Small.Wrapped("")
		invoke := kit.Chip.WithIcon("", theme.MenuDropDownIcon(), nil)
		return kit.Column(kit.Row(kit.Grow(name), invoke), summary).Gap(1), func(pick schema.BackgroundPick) {
			g := s.Group()
			c, _ := s.shown()
			entry, _ := g.Rules.AllBackgrounds().Find(pick.Pick)
			name.SetText(pick.Label())
			summary.SetOrHide(cmp.Or(entry.Reminder, entry.Summary))
			s.showInvoking(invoke, i)
			invoke.Called("Invoke " + pick.Name).SetLabel(either(invoke.Selected(), "Invoked", "Invoke"))
			kit.ShowIf(schema.Invocable(g, c, i), invoke)
		}
	})
	none := kit.Small.Wrapped("None yet. Choose them on the Characters tab.")
	s.watchShown(func(_ schema.Group, c schema.Character) {
		rows.Set(bind.AtMost(c.Backgrounds, mostListed))
		kit.ShowIf(len(c.Backgrounds) == 0, none)
	})
	return card("Backgrounds", "", rows.Box, none)
}

func (s *screen) skillsCard() fyne.CanvasObject {
	rows := kit.NewRows(kit.Grid(2).Gap(6), func(int) (fyne.CanvasObject, func(schema.FieldPick)) {
		name, skills := kit.Label.Line(""), chips()
		return kit.Column(name, skills.Box).Gap(2), func(field schema.FieldPick) {
			name.SetText(field.Name)
			skills.Set(bind.AtMost(s.skillChips(s.Group(), field), mostListed))
		}
	})
	none := kit.Small.Wrapped("None yet. Choose them on the Characters tab.")
	s.watchShown(func(_ schema.Group, c schema.Character) {
		rows.Set(bind.AtMost(c.Fields, mostListed))
		kit.ShowIf(len(c.Fields) == 0, none)
	})
	heading := kit.Row(kit.Heading.Term(either(s.Group().Rules.Delvers, "Proficiencies", "Skills")),
		kit.Grow(kit.Small.Line("click one to roll")), s.otherSkills()).Gap(10)
	return kit.Card(heading, rows.Box, none).Gap(2).Inset(6, 16, 12, 16)
}

func (s *screen) conditionsCard() fyne.CanvasObject {
	rows, common := s.conditionRows(), chips()
	s.watchShown(func(g schema.Group, c schema.Character) {
		rows.Set(refsTo(c.ID, c.PersonalConditions()))
		var offers []bind.Chip
		for _, name := range bind.AtMost(schema.CommonHarms(g.Rules), mostListed) {
			take := func() { s.Try("Take "+kit.Brief(name), with2(schema.TakeLevel, c.ID, name)) }
			offer := bind.Chip{Label: name, Name: "Take " + name, Tip: "Take one level of " + name, Do: take}
			if cluster, _, _ := g.Rules.StageOf(schema.Condition{Name: name}); g.Rules.Delvers && cluster.Sort == schema.SortDamage {
				offer.Label, offer.Tip = "1 damage", "Lose 1 health"
			}
			offers = append(offers, offer)
		}
		common.Set(append(offers, bind.Chip{Label: "Another…", Name: "Add a condition", Do: func() {
			s.addCondition(c.ID)
		}}))
	})
	heal := kit.Chip.Button("Heal…", s.showRecovery).Tip("Rest, treatment or the passing of time")
	// The buttons stand above the list, which grows as they are clicked.
	taking := kit.Row(ofHeight(26, kit.Label.Line("Take")), kit.Grow(common.Box), heal).Gap(8).Start()
	return card("Conditions", "", taking, rows.Box)
}

func (s *screen) gearCard() fyne.CanvasObject {
	// Unrated items are many, and need no room for a number.
	rows := s.conditionRowsIn(either(s.unratedGear, kit.Grid(2), kit.Column()))
	box := card("Gear", either(s.unratedGear, "click the right item to add a die", "click an item to add its dice"), rows.Box)
	s.watchShown(func(_ schema.Group, c schema.Character) {
		rows.Set(refsTo(c.ID, c.Gear()))
		kit.ShowIf(rows.Box.Visible(), box)
	})
	return box
}

// ownRollPanel throws a pool with its rerolls. The guide keeps the stakes.
func (s *screen) ownRollPanel() fyne.CanvasObject {
	setup := kit.Column(s.style(), s.pool(), s.odds()).Gap(4 + s.sizes.gap)
	thrown := kit.Column(s.diceTray(), s.luckForRerolls()).Gap(s.sizes.gap)
	s.watch(func(g schema.Group) {
		kit.ShowIf(!g.Table.Roll.Dice.Thrown(), setup)
		kit.ShowIf(g.Table.Roll.Dice.Thrown(), thrown)
	})
	return s.panel(s.prompt(), kit.Grow(kit.NewScroll(kit.Column(setup, thrown))), s.mainButton())
}
