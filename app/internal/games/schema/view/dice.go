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
	counts := entered == 0 || !b.counted() || entered < schema.PoolOf(b.g).Sum()
	return engine.Map(schema.Faces(), func(face schema.Face) Control {
		return b.checked(Control{
			ID: "enter/" + view.ID(face), Label: "Enter a " + string(face), Detail: pipsOf(face), Marks: []view.Mark{DieMark(face, false)},
			Tip:    "A " + string(face) + ", or " + pipsOf(face) + " on an ordinary die. You can also type the number.",
			Counts: counts, Action: b.Play("Enter a die", view.With2(schema.EnterDie, -1, face)),
		})
	})
}

func (b *builder) dice() Section {
	roll, pool := b.roll, schema.PoolOf(b.g)
	section := Section{ID: "dice"}
	minuses, pluses := roll.Usable()
	// Any minus will do while a danger stands, so those that are spare are used up only with the last one.
	if roll.NoBoard || b.phase == schema.PhaseDice || minuses > 0 {
		minuses = roll.Unspent(schema.Minus)
	}
	unspent := map[schema.Face]int{schema.Minus: minuses, schema.Plus: pluses}
	for i, face := range roll.Dice.Faces {
		unspent[face]--
		id, rerolling := view.ID("die").And(strconv.Itoa(i)), schema.RerollOwed(b.g)
		section.Controls = append(section.Controls, Control{
			ID: id, Label: fmt.Sprintf("Die %d", i+1), Marks: []view.Mark{DieMark(face, !rerolling && unspent[face] < 0)},
			On: rerolling && face == schema.StyleOf(b.g).Keeps(), Menu: b.dieMenu(id, i),
		})
	}
	if roll.Dice.Thrown() {
		section.Detail = engine.Join(" · ", schema.StyleOf(b.g).Title(), pool.Working())
	}
	switch entered := len(roll.Dice.Faces); {
	case min(roll.Unspent(schema.Minus), roll.Unspent(schema.Plus)) < 0:
		section.Lines = []string{"More is cancelled or bought than these dice pay for."}
	case b.counted() && !roll.Dice.Thrown() && entered > pool.Sum():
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
		menu = append(menu, Control{ID: id.And(string(face)), Label: "Correct it to a " + string(face), Action: correct})
	}
	if !b.roll.Dice.Thrown() {
		menu = append(menu, b.takeBack(id.And("back"), i))
	}
	return append(menu, Control{ID: id.And("clear"), Label: "Take all the dice back",
		Action: b.Play("Take back the dice", schema.ClearDice)})
}

func (b *builder) takeBack(id view.ID, i int) Control {
	return b.button(id, "Take this die back", b.Play("Take back a die", view.With(schema.RemoveDie, i)))
}

// rerolls offers whichever of skipping a reroll and buying one the rules allow. Real dice need it seldom, and have it in a menu.
func (b *builder) rerolls() (skip, buy, forRealDice Control) {
	pay := "Pay 1 " + b.g.Rules.Luck()
	skip = b.button("reroll/skip", pay+" to keep these", b.Play("Skip the reroll", schema.SkipReroll))
	if !b.roll.Dice.Thrown() {
		skip.Label = pay + " to skip the free reroll"
		buy = b.button("reroll/pay", pay+" to reroll again", b.Play("Buy a reroll", schema.PayForReroll))
		return Control{}, Control{}, Control{ID: "reroll", Label: "Spend " + b.g.Rules.Luck() + " on rerolls", Menu: []Control{skip, buy}}
	}
	kept := "minuses"
	if schema.StyleOf(b.g) == schema.Bold {
		kept = "pluses"
	}
	buy = b.button("reroll/buy", pay+" to reroll all but "+kept, b.throw("Buy a reroll"))
	buy.Tip = "Throws again all that the style does not keep. Dice that were spent come back."
	skip.Name, buy.Name = "Skip the reroll", "Buy a reroll"
	return skip.If(skip.Enabled()), buy.If(buy.Enabled() && !schema.RerollOwed(b.g)), Control{}
}
