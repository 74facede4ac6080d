package campaign

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// XP is one line of a [Ledger]: points earned, or spent if negative.
type XP struct {
	Points int    `json:"points"`
	For    string `json:"for,omitempty"`
	// Session is set on the award for that session.
	Session int `json:"session,omitempty"`
	// Date is set on an award that a player entered on their own sheet, and is the day on which they did.
	Date Date `json:"date,omitempty"`
	// Pending marks XP that came in a file for a session which this group has yet to pay. Its award takes the line's place.
	Pending bool `json:"pending,omitempty"`
	// Gained and Lost are what a purchase, a loss or a swap changed on the sheet.
	Gained Item `json:"gained,omitzero"`
	Lost   Item `json:"lost,omitzero"`
}

// Itemised reports whether the line records what it changed, so that [Group.TakingBack] can undo that too.
func (x XP) Itemised() bool {
	return x.Gained != Item{Sort: x.Gained.Sort} || x.Lost != Item{Sort: x.Lost.Sort}
}

// Ledger is a character's experience, oldest first.
type Ledger []XP

// Unspent is what the character has to spend.
func (l Ledger) Unspent() int { return engine.Sum(l, func(line XP) int { return line.Points }) }

// Unworded returns the ledger with its sums and counts, and none of its typed text.
func (l Ledger) Unworded() Ledger {
	return engine.AllEdited(l, func(line *XP) {
		if line.For != fmt.Sprintf("Session %d", line.Session) {
			line.For = ""
		}
		line.Gained, line.Lost = Item{Sort: line.Gained.Sort}, Item{Sort: line.Lost.Sort}
	})
}

// Settled returns the ledger with no line pending.
func (l Ledger) Settled() Ledger {
	return engine.AllEdited(l, func(line *XP) { line.Pending = false })
}

// mostXP bounds one correction, so that a slip of the keyboard cannot overflow a ledger.
const mostXP = 9999

var errGone = engine.Refuse("That character is no longer in the group.")

// Correcting adds a line of the table's own to a character's ledger.
func (g Group[R, C, T]) Correcting(id engine.ID, points int, reason string) (Group[R, C, T], error) {
	c, ok := g.Character(id)
	if !ok {
		return g, errGone
	} else if points == 0 || points < -mostXP || points > mostXP {
		return g, engine.Refuse("Give a whole number of XP up to %d, such as 5 to add or -2 to take away.", mostXP)
	}
	profile := c.Who()
	profile.XP = engine.With(profile.XP, XP{Points: points, For: cmp.Or(strings.TrimSpace(reason), "Correction")})
	return g.repairing(c, profile), nil
}

// Striking takes one line out of a character's ledger. Whatever it paid for stays on the sheet.
func (g Group[R, C, T]) Striking(id engine.ID, line int) (Group[R, C, T], error) {
	c, ok := g.Character(id)
	profile := c.Who()
	if !ok || line < 0 || line >= len(profile.XP) {
		return g, engine.Refuse("That line is no longer in the ledger.")
	}
	profile.XP = engine.Without(profile.XP, line)
	return g.repairing(c, profile), nil
}

func (g Group[R, C, T]) repairing(c C, repaired Profile) Group[R, C, T] {
	line := fmt.Sprintf("%s's XP goes from %d to %d.", repaired.Title(), c.Who().XP.Unspent(), repaired.XP.Unspent())
	return g.Putting(c.WithProfile(repaired)).LoggingWorking(line + tablesDecision)
}
