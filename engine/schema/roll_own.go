package schema

import (
	"fmt"

	"github.com/tentfold/tentfold/engine"
)

// OnOwnSheet returns the group with a character's own roll in the place of the table's, so that
// every action on a roll works on it. [BackAtTable] puts the table's roll back.
func OnOwnSheet(g Group, who engine.ID) Group {
	own := g.Table.Aside
	if own.Roller != who {
		own = Roll{Roller: who}
	}
	own.NoBoard = true
	g.Table.Roll, g.Table.Aside = own, g.Table.Roll
	return g
}

// BackAtTable undoes [OnOwnSheet], which it has to follow, and keeps what was done meanwhile.
func BackAtTable(g Group) Group {
	g.Table.Roll, g.Table.Aside = g.Table.Aside, g.Table.Roll
	return g
}

// Tally words what the dice give: "2 minuses and 1 plus".
func (d Dice) Tally() string {
	return engine.Count(d.showing(Minus), "minus") + " and " + engine.Count(d.showing(Plus), "plus")
}

// FinishOwnRoll logs the dice of a roll whose stakes lie on someone else's board, and puts them away. What it cost stays spent.
func FinishOwnRoll(g Group) (Group, error) {
	roll := g.Table.Roll
	switch {
	case !roll.NoBoard:
		return g, engine.Refuse("This roll is on the board. Finish it there.")
	case RerollOwed(g):
		return g, errRerollOwed
	case len(roll.Dice.Faces) == 0:
		return g, engine.Refuse("Throw the dice first.")
	}
	who := joined(" ", RollerName(g), "rolls", roll.Pool.title(), StyleOf(g).adverb())
	g.Table.Roll = Roll{Roller: roll.Roller, NoBoard: true}
	return g.Logging(fmt.Sprintf("%s: %s.", who, roll.Dice.Tally())), nil
}
