package play_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestPreparingRunningAndEndingAConflict(t *testing.T) {
	g := party()
	g.Table.Plans = nil
	o := open(t, g)
	o.Click("Prepare a Conflict", "Goal ideas", "Name the culprit", "The PCs: Envoy", "Difficulty: Hard: 12 Stress, 10 Skills",
		"Raise Vigor",
		"Add an Attack", "Add Extras")
	o.Fill("Adversary name", "Fog")
	o.Fill("Adversary Skills", "Chill, DismissMessage")
	o.Fill("Attack 1 name", "It thickens")
	o.Click("Stake a Setback")
	o.Type("Wanted")
	o.Press(enter)
	o.Click("Who can hit whom…")
	o.See("Attacking Fog", "Hits if boosted")
	o.Click("Close", "All Conflicts", "Copy Fog", "Start Fog")
	equal(t, "kept plans", len(o.openGroup.Group().Table.Plans), 2)
	equal(t, "Skills", o.actor(flood).Sheet.Skills, []string{"Chill", "DismissMessage"})
	o.See("Name the culprit")
	o.SeeNo("Envoy")
	o.Click("Fog", "Act now", "It thickens", "Bold", "Apply", "End Conflict…", "Winner: Fog")
	o.See("Fog wins.", " gain Wanted.", "Scout: 1 Stress clears.")
	o.stress(map[engine.ID]int{"Scout": 1})
	o.Press(enter)
	o.stress(map[engine.ID]int{"Scout": 0})
	equal(t, "the Scout's Setback", o.actor("Scout").Sheet.Setbacks[0].Name, "Wanted")
	o.Click("End session…", "End session")
	equal(t, "XP", o.openGroup.Group().Characters[1].XP.Unspent(), 3)
}

func TestPCsAgainstEachOther(t *testing.T) {
	o := open(t, party())
	o.Click("Edit Flood", "PC against PC, with no Adversary", "Add a side", "Side 2: Scout", "Side 3: Soldier", "Side 1: Envoy",
		"Start this Conflict")
	o.Click("Scholar", "Give up", "Soldier", "Give up")
	o.See("Still standing: Side 2.")
}

func TestThePlannerSaysWhyAConflictCannotStart(t *testing.T) {
	o := open(t, party())
	o.Click("Edit Flood", "PC against PC, with no Adversary")
	o.See("Everyone is on one side.")
	equal(t, "the second side is in view", o.InView(o.Button("Side 2: Scout")), true)
}

func TestMatchupsCoverAnExpertWithNumbersOfTheirOwn(t *testing.T) {
	o := open(t, party())
	o.Click("Edit Flood", "Who can hit whom…")
	o.See("Attacking Flood")
	o.SeeNo("Attacking Looter")
	o.Click("Close", "NPC 1 Charm 5", "Who can hit whom…")
	o.See("Attacking Looter", "Looter attacking with Charm 5")
}

func TestAHelpersSizeIsTypedOrStepped(t *testing.T) {
	o := open(t, party())
	o.Click("Edit Flood")
	o.Fill("NPC 1 size", "15")
	o.Click("Raise NPC 1 size")
	equal(t, "its size", o.openGroup.Group().Table.Plans[0].Helpers[0].Levels, 16)
	o.Fill("NPC 1 size", "x")
	o.See("It is still 16.")
}

func TestARefreshLeavesUnnamedSkillsToThePlayer(t *testing.T) {
	o := open(t, party())
	o.Click("Refresh…")
	o.See("Scholar refreshes with Scout as foil, on Body, and gets back up to 3 Skills.")
}

func TestASkillThatIsNamedInARefreshComesBack(t *testing.T) {
	o := open(t, must(t)(scene.SetUnnamedBoosts(party(), "Scholar", 1)))
	o.Click("Refresh…", "Scholar owes", "Skill: Law")
	o.See("and gets back Law.")
}

func TestAnotherFoilStartsOnTheirOwnBestAttribute(t *testing.T) {
	o := open(t, party())
	o.Click("Refresh…", "Foil: Envoy")
	o.See("with Envoy as foil, on Charm, and gets back up to 4 Skills.")
	o.Click("On: Mind 2")
	o.See("on Mind, and gets back up to 2 Skills.")
}

