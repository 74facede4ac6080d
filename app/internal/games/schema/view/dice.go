package view

import (
	"fmt"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

var dieShapes = map[schema.Face]view.Shape{schema.Minus: view.MinusDie, schema.Blank: view.BlankDie, schema.Plus: view.PlusDie}

// DieMark is a die with a face up.
func DieMark(face schema.Face, used bool) view.Mark {
	return view.Mark{Shape: dieShapes[face], Used: used}
}

func diceMarks(faces []schema.Face) []view.Mark {
	return engine.Map(faces, func(face schema.Face) view.Mark { return DieMark(face, false) })
}

func pipsOf(face schema.Face) string { return fmt.Sprintf("%d–%d", face.Pips()[0], face.Pips()[1]) }

func randomFace(in view.Input) schema.Face {
	return schema.Faces()[in.Random.IntN(len(schema.Faces()))]
}

// throw makes the next throw, be it the first or a reroll.
func (b *builder) throw(label string) Action {
	return b.playWith(label, func(g schema.Group, in view.Input) (schema.Group, error) {
		faces := make([]schema.Face, min(schema.ToThrow(g), schema.MostDice))
		for i := range faces {
			faces[i] = randomFace(in)
		}
		return schema.Throw(g, faces)
	})
}

// realDice enters each face, in the order of [schema.Faces].
func (b *builder) realDice() []Control {
	entered := len(b.roll.Dice.Faces)
	// Two quick clicks are two dice, unless the first was the pool's last.
	counts := entered == 0 || !b.counted() || entered < b.pool().Sum()
	return engine.Map(schema.Faces(), func(face schema.Face) Control {
		return b.checkedIf(entered > 0, Control{
			ID: "enter/" + view.ID(face), Label: "Enter a " + string(face), Detail: pipsOf(face), Marks: []view.Mark{DieMark(face, false)},
			Tip:    "A " + string(face) + ", or " + pipsOf(face) + " on an ordinary die. You can also type the number.",
			Counts: counts, Action: b.Play("Enter a die", view.With2(schema.EnterDie, -1, face)),
		})
	})
}

func (b *builder) dice() Section {
	roll, pool, spent := b.roll, b.pool(), schema.SpentDice(b.g)
	section, rerolling := Section{ID: "dice"}, schema.RerollOwed(b.g)
	for i, face := range roll.Dice.Faces {
		id := view.ID("die").And(strconv.Itoa(i))
		section.Add(Control{
			ID: id, Label: fmt.Sprintf("Die %d", i+1), Marks: []view.Mark{DieMark(face, spent[i] && !rerolling)},
			On: rerolling && !spent[i], Menu: b.dieMenu(id, i),
		})
	}
	if roll.Dice.Thrown() {
		section.Detail = engine.Join(" · ", schema.StyleOf(b.g).Title(), pool.Working())
	}
	if entered := len(roll.Dice.Faces); b.counted() && !roll.Dice.Thrown() && entered > pool.Sum() {
		section.Lines = []string{fmt.Sprintf("That is %s, and this roll has only %d.", engine.Count(entered, "die"), pool.Sum())}
	}
	return section
}

// dieMenu corrects die i. A click alone changes nothing, since it may be meant to pick the die up.
func (b *builder) dieMenu(id view.ID, i int) (menu []Control) {
	if !b.OnSheet {
		menu = []Control{{ID: id.And("hint"), Label: "To spend a die, click a tile on the board."}, divider}
	}
	for _, face := range engine.Where(schema.Faces(), func(f schema.Face) bool { return f != b.roll.Dice.Faces[i] }) {
		correct := b.Play("Correct a die", view.With2(schema.EnterDie, i, face))
		menu = append(menu, view.NewButton(id.And(string(face)), "Correct it to a "+string(face), correct))
	}
	if !b.roll.Dice.Thrown() {
		menu = append(menu, b.takeBack(id.And("back"), i))
	}
	return append(menu, view.NewButton(id.And("clear"), "Take all the dice back", b.Play("Take back the dice", schema.ClearDice)))
}

func (b *builder) takeBack(id view.ID, i int) Control {
	return b.button(id, "Take this die back", b.Play("Take back a die", view.With(schema.RemoveDie, i)))
}

// LuckBuys is what a point of luck can do for the roll just now. Each has a place of its own, so that none moves under the pointer.
type LuckBuys struct {
	Title                string
	Switch, Skip, Reroll Control
}

func (b *builder) luckBuys() LuckBuys {
	dice, style := b.roll.Dice, schema.StyleOf(b.g)
	offer := func(id view.ID, label, name string, action Action) Control {
		control := b.checked(view.NewButton(id, label, action).Named(name))
		return control.If(control.Enabled())
	}
	skip := b.Play("Skip the reroll", schema.SkipReroll)
	var buys LuckBuys
	switch {
	case b.roll.Revealed, b.phase == schema.PhaseFinished:
	case schema.RerollOwed(b.g):
		buys.Skip = offer("reroll/skip", "keep these dice", "Skip the reroll", skip)
	case dice.Thrown():
		buys.Reroll = offer("reroll/buy", "reroll all but each "+string(style.Keeps()), "Buy a reroll", b.throw("Buy a reroll"))
		buys.Reroll.Tip = "Dice that were spent come back."
	case b.OnSheet:
		// The stakes are not here to say whether they have been seen.
		buys.Switch = offer("style/switch", "switch to "+string(style.Other()), "Switch style", b.Play("Switch style", schema.SwitchStyle))
	case b.phase != schema.PhaseStakes && (len(dice.Faces) > 0 || !b.onPhone(b.roller.ID) || b.late()):
		buys.Skip = offer("reroll/skip", "skip the reroll", "Skip the reroll", skip)
		buys.Reroll = offer("reroll/buy", "reroll again", "Buy a reroll", b.Play("Buy a reroll", schema.PayForReroll))
	}
	if buys.Switch.Shown() || buys.Skip.Shown() || buys.Reroll.Shown() {
		buys.Title = "For 1 " + b.g.Rules.Luck()
	}
	return buys
}
