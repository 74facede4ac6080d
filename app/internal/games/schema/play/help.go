package play

import (
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/engine"
)

// Keys is the tab's part in the list of keyboard shortcuts.
func Keys() []ui.Key {
	return []ui.Key{
		{Keys: "Enter", Does: "Do what the main button says"},
		{Keys: "B, C", Does: "Bold or cautious"},
		{Keys: "T", Does: "Throw the pool"},
		{Keys: "1 to 6, or − 0 +", Does: "Enter a real die, after its rerolls"},
		{Keys: "Backspace", Does: "Take the last real die back"},
		{Keys: "↑ ↓ ← →, Esc", Does: "Go from tile to tile; leave the board"},
		{Keys: "Space, X, Delete", Does: "On a tile: click it, cancel, take off"},
		{Keys: "F2", Does: "On a tile: name its condition"},
	}
}

var boardHelp = []ui.HelpSection{
	{Title: "Stakes", Words: "Pick who rolls, along the top. Click a danger for each token that it deserves, and an augment to offer it; " +
		"a right-click takes one off. Or type what they try, and take ready stakes. Then ask whether they are bold (B) or cautious (C)."},
	{Title: "Dice", Words: "Click a skill and one condition to count the dice. Throw them here (T), and Tentfold offers the reroll. " +
		"With real dice, make your own rerolls first and then type how each one ended up, or enter none."},
	{Title: "Spend", Words: "Each minus cancels one danger token, and each plus buys one augment: click the tile. " +
		"Click a spent token to take its die back."},
	{Title: "Result", Words: "Check what will happen, and finish. The result stays until the next roll begins, and Undo takes it back. " +
		"Enter does what the main button says, short of beginning another roll or a session."},
}

var sheetHelp = []ui.HelpSection{
	{Title: "Your roll", Words: "Click a skill and one condition, say bold (B) or cautious (C), and throw (T). " +
		"The guide keeps the stakes: tell them your minuses and pluses."},
	{Title: "Luck", Words: "Click a coin to spend it, or an empty one to get it back. Rerolls and backgrounds take their own cost. " +
		"A new session refills it."},
	{Title: "Conditions", Words: "The buttons over the list add a level. Point at a condition for its minus and plus, or choose Heal."},
}

func (s *screen) explain() {
	rules := s.Group().Rules
	sections := boardHelp
	if s.onSheet {
		sections = sheetHelp
	}
	ui.ShowHelp(s.Window, "How a roll works", engine.Map(sections, func(help ui.HelpSection) ui.HelpSection {
		return ui.HelpSection{Title: rules.Reword(help.Title), Words: rules.Reword(help.Words)}
	}))
}
