package app

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

func (u *user) pasteIn(field, text string) {
	u.Helper()
	u.Fill(field, "")
	clipboard := u.app.toolkit.Clipboard()
	clipboard.SetContent(text)
	u.Shortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
}

func (u *user) wantList(what string, got []string, want ...string) {
	u.Helper()
	if !slices.Equal(got, want) {
		u.Errorf("%s: %q, want %q", what, got, want)
	}
}

func (u *user) gear() []string {
	return engine.Map(u.schema().Characters[0].Gear(), func(c schema.Condition) string { return c.Name + c.Note + ";" })
}

func TestEnterAfterAConflictsNameGoesToItsGoal(t *testing.T) {
	u := organising(t, 3)
	u.Click("Play", "Prepare a Conflict")
	u.Write("The vault")
	u.Press(enter)
	u.Write("Keep it")
	plan := u.rosette().Table.Plans[0]
	u.wantList("the name and Goal", []string{plan.Name, plan.Intents[0].Goal}, "The vault", "Keep it")
}

func TestEnterGoesFromOnePieceOfGearToTheNext(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Make a character")
	u.Fill("Item 1", "")
	for _, item := range []string{"Rope", "Lamp", "Axe", "Map", "Tent"} {
		u.Write(item)
		u.Press(enter)
	}
	u.wantList("gear", u.gear()[:min(5, len(u.gear()))], "Rope;", "Lamp;", "Axe;", "Map;", "Tent;")
}

func TestEnterTakesNoHomeMadeTraitHalfDone(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character", "Choose Positive")
	u.take([]string{"Ox Heart"})
	u.Press(enter)
	u.See("Say what it does")
	u.set("Add an effect", "Always boosted when…")
	u.Fill("Own summary", "You outlast anyone.")
	u.Press(enter, enter)
	if traits := u.rosette().Characters[0].Traits; len(traits) > 0 {
		t.Fatalf("Enter took %v", traits)
	}
	u.take([]string{"you haul a load"})
	entry, _ := u.rosette().Rules.Catalogue().Named("Ox Heart")
	if entry.Summary != "You outlast anyone." || len(entry.Effects) != 1 || entry.Effects[0].When != "you haul a load" {
		t.Errorf("the Trait is %+v", entry)
	}
}

func TestTheLedgerKeepsItsLineThroughEnterAndEscape(t *testing.T) {
	u := organising(t, 3)
	u.Click("XP of PC 1")
	u.Fill("Points", "9")
	u.Press(enter, escape)
	u.Click("XP of PC 1")
	u.Fill("Reason", "Snacks")
	u.Press(enter)
	if xp := u.rosette().Characters[0].XP; len(xp) != 1 || xp[0].Points != 9 || xp[0].For != "Snacks" {
		t.Errorf("the ledger is %+v", xp)
	}
}

func TestPastedLinesBecomeSeveralSkillsAndQuirks(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character")
	skills := func() []string {
		return engine.Map(u.rosette().Characters[0].Skills, func(s rosette.Skill) string { return s.Name })
	}
	u.Fill("Skill 2", "Law")
	u.pasteIn("Skill 1", "• Rowing\r\n\r\n• First Aid\r\n3. Knots, bends and hitches\r\n")
	u.wantList("Skills", skills(), "Rowing", "Law", "First Aid", "Knots, bends and hitches")
	u.undo()
	u.wantList("Skills after Undo", skills(), "", "Law")
	u.pasteIn("Quirk 1", "Hums\nLimps\nLies\nSnores")
	quirks := engine.Map(u.rosette().Characters[0].Quirks, func(q rosette.Quirk) string { return q.Name })
	u.wantList("Quirks", quirks, "Hums", "Limps", "Lies", "Snores")
}

func TestPastedLinesBecomeSeveralCuesAndPiecesOfGear(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Make a character")
	u.pasteIn("Cue 1", "Dare me.\rTrust me.\rLie to me.")
	u.wantList("cues", u.schema().Characters[0].Cues, "Dare me.", "Trust me.", "Lie to me.")
	u.pasteIn("Item 1", "- Rope\n- 10 arrows\n- 3.5 m pole\n- Tent")
	u.wantList("gear", u.gear(), "Rope;", "10 arrows;", "3.5 m pole;", "Tent;")
}

func TestASpreadsheetsCellsPasteAsASkillList(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Make a character", "Group", "House rules", "Edit Skill list as text")
	u.pasteIn("Skill list", "\uf0b7\tPiloting\tShuttles\tFreighters\t\r\nHacking:\tIce\tWorms\r\n")
	u.Click("Use this list")
	u.wantList("the list", []string{u.schema().Rules.SkillListText()}, "Piloting: Shuttles, Freighters\nHacking: Ice, Worms")
}
