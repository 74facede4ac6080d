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
	mostChoices    = 4 * MostCombatants
	mostAfflicted  = 40
)

func clamp(n, least, most int) int { return max(least, min(n, most)) }
