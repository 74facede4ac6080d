package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// rollPanel runs down the roll: style, pool, odds or dice, then the result.
func (s *screen) rollPanel() fyne.CanvasObject {
	finish := kit.Primary.Button("", func() { s.play(next(s.Group(), s.Random)) }).Tip("Enter")
	s.watch(func(g schema.Group) {
		label, _ := next(g, s.Random)
		finish.SetLabel(label)
	})
	return kit.Column(s.style(), s.pool(), s.ways(), s.warning(), s.odds(), s.dice(), kit.Divider(), kit.Grow(s.outcome()), kit.Fixed(36, finish)).
		Gap(s.sizes.gap).Pad(8+s.sizes.inset, 12+s.sizes.inset).On(kit.Surface)
}

// next is what moves the roll on from where it stands.
func next(g schema.Group, random *rand.Rand) (string, action) {
	if schema.RerollOwed(g) {
		return "Reroll " + engine.Count(schema.ToThrow(g), "die"), throw(random)
	} else if g.Table.Roll.FaceDown() {
		return "Reveal the feints", schema.Reveal
	}
	return "Finish the roll", schema.Finish
}

func randomFace(random *rand.Rand) schema.Face {
	return schema.Faces()[random.IntN(len(schema.Faces()))]
}

func throw(random *rand.Rand) action {
	return func(g schema.Group) (schema.Group, error) {
		faces := make([]schema.Face, min(schema.ToThrow(g), schema.MostDice))
		return schema.Throw(g, engine.Map(faces, func(schema.Face) schema.Face { return randomFace(random) }))
	}
}

func (s *screen) style() fyne.CanvasObject {
	row := kit.Row().Gap(5)
	for _, style := range []schema.Style{schema.Cautious, schema.Bold} {
		die := kit.NewPiece(16, kit.PieceLook{})
		button := kit.Plain.Around(kit.Column(kit.Row(die, kit.Strong.Line(style.Title())).Gap(7)).Centre().Pad(6, 0), func() { s.choose(with(schema.StateStyle, style)) })
		row.Add(kit.Grow(button.About(engine.Topic{Name: style.Title()})))
		s.watch(func(g schema.Group) {
			die.Set(dieLook(style.Keeps(), schema.StyleOf(g) == style))
			button.SetSelected(schema.StyleOf(g) == style)
		})
	}
	lock := kit.IconButton("Lock the style: the guide allows no other", kit.LockIcon, func() {
		s.arrange("Lock the style", with(schema.LockStyle, s.Group().Table.Roll.Lock == ""))
	}).Called("Lock the style")
	row.Add(lock)
	hint, change := kit.Small.Line(""), kit.Link.Button("", func() { s.play("Switch style", schema.SwitchStyle) }).Called("Switch style").Within(110).
		Tip("Stating a style is free. Changing your mind after seeing the stakes costs a point.")
	s.watch(func(g schema.Group) {
		style := schema.StyleOf(g)
		hint.SetText(map[schema.Style]string{"": "Cautious keeps minuses; bold keeps pluses.", schema.Bold: "Rerolls − and blank (d6: 1–4)", schema.Cautious: "Rerolls + and blank (d6: 3–6)"}[style])
		if _, why := schema.StyleLock(g); why != nil {
			hint.SetText(why.Error())
		}
		lock.SetSelected(g.Table.Roll.Lock != "")
		change.SetLabel("Switch: 1 " + g.Rules.Luck())
		kit.ShowIf(s.refusal(schema.SwitchStyle) == nil, change)
	})
	return kit.Column(row, kit.Fixed(22, kit.Row(kit.Grow(hint), change).Stretch())).Gap(2)
}

func (s *screen) pool() fyne.CanvasObject {
	count, working := kit.Title.Line(""), kit.Small.Wrapped("")
	extra := kit.NewStepper("the pool", func(to int) { s.choose(with(schema.SetExtra, to)) })
	familiar := kit.Link.Button("", func() {
		pool := s.Group().Table.Roll.Pool
		pool.Unfamiliar = !pool.Unfamiliar
		s.choose(with(schema.UseSkill, pool))
	})
	s.watch(func(g schema.Group) {
		total, roll := schema.PoolOf(g), g.Table.Roll
		c, known := schema.RollerOf(g)
		count.SetText(either(counted(g), engine.Count(total.Sum(), "die"), "Dice"))
		working.SetText(cmp.Or(either(counted(g), total.Working(), ""), either(known, "To have the dice counted, pick a skill on the left.", "Set the guest's pool with the plus above.")))
		extra.SetValue(roll.Pool.Extra, -schema.MostDice, schema.MostDice)
		familiar.SetLabel(either(roll.Pool.Unfamiliar, "Familiar after all", "Not familiar with it"))
		held := slices.ContainsFunc(c.Fields, func(f schema.FieldPick) bool {
			return slices.Contains(f.Skills, schema.SkillPick{Pick: roll.Pool.Skill})
		})
		kit.ShowIf(roll.Pool.Skill.Name != "" && !held && !g.Rules.Delvers, familiar)
	})
	return kit.Column(kit.Row(kit.Grow(count), extra.Box, kit.Link.Button("Show me…", s.showMe).Tip("A quick yes or no, without throwing")).Gap(4), working, familiar)
}

// counted reports whether the table is having the dice counted. A standing penalty alone makes no pool.
func counted(g schema.Group) bool {
	return g.Table.Roll.Pool != schema.Pool{} || schema.PoolOf(g).Sum() > 0
}

