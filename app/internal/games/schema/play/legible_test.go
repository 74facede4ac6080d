package play

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine/schema"
)

func noneCutShort(u *uitest.User, board string) {
	u.Helper()
	for _, text := range uitest.All[*kit.Text](u) {
		if text.Cut() {
			u.Errorf("%s: %q is cut short", board, text.Text())
		}
	}
}

func TestNoShippedWordingIsCutShort(t *testing.T) {
	u, _ := openSample(t)
	noneCutShort(u, "the sample")
	for _, ref := range schema.References() {
		u.Click(ref.Short)
		for _, tile := range ref.Augments {
			augment, _ := schema.FindStake(tile.Stake)
			u.Click(augment.Name)
		}
		noneCutShort(u, ref.Name)
	}
	u.Click("Clear")
	for _, danger := range schema.Dangers() {
		u.Click(danger.Name)
	}
	noneCutShort(u, "a token on every danger")
}

func TestTheFacesStayUnderThePointerAsDiceAreEntered(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Delay", "Delay", "Delay")
	u.See("6 dangers against 5 dice")
	at := func() fyne.Position {
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(u.Button("Enter a plus"))
	}
	before := at()
	if u.Click("Enter a plus", "Enter a minus"); at() != before {
		t.Errorf("the button moved from %v to %v", before, at())
	}
}

func TestAChaseWaitsOutOfSightDuringAFight(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Fight")
	u.SeeNo("Countdown")
	u.Click("Chase")
	u.See("Lead 3 → 2", "Countdown 4 → 3")
}

func TestTheScreenExplainsItself(t *testing.T) {
	u, _ := openSample(t)
	u.See("hinder", "0 Luck", "% chance by Luck spent", "Will happen · 4 changes")
	u.Click("Guest")
	u.See("Set the guest's pool")
	u.SeeNo("0 dice", "pick a skill")
}

func TestMoreRealDiceThanThePoolAreRemarkedOn(t *testing.T) {
	u, _ := openSample(t)
	u.Press(fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5)
	u.SeeNo("from a pool of")
	u.Press(fyne.Key6)
	u.See("6 dice on the table, from a pool of 5.")
}

func TestThePreviewSaysWhereLevelsGo(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Affliction", "Efficacy")
	u.See("on Odile Varn", "on the scene")
	// At Hurt 2, one level fills Hurt, three fill Injured and the fifth kills.
	u.Click("Injury", "Injury", "Injury", "Injury", "Injury")
	u.See("Dead (2 levels past the limit)")
}

func TestAPenaltyAloneMakesNoPool(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Finish the roll", "Clear", "Delay")
	u.See("−1 die", "To have the dice counted")
	u.SeeNo("0 dice")
	u.Click("Acrobatics 3")
	u.See("2 dice")
}

func TestNoLuckIsSpentOnRerollsAfterTheReveal(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Sweep", "Reveal the feints")
	if u.Button("Skip the reroll").Enabled() || u.Button("Buy a reroll").Enabled() {
		t.Error("luck can still be spent on the reroll")
	}
}

func TestAFullSweepFitsBesideTheOdds(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Sweep", "Call Harbour fog", "Sneak 2", "Delay")
	if u.See("dangers against"); !u.InView(u.Button("Odds with 0")) || !u.InView(u.Button("Apply mayhem")) {
		t.Error("the odds and the last change are not both in view")
	}
}

func TestSeveralPursuersLeaveTheTilesReadable(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Counter", "Save")
	u.See("Speed on", "Lead B")
	noneCutShort(u, "two leads")
}

func TestALargeWindowShowsWhatEachStakeMeans(t *testing.T) {
	u, _ := openSample(t)
	delay, _ := schema.FindStake("delay")
	u.SeeNo(delay.Summary)
	u.Window.Resize(fyne.NewSize(1920, 1080))
	u.Settle()
	u.See(delay.Summary, "Also called Clarity.", "5 dice")
	noneCutShort(u, "a large window")
}

// The sizes are a 1280x680 screen at text sizes of 110% and 120%, and the smallest window.
func TestATilesButtonsStayInsideIt(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Clear")
	for _, augment := range schema.Augments() {
		u.Click("Offer " + augment.Name)
	}
	for _, danger := range schema.Dangers() {
		u.Click(danger.Name)
	}
	right := func(name string) float32 {
		button := u.Button(name)
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(button).X + button.Size().Width
	}
	for _, size := range []fyne.Size{{Width: 1163, Height: 618}, {Width: 1066, Height: 566}, {Width: 1024, Height: 560}} {
		u.Window.Resize(size)
		for _, stake := range slices.Concat(schema.Dangers(), schema.Augments()) {
			if edge := right(stake.Name); right("Edit "+stake.Name) > edge || !stake.Danger() && right("Offer "+stake.Name) > edge {
				t.Errorf("at %v a button spills out of %s", size, stake.Name)
			}
		}
	}
}
