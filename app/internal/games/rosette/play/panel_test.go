package play_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestOffersSayWhenTheyFit(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Scholar uses Body")
	const drawback = "Scholar applies: Not So Strong"
	equal(t, "a drawback, with no boost", o.HasButton(drawback), false)
	o.Click("Bold")
	equal(t, "its tip", strings.HasPrefix(o.Button(drawback).TipText(), "No boost when "), true)
	o.Window.Resize(fyne.NewSize(1920, 1080))
	o.Settle()
	o.See("1/session: earn a clue by studying a mystery as your Attack")
	o.SeeNo("Always boosted when", "An Edge when")
}

func TestTheFourRowsNeverMove(t *testing.T) {
	o := open(t, must(t)(play.Sample()))
	places := func() []fyne.Position {
		return engine.Map([]string{"Sure", "No boost", "No Edge", "Apply", "Pass turn", "The Looter Wits"},
			func(name string) fyne.Position {
				return o.Middle(o.Button(name)).AbsolutePosition.Subtract(o.Middle(o.Button(name)).Position)
			})
	}
	before := places()
	for _, name := range []string{
		"Aim at Wits", "Ilse Navarro bold: Law", "Sure", "Ilse Navarro sure: History", "Ilse Navarro edge: Enigma",
		"Ilse Navarro edge: Field Work",
		"Ilse Navarro uses Body", "No boost", "The Flood takes an Affliction", "Split", "Split", "Apply", "Pass turn",
		"A wall of water", "Crisis",
	} {
		at := o.Middle(o.Button(name)).AbsolutePosition
		button := o.Button(name)
		o.Click(name)
		equal(t, "the rows after "+name, places(), before)
		equal(t, "the place of "+name, o.Middle(button).AbsolutePosition, at)
	}
}

func TestArmorIsAnEdgeOnlyUnderMore(t *testing.T) {
	o := open(t, must(t)(scene.Gain(fighting(t), "Scholar", rosette.SectionResources, engine.Pick{Name: "Armor"})))
	equal(t, "offered at once", o.HasButton("Scholar edge: Armor"), false)
	o.Click("Scholar edge: more", "Armor")
	o.See("\nArmor\n")
	o.Click("Flood Wits", "Apply")
	equal(t, "spent", o.spent("Scholar"), []string{"Armor"})
}

func TestTheResultWarnsOfIncapacitation(t *testing.T) {
	o := open(t, must(t)(scene.SetStress(fighting(t), flood, 10)))
	o.Click("Flood Wits")
	o.SeeNo("incapacitated", "taken out")
	o.Press(fyne.KeyE)
	o.See("Hit: 2 Stress", "Will be incapacitated", "Apply: 2 Stress, incapacitated")
	o.Click("Flood takes an Affliction")
	o.SeeNo("incapacitated", "taken out")
}

func TestEqualBoostedTotalsAreOneButton(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Flood Wits", "Flood doubles Mind")
	o.See("4 v 5")
	equal(t, "a second way to 5", o.HasButton("Flood doubles Charm"), false)
}

func TestTheHintAimsAtAnAdversaryOutOfView(t *testing.T) {
	o := open(t, crowd(t, 30))
	o.Click("Aim at Wits")
	o.See("4 v 3")
	equal(t, "the target is in view", o.InView(o.Button("Flood")), true)
}

func TestTheLogKeepsTheWorkingBehindASwitch(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Flood Vigor", "Bold", "Edge", "Apply")
	o.Click("Log")
	o.See("Scholar overpowers Flood. Flood takes 2 Stress.")
	o.SeeNo("8 against")
	o.Click("Copy")
	copied := fyne.CurrentApp().Clipboard().Content()
	equal(t, "copied", strings.HasSuffix(copied, "\nScholar overpowers Flood. Flood takes 2 Stress."), true)
	o.Click("Show the working")
	o.See("Scholar attacks Flood. Hit: 2 Stress (8 against Vigor 4; Mind, Bold, an Edge).")
}

func TestLevelsLeftOverFromARefundAreInSight(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Expert or Extras", "Looter", "Bring in", "Looter Stress 1", "Looter", "Remove from the Conflict")
	o.See("(2 paid for)")
}

func TestTheLastLineSaysWhereAMoveLeads(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Scout in the order", "Act after Soldier")
	o.See("acts after Soldier")
}

func TestManyTraitsFitThePanel(t *testing.T) {
	o := open(t, must(t)(play.Sample()))
	for _, step := range [][]string{nil, {"The Flood Wits"}} {
		o.Click(step...)
		for _, b := range uitest.All[*kit.Button](o.User) {
			if strings.HasPrefix(b.Name(), "Ilse Navarro ") && strings.Contains(b.Name(), ": ") && !o.InView(b) {
				t.Errorf("after %v, %s is out of view", step, b.Name())
			}
		}
		o.See("Deductive Mind")
	}
}

func TestAnAttackIsAimedAndAnsweredByKeyboard(t *testing.T) {
	o := open(t, fighting(t))
	o.Press(fyne.KeyW)
	o.See("4 v 3")
	o.Press(fyne.KeyD)
	o.See("4 v 5")
	o.Press(fyne.KeyD, fyne.KeyE, fyne.KeyF, fyne.KeyReturn)
	o.stress(map[engine.ID]int{flood: 1})
	equal(t, "Afflictions", len(o.actor(flood).Marks.Afflictions), 1)
	// From the Scout's turn, one row down is the Soldier.
	o.Press(fyne.KeyDown, fyne.KeyRight)
	o.See("Mind 1 · Body 4 · Charm 2")
}

func TestASkillNamedAfterTheDefenderBoostsIsSure(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Flood Wits", "Flood doubles Mind", "Scholar sure: Law")
	equal(t, "Sure", o.Button("Sure").Selected(), true)
	o.Click("Clear", "Flood Wits", "Bold", "Flood doubles Mind", "Scholar bold: Law")
	equal(t, "Bold", o.Button("Bold").Selected(), true)
}

func TestWhatWorksOnceASessionSaysSo(t *testing.T) {
	o := open(t, must(t)(scene.GiveTurn(must(t)(play.Sample()), "nadir")))
	o.See("Silver Tongue (once a session)")
}
