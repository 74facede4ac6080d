package play

import (
	"testing"

	"github.com/tentfold/tentfold/engine/schema"
)

func TestAConditionIsTypedWhereItIsWanted(t *testing.T) {
	u, open := openSample(t)
	u.Click("Affliction", "Expense", "Edit Affliction")
	u.Write("Tangled")
	u.See("Tangled 1")
	enter(u)
	u.Click("Add an automatic stake")
	u.Write("Fatigued 3")
	enter(u)
	u.Fill("Add to the scene", "harb")
	u.See("Harbour fog 2 → 3")
	enter(u)
	u.Click("Step: Spend")
	u.Fill("Condition for expense", "soft")
	enter(u)
	u.Click("Finish the roll")
	u.See("Odile Varn: Hurt 2 → 3, Fatigued 3", "Fatigued 3, Tangled 1", "Soft boots gone")
	if fog := open.Group().Table.Scenery[0]; fog.Rating != 3 {
		t.Errorf("the fog is %+v", fog)
	}
}

func TestAPlayersAnswerLeavesTheGuidesTypingAlone(t *testing.T) {
	u, open := openSample(t)
	u.Click("Affliction", "Step: Spend")
	u.Fill("Condition for injury", "Sho")
	field := u.Window.Canvas().Focused()
	cancelled, _ := schema.Cancel(open.Group(), "affliction", 0)
	u.Window.Handle(func() { open.Amend(cancelled) })
	u.Write("t")
	if line := open.Group().Table.Roll.Tile("injury").Lands.Line; line != "Shot" || field == nil || u.Window.Canvas().Focused() != field {
		t.Errorf("the line is %q, or the keyboard has moved", line)
	}
}

func TestEndingASceneShowsWhatWouldGo(t *testing.T) {
	u, open := openSample(t)
	u.Write("1")
	unchanged(u, open, func() {
		u.Click("End scene…")
		u.See("Harbour fog 2", "Lead 3", "Odile Varn's roll is not finished")
	})
	u.Click("Harbour fog 2", "Abandon the unfinished roll", "End the scene")
	u.SeeNo("Harbour fog\n2", "Wet slates")
	u.See("Kept for later: Harbour fog.")
	u.Fill("Add to the scene", "harbour")
	enter(u)
	if scenery := open.Group().Table.Scenery; len(scenery) != 1 || scenery[0].Label() != "Harbour fog 2" {
		t.Errorf("the scene has %+v", scenery)
	}
}

func TestNamingThePlaceKeepsTheScenesConditions(t *testing.T) {
	u, open := openSample(t)
	u.Click("End scene…")
	u.Write("The roofs")
	u.Click("End the scene", "More people and places", "The roofs")
	if foes := open.Group().Table.Foes; len(foes) != 1 || len(foes[0].Conditions) != 2 {
		t.Errorf("the people and places are %+v", foes)
	}
}

func TestADoubleClickSpendsOneCoin(t *testing.T) {
	u, open := openSample(t)
	u.DoubleClick("Spend 1 Luck")
	if spent := open.Group().Characters[0].LuckSpent; spent != 3 {
		t.Errorf("%d luck is spent, want 3", spent)
	}
}

func TestACueIsRewardedInTwoClicks(t *testing.T) {
	u, _ := openSample(t)
	budget(u, 2, func() { u.Click("Cue of Tobiah Quill", "Reward Odile Varn") })
	u.See("Tobiah Quill rewards Odile Varn")
}

func TestMySheetShowsXPAndIsSent(t *testing.T) {
	u, open := openSample(t)
	var sent string
	open.Send.Character = func(c schema.Character) { sent = c.Name }
	u.Click("My sheet", "Send…")
	u.See("0 XP to spend")
	if sent != "Odile Varn" {
		t.Errorf("sent %q", sent)
	}
}

func TestAnOfferedAugmentsLineShowsItsCondition(t *testing.T) {
	u, _ := openEmptyBoard(t)
	u.Click("Advantage")
	u.Write("more fog")
	u.See("If bought: ", "Harbour fog 2 → 3")
}

func TestTheRecapOffersTheAwardsAndEnterClosesIt(t *testing.T) {
	u, open := openEmptyBoard(t)
	u.Click("End session…", "End session")
	u.See("Recap", "has ended.", "Change the awards…")
	enter(u)
	if len(open.Canvas().Overlays().List()) > 0 {
		t.Error("a dialog is still open")
	}
}

func TestANameIsAddedAsAPersonInOneClick(t *testing.T) {
	u, open := openSample(t)
	u.Fill("Add to the scene", "Pell the jailer")
	u.Click("Add as a person")
	if foes := open.Group().Table.Foes; len(foes) != 1 || foes[0].Name != "Pell the jailer" || len(open.Group().Table.Scenery) != 2 {
		t.Errorf("the people are %+v", foes)
	}
	u.SeeNo("Add as a person")
}
