package rosette

import "github.com/tentfold/tentfold/engine/campaign"

// Table is what a group keeps for play.
type Table struct {
	Plans    []Plan   `json:"plans,omitempty"`
	Conflict Conflict `json:"conflict,omitzero"`
	// Challenge is the one being entered: during a Conflict, the next Attack.
	Challenge Challenge `json:"challenge,omitzero"`
}

// Group is one table's game of Rosette Diceless.
type Group = campaign.Group[Rules, Character, Table]
