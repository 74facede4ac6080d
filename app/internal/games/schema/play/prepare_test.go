package play

import (
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestReadyStakesAreLaidInOneClick(t *testing.T) {
	u, _ := openEmptyBoard(t)
	u.Write("slip past the watch")
	budget(u, 2, func() { u.Click("Sneak past, dire", "Bold") })
	u.See("A sentry comes to look.", "You get by, only just.", "Throw 2 dice", "5 dangers against 2 dice")
	u.Click("Clear the board", "Lockpicking 1", "Pick a lock, mild")
	u.See("A pick snaps.")
}

func TestAClickInTheListOfReadyStakesOnlyReads(t *testing.T) {
	u, open := openEmptyBoard(t)
	unchanged(u, open, func() {
		u.Click("All ready stakes")
		u.Write("bargain")
		u.Click("Haggle", "Haggle", "Risk: Dire")
		u.See("Another buyer feels robbed.")
	})
	enter(u)
	if roll := open.Group().Table.Roll; roll.Standing() != 5 || roll.Attempt != "Haggle" {
		t.Errorf("laid %+v", roll)
	}
}

func TestNoReadyStakesAreCutShort(t *testing.T) {
	g, _ := schemagame.Sample()
	u, open := uitest.OpenTab(t, g, Tab)
	u.Window.Resize(laptops[len(laptops)-1])
	for _, action := range schema.Actions() {
		laid, _ := schema.LayAction(g, action, schema.Dire)
		open.Amend(laid)
		u.SeeNothingCut(action.Name)
	}
}

func TestRollsArePreparedBesideALiveBoard(t *testing.T) {
	u, open := openSample(t)
	var printed string
	open.Print = func(p page.Printable, _ page.Options) { printed = p.Name }
	u.Click("Throw 5 dice")
	live := open.Group()
	u.Click("Prepared")
	u.Choose("Prepare rolls for later…")
	u.Write("Climb the lighthouse")
	u.Click("Climb, risky", "Injury", "Injury token 1", "Injury", "Style", "Style", "Scope")
	u.Fill("Notes", "The keeper is asleep.")
	u.Click("Print…", "New roll")
	u.Write("Brawl")
	u.Click("Fight", "Kept as: Reference")
	u.Press(fyne.KeyReturn)
	u.SeeNothingCut("preparing")
	u.Click("Back to the board")
	g := open.Group()
	if !reflect.DeepEqual(g.Table.Roll, live.Table.Roll) || !g.Log.Equal(live.Log) || len(g.Table.Foes) > 0 {
		t.Errorf("the live table became %+v", g.Table)
	}
	climb := g.Table.Prepared[0]
	if climb.Standing() != 4 || climb.Tile("style").Offered || !climb.Tile("scope").Offered ||
		printed != "Prepared roll: Climb the lighthouse" {
		t.Errorf("printed %q, and prepared %+v", printed, climb)
	}
	u.Click("Brawl", "Abandon the roll")
	u.See("Graze")
	u.Click("Prepared")
	u.Choose("Climb the lighthouse")
	u.See("The keeper is asleep.", "Your arms give out at the top.")
}

func TestTheAttemptLeadsToItsStakesAndTheirStory(t *testing.T) {
	u, open := openSample(t)
	u.Click("Speed", "Finish the roll", "Tobiah Quill")
	u.Write("bargain for a boat")
	u.See("with Barter", "3 dangers")
	unchanged(u, open, func() { u.Briskly(func() { u.Press(fyne.KeyReturn, fyne.KeyReturn) }) })
	u.SeeNo("They see how badly you need it.")
	u.Click("Read “Haggle”")
	u.See("They see how badly you need it.")
	u.Click("Lay these stakes", "Haggle, mild")
	u.SeeNo("You owe a favour besides.")
	u.Click("Bold")
	u.See("Barter fits best.")
	u.Click("Efficacy", "Finish the roll")
	u.See("You get a deal, at their price.\nEfficacy\nBetter still: The price comes well down.")
}

func TestAKindOfSceneAsksBeforeItReplacesChosenStakes(t *testing.T) {
	u, open := openEmptyBoard(t)
	u.Write("search the warehouse")
	u.Click("Search a place, mild")
	unchanged(u, open, func() { u.Click("Sweep") })
	u.Click("Keep them, and let others help", "Add an assistant", "Tobiah Quill", "Save")
	if roll := open.Group().Table.Roll; roll.Standing() != 2 || roll.Assistants[0].Pool.Skill.Name != "Search" ||
		!roll.Tile(roll.Assistants[0].Augment).Offered {
		t.Errorf("the roll is %+v", roll)
	}
	u.Click("Fight", "Replace them")
	u.See("Graze")
}
