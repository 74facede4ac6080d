package campaign

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Profile is what a character of any game has. A game's character embeds it.
type Profile struct {
	ID     engine.ID `json:"id,omitempty"`
	Name   string    `json:"name"`
	Player string    `json:"player,omitempty"`
	// Portrait is a small, square JPEG.
	Portrait []byte `json:"portrait,omitempty"`
	// Agreed lists the rules that the table lets this character bend.
	Agreed []engine.Rule `json:"agreed,omitempty"`
	// Absent leaves the character out of the session under way, or the next.
	Absent bool `json:"absent,omitempty"`
	// Retired keeps the character in the group, but out of sessions and packets.
	Retired bool   `json:"retired,omitempty"`
	XP      Ledger `json:"xp,omitempty"`
	// Advanced is set once a character has grown past its start. It is then held to its Baseline and its ledger.
	Advanced bool     `json:"advanced,omitempty"`
	Baseline Baseline `json:"baseline,omitzero"`
	// Unread is what a file held under keys that Tentfold does not know. It may be secret, so it is never printed or sent.
	Unread  []string `json:"unread,omitempty"`
	Lineage Lineage  `json:"lineage,omitzero"`
}

// Character is a game's character type C.
type Character[C any] interface {
	Who() Profile
	WithProfile(Profile) C
}

// Who gives shared code the profile inside a game's character.
func (p Profile) Who() Profile { return p }

// Title is the name to show, which is never empty.
func (p Profile) Title() string { return engine.TextOr(p.Name, "Unnamed character") }

// Agreeing returns the profile with a rule marked as agreed, or no longer so.
func (p Profile) Agreeing(rule engine.Rule, agreed bool) Profile {
	p.Agreed = engine.Marked(p.Agreed, rule, agreed)
	if agreed {
		slices.Sort(p.Agreed)
	}
	return p
}

// CheckName reports a character that has no name yet.
func (p Profile) CheckName(where engine.Section) engine.Problems {
	if !engine.Blank(p.Name) {
		return nil
	}
	return engine.Problems{{
		Severity: engine.Missing, Where: where, Rule: "name",
		Why: "The character has no name.", Mend: "Name your character.",
	}}
}