func TestUndoingAnEditReopensItsPlan(t *testing.T) {
	var tab ui.Tab
	user, openGroup := uitest.OpenTab(t, party(), func(d *ui.OpenGroup[rosette.Rules, rosette.Character, rosette.Table]) ui.Tab {
		tab = play.Tab(d)
		return tab
	})
	user.Click("Edit Flood", "Raise Vigor", "All Conflicts")
	step, _ := openGroup.LastStep()
	openGroup.Undo()
	user.Window.Handle(func() { tab.GoTo(step) })
	user.See("Who can hit whom")
	user.SeeNo("by hand")
}

func TestAnInventedTraitOffersItsEditor(t *testing.T) {
	o := open(t, party())
	o.Click("Edit Flood", "Adversary: add Trait")
	o.Type("Zzyzx")
	o.Click("Take")
	o.See("Give Zzyzx mechanics…")
	g := o.openGroup.Group()
	entry := g.Rules.Entries[0]
	entry.Name, entry.Effects = "Slick", []rosette.Effect{{Kind: rosette.AlwaysBoost, When: "it rains"}}
	g.Rules.Amendments = g.Rules.Putting(entry)
	o.Window.Handle(func() { o.openGroup.Amend(g) })
	o.See("Slick  ×", "Edit Slick…")
	o.Click("Start this Conflict", "Flood", "Act now")
	o.Click("Flood always-boosted: Slick")
	o.See("it rains")
}

func TestAnEmptyGroupCanPlayWithPaperSheets(t *testing.T) {
	o := open(t, rosette.Group{})
	o.See("Nobody is here yet", "No Conflict is prepared")
	o.Click("Prepare a Conflict", "Add someone with a paper sheet", "Guest 1 Charm 4", "Start this Conflict")
	o.See("Guest 1", "Paper sheet", "The Adversary")
}

func TestChallengesAndContests(t *testing.T) {
	o := open(t, party())
	o.Click("Challenge")
	o.See("Scholar reaches TN 3")
	o.Click("Scholar boost: Law")
	o.See("Scholar reaches TN 6")
	o.Click("Apply", "Contest", "Scholar uses Body")
	o.See("Scout beats Scholar")
	o.Click("Apply", "Refresh…")
	o.See("Scholar refreshes with Scout as foil, on Body, and gets back Law.")
	o.Press(enter)
	equal(t, "spent", o.spent("Scholar"), nil)
	o.Click("Refresh…", "Lead: Scholar")
	o.Press(enter)
	o.See("Scholar has no Focus")
}

func TestASetbackIsAtTheTopOfTheSheet(t *testing.T) {
	o := open(t, party())
	o.Click("Scholar")
	equal(t, "the trade is in view", o.InView(o.Button("Trade Scanner")), true)
}

func TestTraitsAndResourcesBetweenConflicts(t *testing.T) {
	o := open(t, must(t)(scene.SetAffliction(party(), "Scholar", 0, rosette.Affliction{Name: "Dazed", Crossed: true})))
	o.Click("Scholar", "Use Deductive Mind: Clue", "Trade Scanner", "Free Resource")
	o.Type("Armor")
	o.Press(enter)
	equal(t, "a second use is open", o.Button("Use Deductive Mind: Clue").Enabled() || o.Button("Free Resource").Enabled(), false)
	o.Click("Done")
	o.See("Treasure, Armor")
	o.Click("End scene…")
	o.See("Scholar: Dazed goes.")
	o.Press(enter)
	equal(t, "Afflictions", o.actor("Scholar").Marks.Afflictions, nil)
}

func TestThePlannerStartsInItsNameAndEscapeLeavesIt(t *testing.T) {
	o := open(t, party())
	o.Click("Prepare a Conflict")
	o.Type("The weir")
	o.Press(fyne.KeyEscape, fyne.KeyEscape)
	o.See("The party", "The weir")
}
