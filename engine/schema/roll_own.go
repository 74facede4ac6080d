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

// Seat is what one player may know and play with. It has no place for the guide's stakes,
// feints, foes or notes, nor for another's sheet or the log.
type Seat struct {
	Rules     Rules
	Character Character
	// Roll is the character's own.
	Roll     Roll
	HideOdds bool
	// RefillingSession is as [RefillingSession] gives it.
	RefillingSession int
}

// SeatOf copies out what a character's player may know.
func SeatOf(g Group, who engine.ID) Seat {
	c, _ := g.Character(who)
	return Seat{g.Rules, c, OnOwnSheet(g, who).Table.Roll, g.Table.HideOdds, RefillingSession(g)}
}

// Group returns a group that holds only what the seat does, for the rules to be asked about.
func (s Seat) Group() Group {
	return Group{Rules: s.Rules, Characters: []Character{s.Character}, Table: Table{OwnRolls: []Roll{s.Roll}, HideOdds: s.HideOdds}}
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
	who := engine.Join(" ", RollerName(g), "rolls", roll.Pool.title(), StyleOf(g).adverb())
	g.Table.Roll = Roll{Roller: roll.Roller, NoBoard: true}
	return g.Logging(fmt.Sprintf("%s: %s.", who, roll.Dice.Tally())), nil
}
