package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

var printKey = kit.Command(fyne.KeyP)

func TestTheStakesSheetTakesThreeClicks(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Print blank sheets", "Print Stakes sheet")
	if name, text := u.printed(); name != "Stakes sheet.pdf" || !strings.Contains(text, "VEXATION") {
		t.Errorf("%s says %s", name, text)
	}
}

func TestUndoHasLabelsAndGoesToTheChange(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character")
	u.Type("Mara")
	u.Fill("Notes", "far below")
	u.Click("Mind 3", "Print")
	u.See("Undo: Set Mind to 3")
	u.undo()
	u.undo()
	if notes := u.Field("Notes"); notes.Value() != "" || !u.InView(notes) {
		t.Errorf("after undo the notes hold %q; in view: %v", notes.Value(), u.InView(notes))
	}
	u.See("Undo: Edit Name")
	u.undo()
	if name := u.rosette().Characters[0].Name; name != "" {
		t.Errorf("one undo left %q of the name", name)
	}
	u.undo()
	u.See("No characters yet")
	for range 4 {
		u.redo()
	}
	if c := u.rosette().Characters[0]; c.Name != "Mara" || c.Notes != "far below" || c.Attributes.Mind != 3 {
		t.Errorf("redo gave %+v", c)
	}
}

func TestACopyStandsAlone(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Duplicate")
	u.Fill("Tie 1 bond", "sworn enemy")
	u.restart()
	both := u.rosette().Characters
	if both[0].ID == both[1].ID || both[0].Ties[0].Bond != "owes him a front page" || both[1].Ties[0].Bond != "sworn enemy" {
		t.Fatalf("saved %+v", both)
	}
	u.Click("Isolde Prewitt", "Delete")
	u.restart()
	u.See("Isolde Prewitt (copy)", "sworn enemy")
	if left := u.rosette().Characters; len(left) != 1 {
		t.Errorf("%d characters are left", len(left))
	}
}

func TestSearchingAndDeleting(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("New character")
	u.Type("Zed")
	u.Fill("Search characters", "isol")
	if u.HasButton("Zed") || u.Entry("Name").Text != "Isolde Prewitt" {
		t.Error("the search did not narrow the list and select its match")
	}
	u.Click("Delete", "Bring back")
	u.See("Isolde Prewitt", "Zed")
}

func TestOpeningFilesCopiesThemIntoGroupsThatSuit(t *testing.T) {
	u := firstRun(t, fixture("rosette"), fixture("schema"), fixture("delver"), fixture("schema"))
	u.See("Wren Halloway", legal)
	if groups, _ := u.home.Groups(); len(groups) != 3 || len(u.schema().Characters) != 1 {
		t.Fatalf("groups %q; %d in the open one", groups, len(u.schema().Characters))
	}
	u.Fill("Notes", "changed here")
	u.restart(fixture("schema"))
	u.See("Nothing new for Wren Halloway")
	if all := u.schema().Characters; len(all) != 1 || all[0].Notes != "changed here" {
		t.Errorf("saved %+v", all)
	}
	namesake := filepath.Join(t.TempDir(), "namesake.tentfold")
	write(t, namesake, `{"tentfold": 1, "game": "schema", "character": {"name": "Wren Halloway", "notes": "another"}}`)
	u.app.Handle(func() { u.app.groups.Import([]string{namesake}) })
	u.See("Is this Wren Halloway, or someone else?")
	u.Click("Someone else")
	u.Press(enter)
	if both := u.schema().Characters; len(both) != 2 || both[0].Notes != "changed here" {
		t.Errorf("saved %+v", both)
	}
	u.Click("Switch group", "Delvers")
	u.restart()
	u.See("Pell Underbough", legal)
}

func TestAMalformedFileIsNamedAndTheRestOpen(t *testing.T) {
	bad := filepath.Join(t.TempDir(), "bad.tentfold")
	write(t, bad, "{\n\"tentfold\": 1,,")
	u := firstRun(t, bad, fixture("rosette"))
	u.See("bad.tentfold: line 2")
	u.Press(escape)
	u.See("Isolde Prewitt")
}

func TestAFailedSaveIsShownAndRetried(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	path := u.app.shell.group.Path()
	// A folder in the file's place fails for root too, which a read-only one would not.
	if err := u.app.library.Flush(); err != nil || os.Remove(path) != nil || os.Mkdir(path, 0o700) != nil {
		t.Fatal("could not block the file")
	}
	u.Fill("Name", "Still Here")
	if u.app.library.Flush() == nil {
		t.Fatal("the save did not fail")
	}
	u.See("Not saved", path, "Still Here")
	u.Shortcut(kit.Command(fyne.KeyQ))
	u.Click("Stay")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	u.Click("Try again")
	u.SeeNo("Not saved")
	u.restart()
	u.See("Still Here")
}

func TestExportNeverHarmsAFile(t *testing.T) {
	u, folder := firstRun(t, fixture("schema")), t.TempDir()
	precious := filepath.Join(folder, "Wren Halloway.pdf")
	write(t, precious, "precious")
	u.Click("A4", "Export…")
	u.Fill("Folder", folder)
	u.See("That name is taken")
	u.Press(enter)
	exported := filepath.Join(folder, "Wren Halloway (2).pdf")
	u.See(exported)
	if kept, _ := os.ReadFile(precious); string(kept) != "precious" || !strings.Contains(pdfText(t, exported), "Boathook") {
		t.Errorf("the old file holds %q", kept)
	}
	u.restart()
	if !u.Button("A4").Selected() {
		t.Error("the paper was not remembered")
	}
}

func TestThePreviewZoomsAndTurnsPages(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	fitted := u.Preview().Bounds().Dx()
	u.Click("Zoom in", "Zoom in")
	if zoomed := u.Preview().Bounds().Dx(); zoomed < 2*fitted-2 {
		t.Errorf("zoomed from %d to %d pixels", fitted, zoomed)
	}
	u.Click("Fit the page")
	u.Fill("Notes", strings.Repeat("A line\n", 30))
	u.Click("Next page")
	u.See("Page 2 of 2")
}

func TestTheProgramAgreesWithFyneAppToml(t *testing.T) {
	var file struct {
		Details    struct{ Name, ID, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.DecodeFile("../FyneApp.toml", &file); err != nil {
		t.Fatal(err)
	}
	if m, d := Metadata(), file.Details; m.Name != d.Name || m.ID != d.ID || m.Version != d.Version ||
		m.Migrations["fyneDo"] != file.Migrations["fyneDo"] {
		t.Errorf("the program says %s %s %s, the file %+v", m.Name, m.ID, m.Version, file)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
