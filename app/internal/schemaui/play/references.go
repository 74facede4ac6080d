package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) references() fyne.CanvasObject {
	printed := chips()
	mine := s.menu("Mine", s.mine).Within(150).Called("Mine").Tip("Your prepared rolls and references")
	s.watch(func(g schema.Group) {
		inPlay, _ := schema.ReferenceInPlay(g)
		printed.Set(engine.Map(schema.References(), func(ref schema.Reference) choice {
			return choice{label: ref.Short, about: ref.Topic(), tip: ref.Name + ". " + ref.Summary, on: ref.Key == inPlay.Key, tapped: func() { s.setUp(ref) }}
		}))
		mine.SetLabel(either(inPlay.Homemade, inPlay.Name, "Mine"))
		mine.SetSelected(inPlay.Homemade)
	})
	return kit.Row(kit.Label.Term("Stakes"), kit.Grow(printed.Box), chipHigh(mine),
		chipHigh(kit.Quiet.Button("Clear", func() { s.Try("Clear the board", schema.ClearBoard) }).Tip("Take all the stakes off, and give back what this roll has cost"))).Gap(6)
}

func (s *screen) setUp(ref schema.Reference) {
	s.arrange("Set up "+kit.Brief(ref.Name), with(schema.SetUp, ref))
}

func (s *screen) mine(g schema.Group) []*fyne.MenuItem {
	items := engine.Map(atMost(g.Table.Prepared, 2*mostListed), func(ref schema.Reference) *fyne.MenuItem { return item(ref.Name, func() { s.setUp(ref) }) })
	if g.Table.Previous.Laid() {
		items = append(items, item("The last stakes again", func() { s.arrange("Lay the last stakes", schema.LayAgain) }))
	}
	if len(items) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	if ref, _ := schema.ReferenceInPlay(g); ref.Homemade {
		items = append(items, item("Update or remove these stakes…", func() { s.prepare(ref) }))
	}
	return append(items, item("Save these stakes as new…", func() { s.prepare(schema.Reference{Once: true}) }))
}

func (s *screen) prepare(ref schema.Reference) {
	f, key := &form{s: s}, cmp.Or(ref.Key, engine.Key(s.NewID()))
	f.open("Save these stakes", 540, kit.Column(kit.Small.Wrapped("The board is saved as it is laid, with its counters, foes and feints."),
		f.text("Name", "Crossing the rope bridge", &ref.Name), f.text("Notes", "For the guide", &ref.Summary),
		pick(f, "Saved as", &ref.Once, option[bool]{true, "A prepared roll: cleared after one roll"}, option[bool]{false, "A reference: laid again after each roll"}),
	).Gap(10), "Save the stakes", func(g schema.Group) (schema.Group, error) {
		return schema.Prepare(g, key, ref.Name, ref.Summary, ref.Once)
	},
		s.removal("Remove saved stakes", ref.Key != "", with(schema.Discard, key))...)
}

// strip holds whatever the kind of scene adds to the sheet.
func (s *screen) strip() fyne.CanvasObject {
	counters := s.counterRows(kit.Flow().Gap(6), false)
	side := kit.NewChips([]string{"Pursued", "Pursuing"}, func(i int) {
		s.arrange("Change sides", func(g schema.Group) (schema.Group, error) {
			g.Table.Roll.Pursuing = i == 1
			return g, nil
		})
	})
	chase := kit.Row(kit.Fixed(164, side.Box), kit.Grow(counters.Box))
	dangers, augments := chips(), chips()
	options := kit.Column(dangers.Box, augments.Box).Gap(3)
	fight, craft, team := s.target(), s.crafting(), s.team()
	// The target shares a line with the tricks, since each line here is taken from the tiles.
	picks := kit.Row(fight, kit.Grow(options)).Gap(18)
	strip := kit.Column(chase, craft, team, picks).Gap(3).Pad(3, 8).On(kit.Sidebar).Rounded(8)
	s.watch(func(g schema.Group) {
		roll := g.Table.Roll
		side.Select(either(roll.Pursuing, 1, 0))
		dangers.Set(slices.Concat(engine.Map(schema.Dangers(), s.choices)...))
		augments.Set(slices.Concat(engine.Map(schema.Augments(), s.choices)...))
		kit.ShowIf(roll.Chases(), side.Box)
		kit.ShowIf(roll.Chases() || counters.Box.Visible(), chase)
		kit.ShowIf(roll.Strikes(), fight)
		kit.ShowIf(roll.Strikes() || dangers.Box.Visible() || augments.Box.Visible(), picks)
		kit.ShowIf(roll.Crafts(), craft)
		kit.ShowIf(roll.Teamwork, team)
		kit.ShowIf(chase.Visible() || picks.Visible() || roll.Crafts() || roll.Teamwork, strip)
	})
	return strip
}

