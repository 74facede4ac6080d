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
	// Solo is the Attack that a player is entering on their own sheet, against someone who is not in the file.
	Solo Challenge `json:"solo,omitzero"`
	// Result is the story of the latest action, until the next one. It holds nothing that the room may not see.
	Result string `json:"result,omitempty"`
}

// WaitingConflict is one that was set aside, with the Attack that was being entered.
type WaitingConflict struct {
	Conflict  Conflict  `json:"conflict"`
	Challenge Challenge `json:"challenge,omitzero"`
}

// Group is one table's game of Rosette Diceless.
type Group = campaign.Group[Rules, Character, Table]
