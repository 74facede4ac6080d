package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Dice are the dice of a roll. They are thrown here, with every reroll
// counted; or real ones are entered as they ended up; or there are none, and
// the table simply cancels and buys.
type Dice struct {
	Faces []Face `json:"faces,omitempty"`
	// Throws counts those made here; it stays 0 for real dice.
	Throws int `json:"throws,omitempty"`
	// Skipped marks a reroll that was paid off, and Bought counts those paid for.
	Skipped bool `json:"skipped,omitempty"`
	Bought  int  `json:"bought,omitempty"`
}

// Thrown reports whether the dice were thrown here.
func (d Dice) Thrown() bool { return d.Throws > 0 }

// showing counts the dice with a face up.
func (d Dice) showing(face Face) int {
	return engine.CountOf(d.Faces, func(f Face) bool { return f == face })
}

// ToThrow is how many dice the next throw takes: the pool, and after that all that the style does not keep.
func ToThrow(g Group) int {
	if dice := g.Table.Roll.Dice; len(dice.Faces) > 0 || dice.Thrown() {
		return len(dice.Faces) - dice.showing(StyleOf(g).Keeps())
	}
	return PoolOf(g).Sum()
}

// RerollOwed reports whether the free reroll, which is not optional, is still to come.
func RerollOwed(g Group) bool {
	dice := g.Table.Roll.Dice
	return dice.Throws == 1 && !dice.Skipped && ToThrow(g) > 0
}

const (
	errRerollOwed = engine.Refusal("Take the reroll first, or pay to skip it.")
	errRevealed   = engine.Refusal("The feints are shown, so the dice stay where they are.")
)

// Throw takes the next throw made here: the whole pool, then the free reroll,
// then rerolls at a point of luck each. New faces replace old from the left.
func Throw(g Group, faces []Face) (Group, error) {
	dice, style, n := g.Table.Roll.Dice, StyleOf(g), ToThrow(g)
	switch {
	case style == "":
		return g, errNoStyle
	case !dice.Thrown() && (len(dice.Faces) > 0 || dice.Skipped || dice.Bought > 0):
		return g, engine.Refuse("This roll is using real dice. Clear them to throw here.")
	case !dice.Thrown() && n == 0:
		return g, engine.Refuse("The pool is empty. Pick a skill or call in a condition; with no dice, every danger lands.")
	case n > MostDice:
		return g, engine.Refuse("A throw takes %d dice at most.", MostDice)
	case g.Table.Roll.Revealed:
		return g, errRevealed
	case len(faces) != n || slices.ContainsFunc(faces, func(f Face) bool { return f.sign() == "" }):
		return g, engine.Refuse("This throw takes %s.", engine.Count(n, "die"))
	}
	if dice.Thrown() && !RerollOwed(g) {
		var err error
		if g, err = buyReroll(g); err != nil {
			return g, err
		}
	}
	roll := &g.Table.Roll
	if dice.Thrown() {
		fresh := faces
		faces = engine.Map(dice.Faces, func(f Face) Face {
			if f != style.Keeps() {
				f, fresh = fresh[0], fresh[1:]
			}
			return f
		})
	}
	roll.Dice.Faces, roll.Dice.Throws = slices.Clone(faces), dice.Throws+1
	roll.Board, roll.Phase = roll.unassigned(), ""
	return g, nil
}

// unassigned takes the roller's dice back off the board.
func (b Board) unassigned() Board {
	return b.filterTokens(func(t *Token, danger bool) bool {
		t.Cancelled = t.Cancelled && t.Invoked
		return danger || t.Invoked || t.Assisted
	})
}

func buyReroll(g Group) (Group, error) {
	switch dice := g.Table.Roll.Dice; {
	case g.Table.Roll.Revealed:
		return g, errRevealed
	case dice.Skipped:
		return g, engine.Refuse("Skipping the reroll ended the rolling.")
	case dice.Thrown() && ToThrow(g) == 0:
		return g, engine.Refuse("Every die is kept, so there is nothing to reroll.")
	}
	g, err := charge(g, rollerID(g), "another reroll")
	if err == nil {
		g.Table.Roll.Dice.Bought++
	}
	return g, err
}

// PayForReroll charges for one more reroll of real dice. It only records the luck: any that were entered stay.
func PayForReroll(g Group) (Group, error) {
	if err := refuseIfThrown(g); err != nil {
		return g, err
	}
	return buyReroll(g)
}

// SkipReroll pays a point of luck to keep the first throw as it fell.
func SkipReroll(g Group) (Group, error) {
	switch dice := g.Table.Roll.Dice; {
	case g.Table.Roll.Revealed:
		return g, errRevealed
	case dice.Skipped || dice.Throws > 1 || dice.Bought > 0:
		return g, engine.Refuse("Only the first reroll can be skipped, and that is past.")
	case dice.Thrown() && ToThrow(g) == 0:
		return g, engine.Refuse("Every die is kept, so there is no reroll to skip.")
	}
	g, err := charge(g, rollerID(g), "skipping the reroll")
	if err == nil {
		g.Table.Roll.Dice.Skipped = true
	}
	return g, err
}

// EnterDie sets real die i to a face, or adds a die if there is none there.
// On a die that was thrown here, it is the table's decision.
func EnterDie(g Group, i int, face Face) (Group, error) {
	if err := readFace(&face); err != nil {
		return g, err
	}
	dice := &g.Table.Roll.Dice
	switch {
	case hasIndex(dice.Faces, i) && dice.Thrown():
		was := dice.Faces[i]
		dice.Faces = engine.Replaced(dice.Faces, i, face)
		return logDecision(g, "a die turns from "+string(was)+" to "+string(face)), nil
	case hasIndex(dice.Faces, i):
		dice.Faces = engine.Replaced(dice.Faces, i, face)
	case dice.Thrown():
		return g, refuseIfThrown(g)
	case len(dice.Faces) >= MostDice:
		return g, engine.Refuse("A roll takes %d dice at most.", MostDice)
	default:
		dice.Faces, g.Table.Roll.Phase = engine.With(dice.Faces, face), PhaseDice
	}
	return g, nil
}

// RemoveDie takes back real die i.
func RemoveDie(g Group, i int) (Group, error) {
	dice := &g.Table.Roll.Dice
	if err := refuseIfThrown(g); err != nil {
		return g, err
	} else if !hasIndex(dice.Faces, i) {
		return g, engine.Refuse("There is no die to take back.")
	}
	dice.Faces = engine.Without(dice.Faces, i)
	return g, nil
}

// ClearDice picks the dice up again. Luck that was spent on them stays spent.
func ClearDice(g Group) (Group, error) {
	roll := &g.Table.Roll
	thrown := roll.Dice.Thrown()
	roll.Dice, roll.Phase = Dice{}, ""
	if thrown {
		roll.Board = roll.unassigned()
		g = logDecision(g, RollerName(g)+"'s throw does not count")
	}
	return g, nil
}

func refuseIfThrown(g Group) error {
	if g.Table.Roll.Dice.Thrown() {
		return engine.Refuse("The dice are already thrown.")
	}
	return nil
}
