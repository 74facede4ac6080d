package play

import "github.com/tentfold/tentfold/app/internal/ui"

// Keys is the tab's part in the list of keyboard shortcuts.
func Keys() []ui.Key {
	return []ui.Key{
		{Keys: "M, B, C", Does: "Attack with Mind, Body or Charm"},
		{Keys: "O, S, A", Does: "Bold, Sure, or always boosted"},
		{Keys: "E, H", Does: "Use an Edge; hit automatically"},
		{Keys: "P", Does: "Split Attack, or the Adversary's Crisis"},
		{Keys: "V, W, N", Does: "Aim at Vigor, Wits or Nerve"},
		{Keys: "↑ ↓, →", Does: "Pick another row; open its sheet"},
		{Keys: "D, K, F", Does: "Defender: boost, Block, take an Affliction"},
		{Keys: "Minus, Plus", Does: "Less or more Stress"},
		{Keys: "Enter, Delete", Does: "Apply the Attack, or clear it"},
		{Keys: "Space", Does: "Pass the turn"},
	}
}

func (s *screen) explain() {
	ui.ShowHelp(s.Window, "How the tracker works", []ui.HelpSection{
		{Title: "Make an Attack", Words: "Whoever has the turn attacks. Click the Defense that they aim at, then Apply or Enter. " +
			"An Attribute that equals or beats the Defense deals 1 Stress, and with every box marked a character is out."},
		{Title: "Boosts and Wear", Words: "A boost doubles an Attribute, and costs a Skill, a Quirk or the like. " +
			"Bold comes before the defender decides: if it misses, that Defense takes Wear and is 1 lower until it is next hit. " +
			"Sure comes afterwards, and leaves no Wear. " +
			"A defender boosts on their own row: by naming a Skill, or by the total for the Attribute that fits. " +
			"A boost or Edge that a PC does not name is owed: click the note under their name to say what it was."},
		{Title: "Edges and Afflictions", Words: "An Edge makes a hit deal 2 Stress, or lets it Split among several targets. " +
			"A defender may Block it, or take an Affliction in place of 1 Stress. " +
			"Click an Affliction later to trigger it: its owner loses that Challenge."},
		{Title: "Put things right", Words: "Click a Stress box to mark or clear it. Right-click a Defense to add Wear. " +
			"Drag a name to move it in the order, or click it for a sheet where every number can be changed. Undo takes back anything."},
		{Title: "By keyboard", Words: "M, B and C pick the Attribute, and V, W and N the Defense. O is Bold, S Sure, A a Trait's boost, " +
			"E an Edge, P Split or Crisis, and H an automatic hit. For the defender, D goes through the boosts, K Blocks and F Afflicts. " +
			"Up and Down pick another target. Delete clears the Attack, and Space passes the turn."},
	})
}
