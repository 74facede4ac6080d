package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// strip holds whatever the kind of scene adds to the sheet.
func (s *screen) strip() fyne.CanvasObject {
	counters := s.counterRows(kit.Flow().Gap(6), false)
	side := kit.NewChips([]string{"Pursued", "Pursuing"}, func(i int) {
		s.arrange("Change sides", with(schema.SetPursuing, i == 1))
	})
	chase := kit.Row(kit.Fixed(164, side.Box), kit.Grow(counters.Box))
	dangers, augments := ledChips(), ledChips()
	options := kit.Column(dangers.Box, augments.Box).Gap(3)
	fight, craft, team := s.target(), s.crafting(), s.team()
	// The target shares a line with the tricks, since each line here is taken from the tiles.
	picks := kit.Row(fight, kit.Grow(options)).Gap(12)
	strip := kit.Column(chase, craft, team, picks).Gap(3).Pad(either[float32](s.sizes.narrow, 1, 3), 8).On(kit.Sidebar).Rounded(8)
	s.watch(func(g schema.Group) {
		roll := g.Table.Roll
		// Targets and assistants are chosen in play.
		strikes, teamwork := roll.Strikes() && s.preparing == "", roll.Teamwork && s.preparing == ""
		side.Select(either(roll.Pursuing, 1, 0))
		dangers.Set(slices.Concat(engine.Map(g.Rules.Dangers(), s.choices)...))
		augments.Set(either(s.preparing != "", nil, slices.Concat(engine.Map(g.Rules.Augments(), s.choices)...)))
		kit.ShowIf(roll.Chases(), side.Box)
		kit.ShowIf(roll.Chases() || counters.Box.Visible(), chase)
		kit.ShowIf(strikes, fight)
		kit.ShowIf(strikes || dangers.Box.Visible() || augments.Box.Visible(), picks)
		kit.ShowIf(roll.Crafts(), craft)
		kit.ShowIf(teamwork, team)
		kit.ShowIf(chase.Visible() || picks.Visible() || roll.Crafts() || teamwork, strip)
	})
	return strip
}

var choiceHeadings = map[schema.Effect]string{
	schema.AddFlaw: "Flaws", schema.Improve: "Buy improvements", schema.PullTrick: "Buy a trick",
}

// choices offers what a tile's tokens can stand for, such as flaws or tricks. A click does what one on the tile would.
func (s *screen) choices(stake schema.Stake) []ledChip {
	g := s.Group()
	tile := g.Table.Roll.Tile(stake.Key)
	all := engine.Map(schema.Choices(g, stake.Key), func(c schema.Choice) ledChip {
		i := slices.IndexFunc(tile.Tokens, func(t schema.Token) bool { return t.Choice == c.Key })
		chip := bind.Chip{
			Label: c.Name, Tip: c.Summary, On: i >= 0, Refusal: c.Refusal,
			Do: func() { s.addToken(stake, c.Key) }, Second: func() { s.lift(stake, i) },
		}
		switch {
		case stake.Danger() && schema.Spending(g) && i < 0:
			chip.Refusal = engine.Refuse("%s was not laid. To add it now, go back to Stakes.", c.Name)
		case stake.Danger() && schema.Spending(g):
			cancelled := tile.Tokens[i].Cancelled
			chip.On, chip.Refusal = !cancelled, nil
			chip.Do = func() {
				s.play(either(cancelled, "Restore a flaw", "Cancel a flaw"), with2(schema.Cancel, stake.Key, i))
			}
		case i >= 0 && c.Refusal != nil:
			chip.Refusal, chip.Do = nil, chip.Second
		}
		return ledChip{Chip: chip}
	})
	if len(all) > 0 {
		all[0].lead = cmp.Or(choiceHeadings[tile.Lands.Does], stake.Name+" on")
	}
	return bind.AtMost(all, mostListed)
}

