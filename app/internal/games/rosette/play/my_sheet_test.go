package play_test

import (
	"testing"

	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/engine/rosette"
)

func alone(t *testing.T) operator { return open(t, rosette.Group{Characters: party().Characters[:1]}) }

func TestALoneCharacterOpensOnTheirSheet(t *testing.T) {
	o := alone(t)
	o.See("boosted 5 or 8", "Law", "Tidy", "Scout", "Why?", "Deductive Mind: Clue", "Treasure", "Credible Threat")
	o.SeeNo(secretAnswer)
	o.Click("Law", "Raise Wear on Vigor", "Scholar Stress 2", "My Focus")
	o.See("boosted 4 or 7")
	o.Inputs = 0
	o.Click("The Conflict ended")
	a := o.actor("Scholar")
	equal(t, "Stress, Wear and Focus", []int{a.Marks.Stress, a.Wear.Vigor, a.Focus()}, []int{0, 0, 1})
	equal(t, "spent", o.spent("Scholar"), []string{"Law"})
	o.Click("I refreshed as lead, on 2", "Cover", "The scene ended")
	equal(t, "spent", o.spent("Scholar"), nil)
	o.Click("The session ended")
	equal(t, "a second time", o.Button("The session ended").TipText(), "Session 1 has ended already, and its XP is paid.")
	equal(t, "XP", o.openGroup.Group().Characters[0].XP.Unspent(), 3)
	o.Click("Scout", "With Scout", "I refreshed as foil")
	equal(t, "spent", o.spent("Scholar"), nil)
}

func TestMySheetGivesTheWordsAndSpendsWhatTheyUse(t *testing.T) {
	o := alone(t)
	o.Click("I attack", "Aim at Wits", "Scholar bold: Law", "Bold", "Scholar edge: Enigma", "Edge")
	o.See("“Mind 8 against Wits, Bold with Law, an Edge from Enigma.”")
	o.DoubleClick("I hit")
	equal(t, "spent", o.spent("Scholar"), []string{"Enigma", "Law"})
	o.Click("I defend", "Aim at Nerve", "have an Edge", "Scholar boost: Rowing", "Scholar doubles Charm", "Take an Affliction")
	o.Write("Shaken")
	o.See("“Nerve 4, boosted by Rowing.”", "Take 1 Stress and an Affliction")
	o.Click("It hit me")
	o.See("Scholar defends Nerve with Rowing, is hit, and takes 1 Stress and the Affliction “Shaken”.")
	o.Click("Get back Rowing", "I refreshed as lead, on 1")
	equal(t, "spent", o.spent("Scholar"), []string{"Enigma", "Law"})
}

func TestARefreshWaitsForAnUnnamedBoostToBeNamed(t *testing.T) {
	o := alone(t)
	o.Click("I attack", "Bold", "I hit")
	equal(t, "the refusal", o.Button("I refreshed as lead, on 2").TipText(),
		"First mark what paid for your unnamed boost: a Skill can come back, but a Quirk cannot.")
	o.Click("Law", "I refreshed as lead, on 2")
	equal(t, "spent", o.spent("Scholar"), nil)
}

func TestMySheetsRowsHoldStill(t *testing.T) {
	o := open(t, must(t)(play.Sample()))
	o.Click("My sheet", "Whose sheet", "Tamsin Orlo", "I defend")
	before := o.top("Take an Affliction")
	o.Click("Aim at Wits")
	equal(t, "the place of the last row", o.top("Take an Affliction"), before)
}

func TestMySheetKeepsAnEdgeUsedOnAnExtra(t *testing.T) {
	o := alone(t)
	o.See("0 XP", "Send…")
	o.Click("I attack", "The target is an Extra", "Aim at Wits", "Scholar edge: Enigma", "I hit")
	equal(t, "spent", o.spent("Scholar"), nil)
}
