package app

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// typeInto sets fields of a PDF with MuPDF, as a player's viewer would, and returns the new file.
func typeInto(t *testing.T, path string, namesAndValues ...string) string {
	t.Helper()
	folder := t.TempDir()
	script, filled := filepath.Join(folder, "fill.js"), filepath.Join(folder, "filled.pdf")
	// The arguments of forEach are in one order before MuPDF 1.23, and in the other since.
	write(t, script, `var file = new PDFDocument(scriptArgs[0]), fields = file.getTrailer().Root.AcroForm.Fields;
for (var i = 0; i < fields.length; i++) {
	var at = scriptArgs.indexOf(fields[i].T.asString());
	if (at >= 0) fields[i].V = file.newString(scriptArgs[at + 1]);
}
file.save(scriptArgs[1]);`)
	said, err := exec.Command("mutool", append([]string{"run", script, path, filled}, namesAndValues...)...).CombinedOutput()
	if err != nil || len(said) > 0 {
		t.Fatalf("mutool: %v\n%s", err, said)
	}
	return filled
}

// pdfContents is all that a PDF holds: its text, its fields and its attachments.
func pdfContents(tb testing.TB, path string) string {
	tb.Helper()
	folder := tb.TempDir()
	fields, err := exec.Command("qpdf", "--json", "--json-key=acroform", path).Output()
	if err == nil {
		err = exec.Command("pdfdetach", "-saveall", "-o", folder, path).Run()
	}
	if err != nil {
		tb.Fatalf("%s: %v", path, err)
	}
	all := pdfText(tb, path) + string(fields)
	attachments, _ := filepath.Glob(filepath.Join(folder, "*"))
	for _, attachment := range attachments {
		all += contents(tb, attachment)
	}
	return all
}

func TestAFillableBlankComesBackAsANewCharacter(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Print", "Export a fillable sheet")
	filled := typeInto(t, u.saveIn(), "name", "Wren", "mind", " 3 ", "trait 11", "Allergy: cats")
	u.Click("Import a filled sheet")
	u.browseTo(filled)
	characters := u.rosette().Characters
	if len(characters) != 2 {
		t.Fatalf("the group has %d characters:\n%s", len(characters), u.Text())
	}
	if wren := characters[1]; wren.Name != "Wren" || wren.ID == "" || wren.Attributes.Mind != 3 ||
		wren.Traits[0].Label() != "Allergy (cats)" {
		t.Errorf("got %+v", wren)
	}
	u.Click("Print")
	if !strings.Contains(u.Text(), "unfinished or breaking a rule: Wren") {
		t.Errorf("the Print tab does not name the draft:\n%s", u.Text())
	}
}

func TestAKnownCharactersSheetComesBackThroughTheDifferences(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	before := u.rosette().Characters[0]
	u.Click("Export…", "Fillable")
	filled := typeInto(t, u.saveIn(), "skill 1", "Falconry")
	u.Click("Group", "Sharing", "Import files…")
	u.browseTo(filled)
	u.Click("Merge")
	after := u.rosette().Characters
	if len(after) != 1 || after[0].Skills[0].Name != "Falconry" || after[0].Secrets[0] != before.Secrets[0] ||
		before.Secrets[0].Answer == "" {
		t.Errorf("got %+v", after)
	}
}

func TestAMisspeltPickIsMendedWithOneClick(t *testing.T) {
	for name, test := range map[string][3]string{
		"rosette": {"trait 6", "Alergy: cats", "Allergy"}, "schema": {"field 1 skill 2", "Empthy", "Empathy"},
	} {
		u := firstRun(t, fixture(name))
		u.Click("Export…", "Fillable")
		filled := typeInto(t, u.saveIn(), test[0], test[1])
		u.app.Handle(func() { u.app.groups.Open([]string{filled}) })
		u.Click("Merge")
		u.app.Handle(u.app.DismissMessage)
		u.See("Did you mean “" + test[2] + "”?")
		for _, yes := range []string{"Yes, ", "Yes, I meant "} {
			u.Click(yes + test[2])
			u.SeeNo("is not a known")
			u.undo()
		}
	}
}
