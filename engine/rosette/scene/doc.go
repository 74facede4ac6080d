// Package scene plays Rosette Diceless: Conflicts, Challenges, and what
// happens between them.
//
// Every action takes a [rosette.Group] and returns a new one with lines in its log, or
// the old one and an [engine.Refusal]. [Look] reads a group for a screen.
//
// A Challenge is entered a choice at a time. [Stage.Options] lists what each
// party could bring, with the reason against any that is barred, and [Choose]
// accepts exactly those without one. [Stage.Outcome] works out the result, and
// [Apply] marks that same outcome on the sheets.
//
// Beside the rules stand repairs, such as [SetStress], which set a value
// directly and are logged as the table's decision.
package scene

// Limits that keep a damaged file or a slip of the hand to what a screen can draw.
const (
	// MostBoxes bounds any condition track, and MostNumber any Wear, Defense or TN.
	MostBoxes  = 400
	MostNumber = 99
	// MostCombatants bounds the turn order, and MostSides a plan's sides.
	MostCombatants = 200
	MostSides      = 6
	mostRounds     = 99_999
	mostAfflicted  = 40
)

func clamp(n, least, most int) int { return max(least, min(n, most)) }
