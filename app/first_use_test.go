package app

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
)

// copyOfFixture is for a group file, which is saved where it was opened.
func copyOfFixture(t *testing.T, name string) string {
	path := filepath.Join(t.TempDir(), filepath.Base(fixture(name)))
	write(t, path, contents(t, fixture(name)))
	return path
}

func TestANewCharacterStartsInItsName(t *testing.T) {
	for _, game := range []string{"Rosette Diceless", "Schema"} {
		u := firstRun(t)
		u.Click(game, "Make a character")
		u.Type("Mara Quill")
		if u.Entry("Name").Text != "Mara Quill" {
			t.Errorf("%s: the name is %q", game, u.Entry("Name").Text)
		}
	}
}

func TestASecretIsTypedQuestionFirstThenAnswer(t *testing.T) {
	u := firstRun(t)
	u.Click("Rosette Diceless", "Make a character")
	u.Fill("Secret 1 question", "Who lit the fire?")
	u.Press(fyne.KeyTab)
	u.Type("I did")
	if secret := u.rosette().Characters[0].Secrets[0]; secret.Answer != "I did" || secret.KnownBy != "" {
		t.Errorf("the Secret is %+v", secret)
	}
}

func TestAClashIsNotedBeforeAndNamedAfter(t *testing.T) {
	for _, pair := range [][2]string{{"Extra Knowledgeable", "Not So Knowledgeable"}, {"Not So Knowledgeable", "Extra Knowledgeable"}} {
		u := firstRun(t)
		u.Click("Rosette Diceless", "Make a character", "Choose Positive")
		u.take([]string{pair[0]})
		u.Type(pair[1])
		u.See("Clashes with your " + pair[0] + ". Where both apply, Not So Knowledgeable wins.")
		u.Press(enter, escape)
		u.Button("Swap Extra Knowledgeable or Not So Knowledgeable, unless you mean to have both.")
	}
}

func TestEachBlockedRowAsksAfresh(t *testing.T) {
	u := firstRun(t)
	u.Click("Rosette Diceless", "Make a character", "Choose Superlative")
	u.take([]string{"Silver Tongue"})
	u.Click("Superlative")
	u.Press(enter, fyne.KeyDown, enter)
	if traits := u.rosette().Characters[0].Traits; len(traits) != 1 {
		t.Fatalf("one Enter took a blocked Trait: %v", traits)
	}
	u.Press(enter)
	if len(u.rosette().Characters[0].Traits) != 2 {
		t.Error("a second Enter did not take it")
	}
}

func TestAPickerKeepsItsPlaceAndMarksWhatIsHeld(t *testing.T) {
	u := firstRun(t)
	u.Click("Rosette Diceless", "Make a character", "Choose Resource")
	u.Press(enter, enter)
	u.See("Taken", "You took Armor")
	u.Click("Armor")
	u.See("Take another")
	if held := u.rosette().Characters[0].Resources; len(held) != 1 {
		t.Errorf("a second Enter took another: %v", held)
	}

	u.Click("Close", "Choose Positive")
	u.Press(fyne.KeyDown, enter, fyne.KeyDown)
	u.See("Took Extra Aware", "Take Extra Composed")

	u = firstRun(t)
	u.Click("Schema", "Make a character", "Choose skill")
	u.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, enter, fyne.KeyDown)
	u.See("Took Handling", "Take Riding")
	u.Type("stealth")
	u.See("Take Sneak")
	u.Fill("Search", "Wyvern Riding")
	u.See("Take your own", "Field")
	u.SeeNo("Kind")
}

func TestAnUndatedSessionIsPaidOnce(t *testing.T) {
	u := firstRun(t, copyOfFixture(t, "rosette-group"))
	u.Click("Group", "Award XP…")
	u.See("End the Conflict “" + u.rosette().Table.Conflict.Plan.Name + "” first.")
	u.Click("Go to Play", "End Conflict…", "Winner: The PCs")
	u.Press(enter)
	u.Click("Group", "Award XP…", "Award XP", "Award XP…")
	u.See("Session 1 is already paid", "Save changes")
	u.Click("We played session 2…")
	u.See("Session 1 is already paid, so this records a new one.")
}

func TestEnterDoesNotRollAGroupBack(t *testing.T) {
	u := organising(t, 3)
	u.Fill("Group name", "Saturdays")
	u.rosette()
	u.Window.Handle(func() { u.app.groups.ShowBackups(u.app.shown()) })
	u.Settle()
	u.See("Go back to this")
	u.Press(enter)
	u.SeeNo("Go back to this")
	if u.rosette().Name != "Saturdays" {
		t.Error("Enter went back to the backup")
	}
}

func TestTheGroupListStartsOnAnotherGroup(t *testing.T) {
	u := organising(t, 3)
	u.restart(copyOfFixture(t, "rosette-group"))
	u.Window.Handle(u.app.groups.Switch)
	u.Settle()
	u.Press(enter)
	if u.rosette().Name != "Fridays" {
		t.Errorf("Enter left %s open", u.rosette().Name)
	}
}

func TestLinkToStartsOnTheLikeliestName(t *testing.T) {
	for _, written := range []string{"Tam", "Tam the smith", "Tasmin Orlo"} {
		u := organising(t, 4)
		u.Click("Characters")
		u.Fill("Tie 1 with", written)
		u.Fill("Search characters", "PC 4")
		u.Fill("Name", "Tamsin Orlo")
		u.Click("Group", "Link to… PC 1", "Link")
		u.See("PC 1 and Tamsin Orlo now share the Tie.")
	}
}

func TestAFoeNeedsANameBeforeItCanBeSaved(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Try a sample scene", "More people and places", "Add a foe")
	u.See("Give the foe a name.")
	if u.Button("Save").Enabled() {
		t.Error("Save is not greyed out")
	}
	u.Fill("Name", "Ogre")
	u.SeeNo("Give the foe a name.")
	u.Click("Save")
	u.See("Undo: Add a foe")
}

func TestEnterClosesAPCsSheet(t *testing.T) {
	u := firstRun(t, copyOfFixture(t, "rosette-group"))
	u.Click("Play", "Bram Oduya")
	u.See("Click what is spent")
	u.Press(enter)
	u.SeeNo("Click what is spent")
	u.See("Ilse Navarro attacks")
}

func TestASchemaPlayerFindsDelversAndANewGroupStartsFromTheirGame(t *testing.T) {
	u := firstRun(t)
	u.See("Also Delvers")
	u.Click("Schema", "Make a character")
	u.menu("Make a character for Delvers")
	if group := u.schema(); !group.Rules.Delvers || len(group.Characters) != 1 {
		t.Errorf("the menu made %+v", group)
	}
	u.menu("New group…")
	u.See("Two backgrounds and six skills")
}
