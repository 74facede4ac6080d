package schema

func clamp(n, least, most int) int { return max(min(n, most), least) }

func hasIndex[E any](list []E, i int) bool { return i >= 0 && i < len(list) }

func atMost[E any](list []E, most int) []E { return list[:min(len(list), most):min(len(list), most)] }

// What a table can hold. No rule sets these; they keep it readable.
const (
	MostDice      = 20
	MostTokens    = 20
	mostAutomatic = 6
	MostCounters  = 12
	MostFoes      = 8
	mostPeople    = 24
	mostPhrases   = 8
	// MostPoints bounds a counter, a foe's pool and the levels of one change.
	MostPoints = 99
)
