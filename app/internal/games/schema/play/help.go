package play

import (
	"github.com/tentfold/tentfold/app/internal/ui"
)

// Keys is the tab's part in the list of keyboard shortcuts.
func Keys() []ui.Key {
	return []ui.Key{
		{Keys: "B, C", Does: "Bold or cautious"},
		{Keys: "T", Does: "Throw the pool"},
		{Keys: "1 to 6, or − 0 +", Does: "Enter a real die"},
		{Keys: "Backspace", Does: "Take the last real die back"},
		{Keys: "Enter", Does: "Reroll, reveal feints or finish"},
		{Keys: "↑ ↓ ← →, Esc", Does: "Go from tile to tile; leave the board"},
		{Keys: "Space, X, Delete", Does: "On a tile: lay or buy, cancel, take off"},
		{Keys: "O, F2", Does: "On a tile: offer it, edit it"},
	}
}

func (s *screen) explain() {
	ui.ShowHelp(s.Window, "How a roll works", []ui.HelpSection{
		{Title: "Lay the stakes", Words: "Pick who rolls, along the top. Click a danger for each token that it deserves, and star the augments on offer. " +
			"A right-click takes a token off, or words an empty tile for this scene."},
		{Title: "Roll", Words: "The player goes bold (B) or cautious (C). Pick a skill and one condition to count the dice, then throw (T). " +
			"For real dice, type each one's pips, or enter nothing and go straight to the board."},
		{Title: "Spend the dice", Words: "Each minus cancels one danger token: click the token. Each plus buys one augment: click its tile. " +
			"Enter takes the free reroll, reveals feints or finishes the roll, whichever is next."},
		{Title: "The board by keyboard", Words: "The arrow keys go from tile to tile. Space lays or buys, X cancels a token, Delete takes one off, " +
			"O offers an augment and F2 edits the tile. Escape leaves the board, so that Enter moves the roll on. Ctrl+Z undoes anything."},
	})
}
