package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Phase is how far a roll has come. It guides the table, and bars no action.
type Phase string

// The phases, in order.
const (
	PhaseStakes Phase = "stakes"
	PhaseDice   Phase = "dice"
	PhaseSpend  Phase = "spend"
	// PhaseResult is the last look at what will happen, when feints are revealed.
	PhaseResult Phase = "result"
	// PhaseFinished shows [Table.Last] until the next roll begins.
	PhaseFinished Phase = "finished"
)

// UnmarshalText reads a phase's name.
func (p *Phase) UnmarshalText(text []byte) error {
	return words.Read(p, text, "a phase of a roll", PhaseStakes, PhaseDice, PhaseSpend, PhaseResult, PhaseFinished)
}

// PhaseOf is the phase that the table has gone to, or else the one that the stakes and dice point to.
func PhaseOf(g Group) Phase {
	roll := g.Table.Roll
	switch {
	case roll.Revealed:
		return PhaseResult
	case RerollOwed(g) && roll.Phase != PhaseStakes:
		return PhaseDice
	case roll.Phase != "" && (roll.Phase != PhaseFinished || !roll.UnderWay()):
		return roll.Phase
	case roll.spent(Minus) > 0, roll.Dice.Thrown() && len(roll.AssistantsToThrow()) == 0:
		return PhaseSpend
	case len(roll.Dice.Faces) > 0, roll.Laid() && StyleOf(g) != "":
		return PhaseDice
	}
	return PhaseStakes
}

// GoToPhase goes forward or back within the roll. Only [Finish] leads to [PhaseFinished].
func GoToPhase(g Group, phase Phase) (Group, error) {
	if err := readWord(&phase); err != nil {
		return g, err
	}
	roll, later := g.Table.Roll, phase == PhaseSpend || phase == PhaseResult
	switch {
	case phase == PhaseFinished:
		return g, engine.Refuse("Finish the roll to state its result.")
	case roll.Revealed && phase != PhaseResult:
		return g, errRevealed
	case later && RerollOwed(g):
		return g, errRerollOwed
	case later && !roll.Laid() && !roll.UnderWay():
		return g, errNoStakes
	}
	g.Table.Roll.Phase = phase
	return g, nil
}

// Spending reports whether the board is now for spending dice on, and no longer for laying stakes.
func Spending(g Group) bool {
	phase := PhaseOf(g)
	return phase == PhaseSpend || phase == PhaseResult || phase == PhaseDice && len(g.Table.Roll.Dice.Faces) > 0
}

// NextRoll puts the last result away, if it is showing.
func NextRoll(g Group) Group {
	if g.Table.Roll.Phase == PhaseFinished {
		g.Table.Roll.Phase = ""
	}
	return g
}

// RollerHasBegun reports whether handing the roll to someone else would lose anything: dice, luck, a style or a new pool.
func RollerHasBegun(g Group) bool {
	roll := g.Table.Roll
	return roll.UnderWay() || roll.Style != "" || poolChosen(g)
}

// Usable counts the dice that could still be spent: minuses while a danger stands, and pluses.
func (r Roll) Usable() (minuses, pluses int) {
	if r.Revealed {
		return 0, 0
	}
	return clamp(r.Unspent(Minus), 0, r.Standing()), max(r.Unspent(Plus), 0)
}
