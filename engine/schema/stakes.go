package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var stakesFile = shipped.List[struct {
	Dangers  engine.Catalogue[Stake] `toml:"dangers"`
	Augments engine.Catalogue[Stake] `toml:"augments"`
}]("schema/stakes.toml")

// Stake is a danger or an augment: one cell of the stakes sheet.
type Stake struct {
	engine.Entry
	// Face is the die that cancels or buys one copy.
	Face Face `json:"face" toml:"face"`
	// Raises or Lowers is the sort of condition that each copy usually moves a level.
	Raises ConditionSort `json:"raises,omitempty" toml:"raises"`
	Lowers ConditionSort `json:"lowers,omitempty" toml:"lowers"`
}

// Dangers lists the ten dangers as the stakes sheet does, row by row.
func Dangers() engine.Catalogue[Stake] { return stakesFile().Dangers }

// Augments lists the ten augments as the stakes sheet does, row by row.
func Augments() engine.Catalogue[Stake] { return stakesFile().Augments }