func (s *screen) warning() fyne.CanvasObject {
	warning := kit.Small.In(kit.Caution).Wrapped("")
	s.watch(func(g schema.Group) {
		pool, entered := schema.PoolOf(g), len(g.Table.Roll.Dice.Faces)
		switch {
		case counted(g) && entered == 0:
			warning.SetOrHide(schema.Outnumbered(g))
		case counted(g) && entered > pool.Sum():
			warning.SetOrHide(fmt.Sprintf("%s on the table, from a pool of %d.", engine.Count(entered, "die"), pool.Sum()))
		default:
			warning.SetOrHide("")
		}
	})
	return warning
}

func (s *screen) showMe() {
	f, asked, verdict := &form{s: s}, 3, kit.Body.Wrapped("")
	f.Watch(func() {
		after, _ := schema.ShowMe(s.opened(s.Group()), asked, true)
		verdict.SetText(after.Log.Latest())
	})
	settle := func(willing bool) func() {
		return func() {
			s.play(fmt.Sprintf("Show me %d", asked), func(g schema.Group) (schema.Group, error) {
				g, _ = schema.ShowMe(g, asked, willing)
				return g, nil
			})
		}
	}
	s.Ask("Show me three", 520, kit.Column(kit.Small.Wrapped("No dice are thrown. The pool has to reach the number asked, and luck makes up any shortfall, one for one."),
		f.number("Asked for", &asked, 1, schema.MostDice), verdict).Gap(10),
		kit.Action{Label: "Cancel"}, kit.Action{Label: "Without paying", Do: settle(false)}, kit.Action{Label: "Settle it", Do: settle(true)})
}

func (s *screen) enterDie(face schema.Face) { s.play("Enter a die", with2(schema.EnterDie, -1, face)) }

// ways lies above all that entering a die shows or hides, so that it stays under the pointer.
func (s *screen) ways() fyne.CanvasObject {
	toss := kit.Plain.WithIcon("Throw", kit.DieIcon, func() { s.play("Throw the dice", throw(s.Random)) }).Tip("Throw the pool here (T). Or enter real dice; or just cancel and buy.")
	ways := kit.Row(kit.Grow(toss), kit.Small.Line("or")).Gap(4).Stretch()
	for _, face := range schema.Faces() {
		pips := fmt.Sprintf("%d–%d", face.Pips()[0], face.Pips()[1])
		ways.Add(kit.Plain.Around(kit.Row(kit.NewPiece(16, dieLook(face, false)), kit.Small.Line(pips)).Gap(4).Pad(0, 7), func() { s.enterDie(face) }).
			Called("Enter a " + string(face)).Tip("Enter a real die as it ended up: a " + string(face) + ", or " + pips + " on a d6. You can type the pips."))
	}
	s.watch(func(g schema.Group) { kit.ShowIf(!g.Table.Roll.Dice.Thrown(), ways) })
	return ways
}

func (s *screen) dice() fyne.CanvasObject {
	faces, tally := pieces(s.sizes.die), kit.Small.In(kit.Ink).Wrapped("")
	tray := kit.Row(kit.Grow(faces.Box), kit.SmallButton("Pick the dice up", theme.CancelIcon(), func() { s.play("Clear the dice", schema.ClearDice) })).Gap(4)
	again := func(g schema.Group) action {
		return either(g.Table.Roll.Dice.Thrown(), throw(s.Random), schema.PayForReroll)
	}
	skip := kit.Link.Button("", func() { s.play("Skip the reroll", schema.SkipReroll) }).Called("Skip the reroll").Within(130)
	buy := kit.Link.Button("", func() { s.play("Buy a reroll", again(s.Group())) }).Called("Buy a reroll").Within(130)
	s.watch(func(g schema.Group) {
		roll, style := g.Table.Roll, schema.StyleOf(g)
		var row []piece
		for i, face := range roll.Dice.Faces {
			turned := schema.Faces()[(slices.Index(schema.Faces(), face)+1)%len(schema.Faces())]
			row = append(row, piece{look: dieLook(face, style != "" && face == style.Keeps()), name: fmt.Sprintf("Die %d", i+1), tip: "Click to turn it",
				tapped: func() { s.play("Turn a die", with2(schema.EnterDie, i, turned)) }, second: func() { s.play("Take back a die", with(schema.RemoveDie, i)) }})
		}
		faces.Set(row)
		tally.SetText(unspent(g))
		kit.ShowIf(len(row) > 0, tray, tally)
		skip.SetLabel("Skip reroll: 1 " + g.Rules.Luck())
		buy.SetLabel("Buy reroll: 1 " + g.Rules.Luck())
		skip.SetRefusal(s.refusal(schema.SkipReroll))
		// The check must not use up the table's own random numbers.
		buy.SetRefusal(s.refusal(either(roll.Dice.Thrown(), throw(rand.New(rand.NewPCG(0, 0))), schema.PayForReroll)))
		kit.ShowIf(!schema.RerollOwed(g), buy)
	})
	return kit.Column(tray, tally, kit.Fixed(22, kit.Row(skip, kit.Spacer(), buy).Stretch())).Gap(4)
}

func unspent(g schema.Group) string {
	minuses, pluses := g.Table.Roll.Unspent(schema.Minus), g.Table.Roll.Unspent(schema.Plus)
	switch {
	case schema.RerollOwed(g):
		return "Dark dice are kept. The rest must be rerolled, unless you pay to skip."
	case minuses < 0 || pluses < 0:
		return "More is cancelled or bought than these dice pay for."
	case minuses+pluses == 0:
		return "No dice are left to assign."
	}
	return fmt.Sprintf("Left to assign: %s and %s.", engine.Count(minuses, "minus"), engine.Count(pluses, "plus"))
}
