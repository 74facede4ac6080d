package schema

import (
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Table is what a group keeps for play.
type Table struct {
	Roll Roll `json:"roll,omitzero"`
	// Previous is the board of the last roll that cleared it.
	Previous Board `json:"previous,omitzero"`
	// Last is the latest roll to be finished.
	Last Result `json:"last,omitzero"`
	// OwnRolls are the half-entered rolls on players' own sheets, at most one for each roller; see [OnOwnSheet].
	OwnRolls []Roll `json:"own_rolls,omitempty"`
	// Aside is where files of version 0.2.0 keep their one such roll. [Mend] moves it to OwnRolls.
	Aside Roll `json:"aside,omitzero"`
	// Scenery is the conditions on the scene.
	Scenery  []Condition `json:"scenery,omitempty"`
	Foes     []Foe       `json:"foes,omitempty"`
	Counters []Counter   `json:"counters,omitempty"`
	// Kept are the people and places of earlier scenes, each waiting under its name.
	Kept []Foe `json:"kept,omitempty"`
	// Gained are the conditions that characters have come by in this scene.
	Gained []Ref `json:"gained,omitempty"`
	// Turns has one for each character who has fought in this scene.
	Turns []LastTurn `json:"turns,omitempty"`
	// ChasePaused marks leads and countdowns whose chase has given way to other stakes.
	ChasePaused bool `json:"chase_paused,omitempty"`
	// Awards are the cue awards of this scene.
	Awards    []Award  `json:"awards,omitempty"`
	GuideCues []string `json:"guide_cues,omitempty"`
	// Prepared holds the table's own references and prepared rolls.
	Prepared engine.Catalogue[Reference] `json:"prepared,omitempty"`
	HideOdds bool                        `json:"hide_odds,omitempty"`
}

// HideOdds keeps the odds off the screen, or brings them back.
func HideOdds(g Group, hidden bool) (Group, error) {
	g.Table.HideOdds = hidden
	return g, nil
}

// freeID numbers foes and counters, which never leave their table.
func (t Table) freeID(noun string) engine.ID {
	for n := 1; ; n++ {
		if id := engine.ID(fmt.Sprintf("%s-%d", noun, n)); t.foeIndex(id) < 0 && t.counterIndex(id) < 0 {
			return id
		}
	}
}

// dropRollReferences drops the roll's hold on a foe or counter, whose ID may be used again.
func dropRollReferences(g Group, id engine.ID) Group {
	roll := &g.Table.Roll
	if roll.Target == id {
		roll.Target = ""
	}
	if roll.Pool.Call.Holder == id {
		roll.Pool.Call = Ref{}
	}
	if roll.PayWith.Holder == id {
		roll.PayWith = Ref{}
	}
	return g
}

const errGone = engine.Refusal("That is no longer on the table.")

// logDecision logs a value that was set directly.
func logDecision(g Group, what string) Group {
	return g.LoggingWorking("The table decides: " + what + ".")
}

// Group is one table's game of Schema.
type Group = campaign.Group[Rules, Character, Table]
