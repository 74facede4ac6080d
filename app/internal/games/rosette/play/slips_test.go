package play_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (o operator) turn(want engine.ID) {
	o.Helper()
	equal(o, "the turn", o.openGroup.Group().Table.Conflict.Turn, want)
}

func TestADoubleClickPlaysOnce(t *testing.T) {
	o := open(t, fighting(t))
	o.DoubleClick("Pass turn")
	o.turn("Scout")
	o.DoubleClick("Flood Wits")
	o.DoubleClick("Apply")
	o.Press(enter, enter)
	o.turn("Soldier")
	o.stress(map[engine.ID]int{flood: 1})
	o.See("Scout outwits Flood. Flood takes 1 Stress.")
	o.undo()
	o.turn("Scout")
}

func TestAnAfflictionsNameGoesInItsField(t *testing.T) {
	o := open(t, must(t)(scene.GiveTurn(fighting(t), flood)))
	o.Click("Vigor", "Sure", "Scout takes an Affliction")
	o.Write("Bolt in the Thigh")
	o.Click("Envoy takes an Affliction")
	o.Write("Soaked")
	o.See("+ Bolt in the Thigh", "+ Soaked")
	o.Press(enter, enter)
	o.turn(flood)
	o.Click("Apply")
	equal(t, "the Scout's", o.actor("Scout").Marks.Afflictions, []rosette.Affliction{{Name: "Bolt in the Thigh"}})
	equal(t, "the Envoy's", o.actor("Envoy").Marks.Afflictions, []rosette.Affliction{{Name: "Soaked"}})
}

func TestWordsTypedInNoFieldChangeNothing(t *testing.T) {
	for _, words := range []string{"Bolt in the Thigh", "a weak knee", "Dazed"} {
		o := open(t, fighting(t))
		o.Click("Flood Wits", "Sure")
		before := o.openGroup.Group()
		o.Write(words)
		o.Press(enter)
		equal(t, "the group after "+words, o.openGroup.Group(), before)
	}
}

func TestSpaceKeepsAHalfEnteredAttack(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Flood Wits")
	o.Press(fyne.KeySpace)
	o.turn("Scholar")
}

func TestEscapeKeepsAHalfEnteredExpert(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Expert or Extras")
	o.Type("Ferryman")
	o.Press(fyne.KeyEscape)
	o.Click("Expert or Extras")
	o.Press(enter)
	o.Click("Ferryman", "Done", "Expert or Extras")
	equal(t, "the next one's name", o.Entry("Helper name").Value(), "")
}

func TestANewAttackOfThePlanTakesTheTyping(t *testing.T) {
	o := open(t, party())
	o.Click("Edit Flood", "Add an Attack")
	o.Write("The roof gives")
	equal(t, "its name", o.openGroup.Group().Table.Plans[0].Adversary.Attacks[0].Name, "The roof gives")
}

func TestSayingSomethingTwiceTakesNothingBack(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Scholar bold: Law", "Bold", "Scholar edge: Enigma", "Edge", "Flood Wits", "Aim at Wits")
	o.See("8 v 3", "Hit: 2 Stress")
	o.Click("Clear")
	o.See("First pick a Defense")
}

func TestEnterEndsNoConflictWhoseWinnerIsUnsaid(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("End Conflict…")
	o.Press(enter)
	o.See("say who wins")
	equal(t, "under way", o.openGroup.Group().Table.Conflict.Running(), true)
}

func TestEscapeKeepsAHalfWrittenAffliction(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Scout add Affliction")
	o.Type("Winded")
	o.Press(fyne.KeyEscape)
	o.Click("Scout add Affliction", "Done", "Scout add Affliction")
	equal(t, "Afflictions", o.actor("Scout").Marks.Afflictions, []rosette.Affliction{{Name: "Winded"}})
	equal(t, "the next one's name", o.Entry("Affliction").Value(), "")
}

func TestEnterAfterAnAfflictionsNameTicksNoDrawback(t *testing.T) {
	o := open(t, must(t)(scene.GiveTurn(fighting(t), flood)))
	o.Click("Vigor", "Bold", "Scout takes an Affliction")
	o.Write("Winded")
	o.Click("Scholar doubles Mind")
	o.Button("Scholar's drawbacks")
	o.Press(enter)
	o.Click("Apply")
	o.See("Scholar resists")
}

func TestEnterBringsInTheCharacterWhoseNameWasBegun(t *testing.T) {
	o := open(t, fighting(t).Putting(pc("Rune Castellan", 2, 3, 2)))
	o.Click("Add a PC")
	o.Type("Rune")
	o.Press(enter)
	equal(t, "second in the order", o.order()[1], "Rune Castellan")
}

func TestOnlyClearDropsTheAnswersAndUndoBringsThemBack(t *testing.T) {
	o := open(t, must(t)(scene.GiveTurn(fighting(t), flood)))
	o.Click("Vigor", "Scout doubles Body", "Envoy takes an Affliction")
	entered := o.openGroup.Group().Table.Challenge
	o.Press(fyne.KeyEscape, fyne.KeyEscape)
	equal(t, "after Escape", o.openGroup.Group().Table.Challenge, entered)
	for _, name := range []string{"Clear", "Crisis"} {
		o.Click(name)
		o.SeeNo("3 v 7")
		o.undo()
		equal(t, "after undoing "+name, o.openGroup.Group().Table.Challenge, entered)
	}
}

func TestAnAfflictionsFieldStaysWhileAnotherRowAnswers(t *testing.T) {
	o := open(t, must(t)(scene.GiveTurn(fighting(t), flood)))
	o.Click("Vigor", "Envoy takes an Affliction", "Scout doubles Body")
	o.See("Envoy's Affliction")
}

func TestRetypingAnAfflictionReplacesItsName(t *testing.T) {
	o := open(t, must(t)(scene.SetAffliction(fighting(t), "Scout", 0, rosette.Affliction{Name: "Twisted ankel"})))
	o.Click("Scout Twisted ankel")
	o.Write("Twisted ankle")
	o.Press(enter)
	equal(t, "Afflictions", o.actor("Scout").Marks.Afflictions, []rosette.Affliction{{Name: "Twisted ankle"}})
}

func TestAClickOnALongTrackMarksOneStress(t *testing.T) {
	o := open(t, fighting(t))
	at := o.Middle(o.Button("Flood Vigor")).AbsolutePosition
	o.ClickAt(fyne.NewPos(o.Middle(o.Button("Scout Stress 3")).AbsolutePosition.X+30, at.Y))
	o.stress(map[engine.ID]int{flood: 1})
}

func TestNoEndingComesUnderThePointerOnMySheet(t *testing.T) {
	for _, size := range []fyne.Size{laptop, largeText} {
		for _, name := range []string{"I hit", "I missed", "Clear", "Aim at Wits"} {
			o := alone(t)
			o.Window.Resize(size)
			o.Click("Scholar Stress 1", "I attack", "Scholar bold: Law")
			at := o.Middle(o.Button(name)).AbsolutePosition
			o.Click(name)
			o.Press(fyne.KeyEscape)
			before := o.openGroup.Group().Characters
			o.ClickAt(at)
			equal(t, "the sheet, after a click where "+name+" was", o.openGroup.Group().Characters, before)
		}
	}
}

func TestASecondEnterAfterADialogAppliesNoAttack(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Pass turn", "Flood Wits", "Add a PC")
	o.Type("Pia")
	o.Briskly(func() { o.Press(enter, enter) })
	o.See("Pia")
	o.turn("Scout")
	o.Press(enter)
	o.See("Scout outwits Flood.")
}
