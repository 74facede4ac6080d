package play

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// laptops are the tab's room on a 1280x680 screen at text sizes of 100%, 110% and 120%.
var laptops = []fyne.Size{{Width: 1280, Height: 635}, {Width: 1163, Height: 573}, {Width: 1066, Height: 521}}

func TestNoShippedWordingIsCutShort(t *testing.T) {
	for _, size := range laptops {
		u, _ := openSample(t)
		u.Window.Resize(size)
		u.SeeNothingCut("the sample")
		u.Click("Throw 5 dice")
		u.SeeNothingCut("the first throw")
		for _, ref := range schema.References() {
			u.Click("Clear the board")
			if u.HasButton("Abandon the roll") {
				u.Click("Abandon the roll")
			}
			u.Click(ref.Short)
			u.SeeNothingCut(ref.Name)
			u.Click("Step: Dice")
			u.SeeNothingCut(ref.Name)
			u.Write("116")
			for _, step := range []string{"entering", "spending", "left over", "the end"} {
				u.SeeNothingCut(ref.Name + ", " + step)
				enter(u)
			}
			u.Click("Big Sunniva")
			u.Press(fyne.KeyEscape)
			u.Write("b")
		}
		u.Click("My sheet")
		u.SeeNothingCut("My sheet")
	}
}

func TestEveryTileOfEveryReferenceIsInView(t *testing.T) {
	g, _ := schemagame.Sample()
	for _, name := range []string{"Leocadia Finch", "Zadie Kerimov"} {
		twin := g.Characters[1]
		twin.ID, twin.Name = engine.ID(name), name
		g = g.Putting(twin)
	}
	for _, size := range laptops {
		u, _ := uitest.OpenTab(t, g, Tab)
		u.Window.Resize(size)
		inView := func(board string) {
			last, footer := u.Button("Vexation"), u.Button("Log")
			if over := u.Middle(last).AbsolutePosition.Y + last.Size().Height/2 - (u.Middle(footer).AbsolutePosition.Y - 24); over > 0 {
				t.Errorf("%s at %v: the last tile ends %v too low", board, size, over)
			}
			u.SeeNothingCut(board)
		}
		for _, ref := range schema.References() {
			u.Click("Clear the board", ref.Short)
			inView(ref.Name)
		}
		for _, c := range g.Characters[1:] {
			u.Click("Add an assistant", c.Name, "Save")
			inView("a team with " + c.Name)
		}
	}
}

func TestControlsHoldStill(t *testing.T) {
	u, _ := openEmptyBoard(t)
	still := func(name string) {
		t.Helper()
		before := u.Middle(u.Button(name)).AbsolutePosition
		u.Click(name)
		// Layout rounds to whole pixels.
		if by := u.Middle(u.Button(name)).AbsolutePosition.Subtract(before); max(by.X, -by.X, by.Y, -by.Y) > 1 {
			t.Errorf("%s moved by %v", name, by)
		}
	}
	still("Fight")
	u.Click("Clear the board")
	for _, stake := range slices.Concat(schema.Dangers(), schema.Augments()) {
		still(stake.Name)
	}
	for _, name := range []string{"Sneak 2", "Bold", "Raise the pool", "Enter a plus",
		"Enter a minus", "Menace", "Style", "My sheet"} {
		still(name)
	}
	still("Take Hurt")
	still("Take Hurt")
}

func TestAChaseWaitsOutOfSightDuringAFight(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Fight")
	u.SeeNo("Countdown")
	u.Click("Chase", "Step: Spend")
	u.See("Lead 3 → 2", "Countdown 4 → 3")
}

func TestTheScreenExplainsItself(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Delay", "Delay", "Delay")
	u.See("What does Odile Varn try?", "click to lay a token", "Chance to cancel 5 dangers", "6 dangers against 5 dice")
	// A cautious die ends on a minus 5 times in 9, and (5/9)^5 is 5.3%.
	u.See("5% if cautious, <1% if bold")
	u.Click("Chart the odds")
	u.See("%, by Luck spent", "3 Luck")
	u.Click("Guest", "A guest rolls instead", "Bold")
	u.See("Set the guest's dice")
}

func TestMoreRealDiceThanThePoolAreRemarkedOn(t *testing.T) {
	u, _ := openSample(t)
	u.Write("12345")
	u.See("5 of 5 dice entered", "click to cancel a token")
	u.SeeNo("this roll has only")
	u.Write("6")
	u.See("That is 6 dice, and this roll has only 5.")
}

func TestSeveralPursuersLeaveTheTilesReadable(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Pursuer", "Save")
	u.See("Speed on", "Lead B")
	u.SeeNothingCut("two leads")
}

func TestALargeWindowShowsWhatEachStakeMeans(t *testing.T) {
	u, _ := openSample(t)
	delay, _ := schema.Rules{}.FindStake("delay")
	u.SeeNo(delay.Summary)
	u.Window.Resize(fyne.NewSize(1920, 1080))
	u.Settle()
	u.See(delay.Summary, "Also called Clarity.", "5 dice")
	u.SeeNothingCut("a large window")
}
