package schema

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// OnOwnSheet returns the group with a character's own roll in the place of the table's, to be read as any roll is.
func OnOwnSheet(g Group, who engine.ID) Group {
	g.Table.Roll = Roll{Roller: who}
	if i := slices.IndexFunc(g.Table.OwnRolls, func(r Roll) bool { return r.Roller == who }); i >= 0 {
		g.Table.Roll = g.Table.OwnRolls[i]
	}
	g.Table.Roll.NoBoard = true
	return g
}

// EditOwnRoll runs an action on the group as [OnOwnSheet] has it. The table's roll, and every other character's own, stay as they are.
func EditOwnRoll(g Group, who engine.ID, act func(Group) (Group, error)) (Group, error) {
	after, err := act(OnOwnSheet(g, who))
	if err != nil {
		return g, err
	}
	own := after.Table.Roll
	after.Table.Roll = g.Table.Roll
	after.Table.OwnRolls = engine.Where(g.Table.OwnRolls, func(r Roll) bool {
		_, present := g.Character(r.Roller)
		return present && r.Roller != who
	})
	if !reflect.DeepEqual(own, Roll{Roller: who, NoBoard: true}) {
		after.Table.OwnRolls = engine.With(after.Table.OwnRolls, own)
	}
	return after, nil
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