func (s *screen) target() fyne.CanvasObject {
	state := kit.Small.Line("")
	name := kit.Link.Button("Who is it?", func() {
		foe, _ := s.Group().Table.Foe(schema.TargetOf(s.Group()))
		s.editFoe(foe)
	}).Tip("Give the foe a name and its health")
	who := s.menu("", func(g schema.Group) (items []*fyne.MenuItem) {
		roller, _ := schema.RollerOf(g)
		for _, foe := range bind.AtMost(g.Table.Foes, schema.MostFoes) {
			if foe.Unnamed {
				items = append(items, item("Name this foe…", func() { s.editFoe(foe) }))
			} else if schema.StateOf(g, foe.ID) == "" {
				items = append(items, item(foe.Name, func() { s.choose(with(schema.Aim, foe.ID)) }))
			}
		}
		items = append(items, item("A new foe…", s.addFoe), fyne.NewMenuItemSeparator())
		for _, c := range engine.Where(bind.AtMost(g.Attending(), mostListed), func(c schema.Character) bool { return c.ID != roller.ID }) {
			items = append(items, item(c.Title(), func() { s.choose(with(schema.Aim, c.ID)) }))
		}
		return items
	}).Within(130).Called("Target")
	s.watch(func(g schema.Group) {
		id := schema.TargetOf(g)
		foe, _ := g.Table.Foe(id)
		who.SetLabel(cmp.Or(schema.HolderName(g, id), "Choose…"))
		kit.ShowIf(foe.Unnamed, name)
		state.SetOrHide(either(foe.Pool > 0 && !foe.Unnamed, fmt.Sprintf("%d of %d", foe.Health(), foe.Pool), ""))
	})
	return kit.Row(kit.Label.Term("Target"), ofHeight(26, who), state, ofHeight(26, name)).Gap(6)
}

func (s *screen) crafting() fyne.CanvasObject {
	set := func(change func(*schema.Item)) action {
		made := s.Group().Table.Roll.Item
		change(&made)
		return with(schema.SetItem, made)
	}
	name := s.entry("Item", "What is made?", func(text string) action { return set(func(item *schema.Item) { item.Name = text }) })
	scale := kit.NewStepper("Scale", func(to int) { s.choose(set(func(item *schema.Item) { item.Scale = to })) })
	owner := s.menu("", func(g schema.Group) []*fyne.MenuItem {
		owners := engine.Map(bind.AtMost(g.Attending(), mostListed), func(c schema.Character) engine.ID { return c.ID })
		return engine.Map(append(owners, schema.SceneID), func(id engine.ID) *fyne.MenuItem {
			return item(schema.HolderName(g, id), func() { s.choose(set(func(item *schema.Item) { item.For = id })) })
		})
	}).Within(130).Called("Who gets it")
	s.watch(func(g schema.Group) {
		made := g.Table.Roll.Item
		name.SetValue(made.Name)
		scale.SetValue(max(made.Scale, 1), 1, schema.MaxRating)
		owner.SetLabel("For " + cmp.Or(schema.HolderName(g, made.For), schema.RollerName(g)))
	})
	return kit.Row(kit.Fixed(62, kit.Label.Line("Item")), kit.Grow(name),
		kit.NewTerm(kit.Label.Line("Scale"), "Gear"), scale.Box, owner).Gap(6)
}

// ledChip is a chip of the strip. Its lead, if any, heads the run that it starts.
type ledChip struct {
	bind.Chip
	lead string
}

func ledChips() *kit.Rows[ledChip] {
	return kit.NewRows(kit.Flow().Gap(4), func(i int) (fyne.CanvasObject, func(ledChip)) {
		button, lead := kit.Chip.Button("", nil).Within(widestChip), kit.Label.Line("")
		heading := kit.Row(lead).Inset(0, 8, 0, either[float32](i > 0, 14, 0))
		return kit.Row(heading, button), func(c ledChip) {
			lead.SetText(c.lead)
			kit.ShowIf(c.lead != "", heading)
			c.ShowOn(button)
		}
	})
}
