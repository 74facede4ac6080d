package schema

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Roll is the roll under way, from its stakes to the guide's edits of its result.
type Roll struct {
	Board
	// Attempt is what the roller tries, in the table's words.
	Attempt string `json:"attempt,omitempty"`
	// Phase is read through [PhaseOf].
	Phase Phase `json:"phase,omitempty"`
	// Relaid marks stakes that the last roll left, which may or may not suit this one.
	Relaid bool `json:"relaid,omitempty"`
	// NoBoard marks a roll from a player's own sheet, whose stakes the guide keeps.
	NoBoard bool `json:"no_board,omitempty"`
	// Reference is where the board came from, if it was set up from one.
	Reference engine.Key `json:"reference,omitempty"`
	// Roller is read through [RollerOf]. Guest names an ally or a visitor who rolls instead.
	Roller engine.ID `json:"roller,omitempty"`
	Guest  string    `json:"guest,omitempty"`
	// Target is read through [TargetOf].
	Target engine.ID `json:"target,omitempty"`
	// Style is read through [StyleOf]. Switched marks one that was paid for.
	Style    Style `json:"style,omitempty"`
	Switched bool  `json:"switched,omitempty"`

	Pool       Pool        `json:"pool,omitzero"`
	Invoked    []Invoked   `json:"invoked,omitempty"`
	Dice       Dice        `json:"dice,omitzero"`
	Assistants []Assistant `json:"assistants,omitempty"`
	// PayWith meets the roller's next cost in place of luck.
	PayWith Ref       `json:"pay_with,omitzero"`
	Paid    []Payment `json:"paid,omitempty"`
	// Revealed shows which dangers were feints.
	Revealed bool   `json:"revealed,omitempty"`
	Edits    []Edit `json:"edits,omitempty"`
}

// UnderWay reports whether dice or luck have gone into the roll.
func (r Roll) UnderWay() bool { return len(r.Paid)+len(r.Dice.Faces)+r.spent(Minus)+r.spent(Plus) > 0 }

// FaceDown reports whether the dangers may hide feints that are not yet shown.
func (r Roll) FaceDown() bool {
	return r.Feints && !r.Revealed && slices.ContainsFunc(r.Dangers, func(t Tile) bool { return len(t.Tokens) > 0 })
}

// RollerOf returns the character who rolls: the one chosen, or else the first
// who is here. A guest is no character.
func RollerOf(g Group) (Character, bool) {
	if g.Table.Roll.Guest != "" {
		return Character{}, false
	}
	if chosen := g.Table.Roll.Roller; chosen != "" {
		if c, ok := g.Character(chosen); ok {
			return c, true
		}
	}
	// A screen asks this many times for each click, so it does not list everyone.
	for i := range g.Characters {
		if c := &g.Characters[i]; !c.Absent && !c.Retired {
			return *c, true
		}
	}
	return Character{}, false
}

func rollerID(g Group) engine.ID {
	c, _ := RollerOf(g)
	return c.ID
}

// UnnamedGuest is what a guest is called until the table gives a name.
const UnnamedGuest = "Guest"

// RollerName names whoever rolls.
func RollerName(g Group) string {
	if c, ok := RollerOf(g); ok {
		return c.Title()
	}
	return engine.TextOr(g.Table.Roll.Guest, UnnamedGuest)
}

// ChooseRoller hands the roll to a character. The stakes stay; the last roller's style, pool, team, dice and costs do not.
// In a fight they come back to the foe and the pool that they had.
func ChooseRoller(g Group, who engine.ID) (Group, error) {
	if _, ok := g.Character(who); !ok {
		return g, errGone
	}
	if who == rollerID(g) {
		g.Table.Roll.Roller = who
		return g, nil
	}
	g = restartRoll(g)
	roll := &g.Table.Roll
	roll.Roller, roll.Guest, roll.Pool, roll.Style = who, "", Pool{}, ""
	return resumeTurn(g), nil
}

// ChooseGuest hands the roll to someone without a sheet here, whose pool is typed in as [Pool.Extra].
func ChooseGuest(g Group, name string) (Group, error) {
	if g.Table.Roll.Guest == "" {
		g = restartRoll(g)
		g.Table.Roll.Pool, g.Table.Roll.Style = Pool{}, ""
	}
	g.Table.Roll.Guest = cmp.Or(name, UnnamedGuest)
	return g, nil
}

// SetAttempt records what the roller tries, in the table's words.
func SetAttempt(g Group, attempt string) (Group, error) {
	g.Table.Roll.Attempt = attempt
	return g, nil
}

// restartRoll undoes the roller's part of the roll, and gives back what it cost.
func restartRoll(g Group) Group {
	g = refund(g)
	roll := &g.Table.Roll
	if roll.Switched {
		roll.Style = roll.Style.Other()
	}
	roll.Pool.Call, roll.Pool.Equipped = Ref{}, Ref{}
	*roll = roll.restarted()
	return g
}

// restarted keeps the stakes, the roller and the pool. It drops what happened, and the team, which forms for one roll.
func (r Roll) restarted() Roll {
	return Roll{
		Attempt: r.Attempt, Relaid: r.Relaid, NoBoard: r.NoBoard,
		Board: r.asLaid(), Reference: r.Reference, Roller: r.Roller, Guest: r.Guest, Target: r.Target, Style: r.Style, Pool: r.Pool,
	}
}
