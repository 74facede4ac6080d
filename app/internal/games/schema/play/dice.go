package play

import (
	"fmt"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

var styleAims = map[schema.Style]string{schema.Cautious: "to avoid dangers", schema.Bold: "to gain augments"}

func (s *screen) style() fyne.CanvasObject {
	row := kit.Row().Gap(5)
	for _, style := range []schema.Style{schema.Cautious, schema.Bold} {
		die := kit.NewPiece(16, kit.PieceLook{})
		face := kit.Column(kit.Row(die, kit.Strong.Line(style.Title())).Gap(7), kit.Small.Sized(11.5).Line(styleAims[style])).
			Centre().Pad(3, 0)
		button := kit.Plain.Around(face, func() { s.choose(with(schema.StateStyle, style)) }).About(engine.Topic{Name: style.Title()}).
			Called(style.Title()).Tip("Keeps each " + string(style.Keeps()) + ", and throws the other dice again")
		row.Add(kit.Grow(button))
		s.watch(func(g schema.Group) {
			die.Set(dieLook(style.Keeps(), schema.StyleOf(g) == style))
			button.SetSelected(schema.StyleOf(g) == style)
		})
	}
	locked := kit.Small.Wrapped("")
	s.watch(func(g schema.Group) {
		_, why := schema.StyleLock(g)
		locked.SetOrHide(either(why != nil, fmt.Sprint(why), ""))
	})
	return kit.Column(row, locked).Gap(1)
}

// rollOptions are what few rolls need.
func (s *screen) rollOptions(g schema.Group) (items []*fyne.MenuItem) {
	style, locked := schema.StyleOf(g), g.Table.Roll.Lock != ""
	if !s.onSheet {
		for _, c := range helpers(g) {
			items = append(items, item(c.Title()+" helps…", func() { s.assist(c) }))
		}
		items = either(len(items) > 0, append(items, fyne.NewMenuItemSeparator()), nil)
	}
	if s.refusal(schema.SwitchStyle) == nil {
		other := either(style == schema.Bold, schema.Cautious, schema.Bold)
		items = append(items, fyne.NewMenuItem(fmt.Sprintf("Second thoughts: pay 1 %s to be %s after all", g.Rules.Luck(), other),
			func() { s.play("Switch style", schema.SwitchStyle) }))
	}
	if !s.onSheet && style != "" {
		items = append(items, item(either(locked, "Allow either style again", "Allow only a "+string(style)+" roll"),
			func() {
				s.arrange(either(locked, "Unlock the style", "Lock the style"), with(schema.LockStyle, !locked))
			}))
	}
	odds := item(either(g.Table.HideOdds, "Show the odds", "Hide the odds"), func() {
		g := s.openGroup.Group()
		g.Table.HideOdds = !g.Table.HideOdds
		s.Amend(g)
	})
	return append(items, item("Quick check, without dice…", s.showMe), odds)
}

func (s *screen) pool() fyne.CanvasObject {
	count, working := kit.Title.Line(""), kit.Small.Wrapped("")
	extra := kit.NewStepper("the pool", func(to int) { s.choose(with(schema.SetExtra, to)) })
	familiar := kit.Link.Button("", func() {
		pool := s.Group().Table.Roll.Pool
		pool.Unfamiliar = !pool.Unfamiliar
		s.choose(with(schema.UseSkill, pool))
	})
	options := s.menu("Helpers, more", s.rollOptions).Called("More for the roll")
	s.watch(func(g schema.Group) {
		total, roll := schema.PoolOf(g), g.Table.Roll
		count.SetText(engine.Count(total.Sum(), "die"))
		count.SetColour(either(counted(g), kit.Ink, kit.Muted))
		working.SetText(total.Working())
		if !counted(g) {
			working.SetText(skillWanted(g))
		}
		extra.SetValue(roll.Pool.Extra, -schema.MostDice, schema.MostDice)
		familiar.SetLabel(either(roll.Pool.Unfamiliar, "Familiar after all", "Not familiar with it"))
		kit.ShowIf(schema.AsksFamiliarity(g), familiar)
	})
	return kit.Column(kit.Row(kit.Grow(count), kit.Small.Line("extra dice"), extra.Box).Gap(5),
		kit.Row(kit.Grow(working), ofHeight(22, options)).Start(), kit.Flow(familiar))
}

func skillWanted(g schema.Group) string {
	if action, ok := schema.Actions().Keyed(g.Table.Roll.Action); ok {
		if suited := action.SkillNames(g); len(suited) > 0 {
			roller, _ := schema.RollerOf(g)
			name := kit.Brief(suited[0])
			return either(action.SkillOf(g.Rules, roller).Name != "", "Pick "+name+".", "Lacks "+name+": pick a near skill.")
		}
	}
	return "No skill is picked."
}

// counted reports whether the table is having the dice counted. A standing penalty alone makes no pool.
func counted(g schema.Group) bool {
	return g.Table.Roll.Pool != schema.Pool{} || schema.PoolOf(g).Sum() > 0
}

func (s *screen) outnumbered() fyne.CanvasObject {
	warning := kit.Small.In(kit.Caution).Wrapped("")
	s.watch(func(g schema.Group) {
		warning.SetOrHide(either(counted(g) && !g.Table.Roll.FaceDown(), schema.Outnumbered(g), ""))
	})
	return warning
}

func (s *screen) showMe() {
	f, asked, verdict := &form{s: s}, 3, kit.Body.Wrapped("")
	f.Watch(func() {
		after, _ := schema.ShowMe(s.Group(), asked, true)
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
	rule := kit.Small.Wrapped(s.Group().Rules.Reword(
		"No dice are thrown. The pool has to reach the number asked, and luck makes up any shortfall, one for one."))
	dialog := s.Ask("Show me three", 520, kit.Column(rule, f.number("Asked for", &asked, 1, schema.MostDice), verdict).Gap(10),
		kit.Action{Label: "Cancel"}, kit.Action{Label: "Without paying", Do: settle(false)},
		kit.Action{Label: "Settle it", Do: settle(true)})
	f.Watch(func() { dialog.Main.SetRefusal(f.typingError()) })
}

func (s *screen) enterDie(face schema.Face) { s.play("Enter a die", with2(schema.EnterDie, -1, face)) }

func pipsOf(face schema.Face) string { return fmt.Sprintf("%d–%d", face.Pips()[0], face.Pips()[1]) }

func (s *screen) realDice() fyne.CanvasObject {
	faces := kit.Row().Gap(4).Stretch()
	for _, face := range schema.Faces() {
		look := kit.Column(kit.Row(kit.NewPiece(17, dieLook(face, false)), kit.Small.Line(pipsOf(face))).Gap(5)).Centre().Pad(5, 0)
		button := kit.Plain.Around(look, func() { s.enterDie(face) }).Called("Enter a " + string(face)).
			Tip("A " + string(face) + ", or " + pipsOf(face) + " on an ordinary die. You can also type the number.")
		faces.Add(kit.Grow(button))
		// Two quick clicks are two dice, unless the first was the pool's last.
		s.watch(func(g schema.Group) {
			entered := len(g.Table.Roll.Dice.Faces)
			button.SetCounting(entered == 0 || !counted(g) || entered < schema.PoolOf(g).Sum())
		})
	}
	skip := kit.Link.Button("Skip to Spend", func() { s.goTo(schema.PhaseSpend) }).Tip("Go straight to spending, and keep count yourselves")
	s.watch(func(g schema.Group) { kit.ShowIf(len(g.Table.Roll.Dice.Faces) == 0, skip) })
	heading := kit.Row(kit.Grow(kit.Label.Line("Or real dice, after rerolls")), skip).Stretch()
	return kit.Column(kit.Fixed(22, heading), faces).Gap(1)
}

// diceTray shows the dice. Those that the style keeps are dark until they are spent; then they fade.
func (s *screen) diceTray() fyne.CanvasObject {
	dice, caption, warning := pieces(s.sizes.die), kit.Small.Wrapped(""), kit.Small.In(kit.Caution).Wrapped("")
	s.watch(func(g schema.Group) {
		roll := g.Table.Roll
		var row []piece
		for i, look := range dieLooks(g) {
			row = append(row, piece{
				look: look, name: fmt.Sprintf("Die %d", i+1), once: true,
				tapped: func() { s.Menu(dice.Box, s.dieMenu(i)...) },
			})
		}
		dice.Set(row)
		caption.SetOrHide(either(roll.Dice.Thrown(), joinWritten(" · ", schema.StyleOf(g).Title(), schema.PoolOf(g).Working()), ""))
		switch entered, pool := len(roll.Dice.Faces), schema.PoolOf(g).Sum(); {
		case min(roll.Unspent(schema.Minus), roll.Unspent(schema.Plus)) < 0:
			warning.SetOrHide("More is cancelled or bought than these dice pay for.")
		case counted(g) && !roll.Dice.Thrown() && entered > pool:
			warning.SetOrHide(fmt.Sprintf("That is %s, and this roll has only %d.", engine.Count(entered, "die"), pool))
		default:
			warning.SetOrHide("")
		}
	})
	return kit.Column(dice.Box, caption, warning).Gap(3)
}

func dieLooks(g schema.Group) []kit.PieceLook {
	roll := g.Table.Roll
	minuses, pluses := roll.Usable()
	// Any minus will do while a danger stands, so those that are spare fade only with the last one.
	if roll.NoBoard || schema.PhaseOf(g) == schema.PhaseDice || minuses > 0 {
		minuses = roll.Unspent(schema.Minus)
	}
	unspent := map[schema.Face]int{schema.Minus: minuses, schema.Plus: pluses}
	return engine.Map(roll.Dice.Faces, func(face schema.Face) kit.PieceLook {
		if schema.RerollOwed(g) {
			return dieLook(face, face == schema.StyleOf(g).Keeps())
		}
		unspent[face]--
		return spendingLook(face, unspent[face] >= 0)
	})
}

// dieMenu corrects a die. A click alone changes nothing, since it may be meant to pick the die up.
func (s *screen) dieMenu(i int) (items []*fyne.MenuItem) {
	dice := s.Group().Table.Roll.Dice
	if !s.onSheet {
		items = append(items, note("To spend a die, click a tile on the board."), fyne.NewMenuItemSeparator())
	}
	for _, face := range engine.Where(schema.Faces(), func(f schema.Face) bool { return f != dice.Faces[i] }) {
		items = append(items, item("Correct it to a "+string(face), func() { s.play("Correct a die", with2(schema.EnterDie, i, face)) }))
	}
	if !dice.Thrown() {
		items = append(items, item("Take this die back", func() { s.play("Take back a die", with(schema.RemoveDie, i)) }))
	}
	return append(items, item("Take all the dice back", func() { s.play("Take back the dice", schema.ClearDice) }))
}

// luckForRerolls offers whichever of skipping a reroll and buying one the rules allow. Real dice need it seldom, and have it in a menu.
func (s *screen) luckForRerolls() fyne.CanvasObject {
	skipReroll := func() { s.play("Skip the reroll", schema.SkipReroll) }
	skip := kit.Link.Button("", skipReroll).Called("Skip the reroll").Within(240)
	buy := kit.Link.Button("", func() { s.play("Buy a reroll", throw(s.Random)) }).Called("Buy a reroll").Within(240).
		Tip("Throws again all that the style does not keep. Dice that were spent come back.")
	forRealDice := s.menu("", func(g schema.Group) []*fyne.MenuItem {
		return []*fyne.MenuItem{
			item("Pay 1 "+g.Rules.Luck()+" to skip the free reroll", skipReroll),
			item("Pay 1 "+g.Rules.Luck()+" to reroll again", func() { s.play("Buy a reroll", schema.PayForReroll) }),
		}
	})
	s.watch(func(g schema.Group) {
		thrown := g.Table.Roll.Dice.Thrown()
		skip.SetLabel("Pay 1 " + g.Rules.Luck() + " to keep these")
		buy.SetLabel("Pay 1 " + g.Rules.Luck() + " to reroll all but " + either(schema.StyleOf(g) == schema.Bold, "pluses", "minuses"))
		forRealDice.SetLabel("Spend " + g.Rules.Luck() + " on rerolls")
		kit.ShowIf(!thrown, forRealDice)
		kit.ShowIf(thrown && s.refusal(schema.SkipReroll) == nil, skip)
		// The check must not use up the table's own random numbers.
		kit.ShowIf(thrown && !schema.RerollOwed(g) && s.refusal(throw(rand.New(rand.NewPCG(0, 0)))) == nil, buy)
	})
	return ofHeight(24, kit.Row(skip, forRealDice, kit.Spacer(), buy).Stretch())
}