// choices offers what a tile's tokens can stand for, such as flaws or tricks.
func (s *screen) choices(stake schema.Stake) []choice {
	tile := s.Group().Table.Roll.Tile(stake.Key)
	all := engine.Map(schema.Choices(s.Group(), stake.Key), func(c schema.Choice) choice {
		i := slices.IndexFunc(tile.Tokens, func(t schema.Token) bool { return t.Choice == c.Key })
		chip := choice{label: c.Name + either(c.Taken > 1, fmt.Sprintf(" ×%d", c.Taken), ""), tip: c.Summary, on: i >= 0, refusal: c.Refusal,
			tapped: func() { s.addToken(stake, c.Key) }, second: func() { s.lift(stake, i) }}
		if i >= 0 && c.Refusal != nil {
			if chip.refusal, chip.tapped = nil, chip.second; stake.Danger() {
				chip.label, chip.on = either(tile.Tokens[i].Cancelled, "× ", "")+c.Name, !tile.Tokens[i].Cancelled
				chip.tip, chip.tapped = c.Summary+" Click to cancel it with a minus.", func() { s.play("Cancel a flaw", with2(schema.Cancel, stake.Key, i)) }
			}
		}
		return chip
	})
	if len(all) > 0 {
		all[0].lead = cmp.Or(map[schema.Effect]string{schema.AddFlaw: "Lay a flaw", schema.Improve: "Buy better", schema.PullTrick: "Buy a trick"}[tile.Lands.Does], stake.Name+" on")
	}
	return atMost(all, mostListed)
}

func (s *screen) target() fyne.CanvasObject {
	var id engine.ID
	health := s.foeHealth(&id)
	who := s.menu("", func(g schema.Group) (items []*fyne.MenuItem) {
		roller, _ := schema.RollerOf(g)
		for _, foe := range atMost(g.Table.Foes, schema.MostFoes) {
			items = append(items, item(foe.Name, func() { s.choose(with(schema.Aim, foe.ID)) }))
		}
		items = append(items, item("A new foe…", func() { s.editFoe(schema.Foe{Pool: 5}) }), fyne.NewMenuItemSeparator())
		for _, c := range engine.Where(atMost(g.Attending(), mostListed), func(c schema.Character) bool { return c.ID != roller.ID }) {
			items = append(items, item(c.Title(), func() { s.choose(with(schema.Aim, c.ID)) }))
		}
		return items
	}).Within(130).Called("Target")
	s.watch(func(g schema.Group) {
		id = schema.TargetOf(g)
		foe, _ := g.Table.Foe(id)
		who.SetLabel(cmp.Or(schema.HolderName(g, id), "Nobody") + either(foe.Beaten(), " (beaten)", ""))
		showFoeHealth(health, foe)
	})
	return kit.Row(kit.Label.Term("Target"), chipHigh(who), health.Box).Gap(6)
}

func (s *screen) crafting() fyne.CanvasObject {
	set := func(change func(*schema.Item)) action {
		return func(g schema.Group) (schema.Group, error) {
			change(&g.Table.Roll.Item)
			return g, nil
		}
	}
	name := s.entry("Item", "What is made?", func(text string) action { return set(func(item *schema.Item) { item.Name = text }) })
	scale := kit.NewStepper("Scale", func(to int) { s.choose(set(func(item *schema.Item) { item.Scale = to })) })
	owner := s.menu("", func(g schema.Group) []*fyne.MenuItem {
		return engine.Map(append([]engine.ID{schema.SceneID}, engine.Map(atMost(g.Attending(), mostListed), func(c schema.Character) engine.ID { return c.ID })...), func(id engine.ID) *fyne.MenuItem {
			return item(schema.HolderName(g, id), func() { s.choose(set(func(item *schema.Item) { item.For = id })) })
		})
	}).Within(130).Called("Who gets it")
	s.watch(func(g schema.Group) {
		made := g.Table.Roll.Item
		name.SetValue(made.Name)
		scale.SetValue(max(made.Scale, 1), 1, schema.MaxRating)
		owner.SetLabel("For " + cmp.Or(schema.HolderName(g, made.For), schema.RollerName(g)))
	})
	return kit.Row(kit.Fixed(62, kit.Label.Line("Item")), kit.Grow(name), kit.NewTerm(kit.Label.Line("Scale"), "Gear"), scale.Box, owner).Gap(6)
}
