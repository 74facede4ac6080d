package campaign

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/engine"
)

// Advance is a change to a character, priced and judged but not yet made.
type Advance[C Character[C]] struct {
	// Character is as it will be, but for its ledger.
	Character C
	// Cost is negative for a refund.
	Cost int
	// What follows the character's name in the log: "buys the Skill Rowing".
	What string
	// Objection is the rule in the way, price apart.
	Objection error
	// Gained and Lost go in the ledger.
	Gained, Lost Item
	// Decided marks what the rules do not provide for, and the log calls the table's decision.
	Decided bool
}

// Refusal says why the rules do not allow the advance, or is nil.
func (a Advance[C]) Refusal() error {
	if has := a.Character.Who().XP.Unspent(); a.Objection == nil && a.Cost > max(has, 0) {
		return engine.Refuse("It costs %d XP, and there is only %d to spend.", a.Cost, has)
	}
	return a.Objection
}

// Advancing makes an advance that the rules allow.
func (g Group[R, C, T]) Advancing(a Advance[C]) (Group[R, C, T], error) {
	if err := a.Refusal(); err != nil {
		return g, err
	}
	if a.Decided {
		return g.Overruling(a)
	}
	return g.advancing(a, "")
}

// Overruling makes an advance whatever the rules say, even into debt.
func (g Group[R, C, T]) Overruling(a Advance[C]) (Group[R, C, T], error) {
	return g.advancing(a, tablesDecision)
}

const tablesDecision = " The table decided so."

func (g Group[R, C, T]) advancing(a Advance[C], remark string) (Group[R, C, T], error) {
	profile := a.Character.Who()
	if g.index(profile.ID) < 0 || a.What == "" {
		return g, cmp.Or(a.Objection, errGone)
	}
	profile.XP = engine.With(profile.XP, XP{Points: -a.Cost, For: engine.Capitalised(a.What), Gained: a.Gained, Lost: a.Lost})
	line := profile.Title() + " " + a.What
	switch {
	case a.Cost > 0:
		line += fmt.Sprintf(" for %d XP", a.Cost)
	case a.Cost < 0:
		line += fmt.Sprintf(" and gains %d XP", -a.Cost)
	}
	event := Event{Kind: Gained, Who: profile.ID, What: engine.Capitalised(a.What)}
	return g.Putting(a.Character.WithProfile(profile)).Recording(event, line+"."+remark), nil
}
