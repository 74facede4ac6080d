package play

import (
	"github.com/tentfold/tentfold/app/internal/ui"
)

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
		{Keys: "Enter, Esc", Does: "Apply the Attack, or clear it"},
		{Keys: "Space", Does: "Pass the turn"},
	}
}

func (t *tracker) explain() {
	ui.ShowHelp(t.Window, "How the tracker works", []ui.HelpSection{
		{Title: "Keep score", Words: "Click a Stress box to mark or clear it. Right-click a Defense to add Wear, and an Affliction to rename it. " +
			"Click a name for that character's sheet, where every number can be changed. Space passes the turn."},
		{Title: "Make an Attack", Words: "Whoever has the turn attacks. Click the Defense that they aim at, then press Enter. " +
			"An Attribute that equals or beats the Defense deals 1 Stress, and with every box marked a character is out."},
		{Title: "Boosts and Wear", Words: "A boost doubles an Attribute, and costs a Skill, a Quirk or the like. Bold (O) is a boost made before the defender " +
			"decides on theirs: if it misses, that Defense takes Wear and is 1 lower until it is next hit. Sure (S) is made afterwards, and leaves no Wear. " +
			"A defender boosts by clicking one of the two totals in their row."},
		{Title: "Edges and Afflictions", Words: "An Edge (E) makes a hit deal 2 Stress, or lets it Split (P) among several targets. " +
			"A defender may Block it, or take an Affliction in place of 1 Stress. Click an Affliction later to trigger it: its owner loses that Challenge."},
		{Title: "The board by keyboard", Words: "V, W and N aim at Vigor, Wits and Nerve. Up and Down pick another row to aim at, and Right opens its sheet. " +
			"For the defender, D goes through the boosted totals, K Blocks, F takes an Affliction, and minus and plus change the Stress."},
		{Title: "Other keys", Words: "M, B and C pick the Attribute. A is always boosted, H an automatic hit, and P the Adversary's Crisis. " +
			"Escape clears the Attack, and Ctrl+Z undoes anything."},
	})
}
