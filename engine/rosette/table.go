package rosette

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Table is what a group keeps for play.
type Table struct {
	Plans    []Plan   `json:"plans,omitempty"`
	Conflict Conflict `json:"conflict,omitzero"`
	// Challenge is the one being entered: during a Conflict, the next Attack.
	Challenge Challenge `json:"challenge,omitzero"`
	// Played lists the Plans that have been run to an end.
	Played []engine.ID `json:"played,omitempty"`
	// SetAside holds the Conflicts that wait to be resumed. Their PCs are still in them.
	SetAside []WaitingConflict `json:"set_aside,omitempty"`
	// Solos are the Attacks that players are entering on their own sheets, against someone who is not in the file.
	// Each character has one at most.
	Solos []Challenge `json:"solos,omitempty"`
	// OnlySolo is where Tentfold 0.2.0 stored one such Attack for the whole group. It moves to Solos when any of them changes.
	OnlySolo Challenge `json:"solo,omitzero"`
	// Refreshings are those that players are arranging. Each lead has one at most.
	Refreshings []Refreshing `json:"refreshings,omitempty"`
	// Result is the story of the latest action, until the next one. It holds nothing that the room may not see.
	Result string `json:"result,omitempty"`
}

// Solo returns the solo Attack that a character makes or meets, or the zero Challenge.
func (t Table) Solo(id engine.ID) Challenge {
	solo, _ := engine.First(engine.With(t.Solos, t.OnlySolo), func(solo Challenge) bool { return solo.involves(id) })
	return solo
}

// WithSolo returns the table with a character's solo Attack replaced, or by the zero Challenge dropped.
func (t Table) WithSolo(id engine.ID, solo Challenge) Table {
	t.Solos = engine.Where(engine.With(t.Solos, t.OnlySolo), func(other Challenge) bool { return other.By != "" && !other.involves(id) })
	t.OnlySolo = Challenge{}
	if solo.By != "" {
		t.Solos = engine.With(t.Solos, solo)
	}
	return t
}

// Refreshing is a refreshment scene as far as its lead has arranged it.
type Refreshing struct {
	Lead engine.ID `json:"lead"`
	// Foil is a character of the group, and Attribute one of theirs. For someone who is not in the file, Tie is any that the two share.
	Foil      engine.ID `json:"foil,omitempty"`
	Attribute Attribute `json:"attribute,omitempty"`
	Tie       Tie       `json:"tie,omitzero"`
	Skills    []string  `json:"skills,omitempty"`
	// Asked is set while it waits for the foil to agree, and Declined once they have said no.
	Asked    bool `json:"asked,omitempty"`
	Declined bool `json:"declined,omitempty"`
}

// WaitingConflict is one that was set aside, with the Attack that was being entered.
type WaitingConflict struct {
	Conflict  Conflict  `json:"conflict"`
	Challenge Challenge `json:"challenge,omitzero"`
}

// Group is one table's game of Rosette Diceless.
type Group = campaign.Group[Rules, Character, Table]
