package campaign

// XP is one line of a [Ledger]: points earned, or spent if negative.
type XP struct {
	Points int    `json:"points"`
	For    string `json:"for,omitempty"`
	// Session is set on the award for that session.
	Session int `json:"session,omitempty"`
}

// Ledger is a character's experience, oldest first.
type Ledger []XP

// Unspent is what the character has to spend.
func (l Ledger) Unspent() int {
	sum := 0
	for _, line := range l {
		sum += line.Points
	}
	return sum
}
