package view

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Pages is all that players and the room may see of one state of a group. It is for one goroutine at a time.
type Pages[G any] interface {
	Player(Seat) Page[G]
	// Room has no controls.
	Room() []Section[G]
	// Compendium is the rules reference, without what only the guide has.
	Compendium() engine.Compendium
}

// Seat is whose page it is.
type Seat struct {
	Character engine.ID
	// Guided is set while a guide runs the table on the laptop.
	Guided bool
	Today  campaign.Date
}

// Page is one player's view.
type Page[G any] struct {
	// Now is what is asked of the player, or else what is happening. Sheet is their character.
	Now, Sheet []Section[G]
	// Asked is set while the table waits for this player.
	Asked bool
	// Moment tells the Attack or roll in hand from the next, so that a late answer is not taken for that one.
	// Nothing that another player chooses may change it.
	Moment string
	// Announcement is what concerns the player now, such as their turn or a result. A screen reader says it when it changes.
	Announcement string
}
