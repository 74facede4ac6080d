package app

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func (u *user) open(paths ...string) { u.app.Handle(func() { u.app.groups.Open(paths) }) }

func TestCheckingAFileForPlayersLeavesItAsItIs(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Group", "Sharing", "Send group…")
	sent := u.saveIn()
	before := contents(t, sent)
	u.open(sent)
	u.See("That file is for players, so it stays as it is.", "Players' copy of Rosette Diceless")
	u.Click("Back to my group")
	u.SeeNo("Players' copy")
	u.open(sent)
	u.Click("Characters")
	u.Fill("Notes", "private")
	if u.rosette().Characters[0].Notes != "private" || contents(t, sent) != before {
		t.Error("the note went into the file, or nowhere")
	}
}

func TestTheNarratorsEntriesAreNamedWhereTheyAreHeldBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a long way", "down", "here", "thursday.tentfold")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, path, `{"tentfold": 1, "game": "rosette", "group": {"name": "Thursday"},
		"rules": {"entries": [{"key": "k", "name": "Eel Blood", "kind": "positive", "homemade": true, "for": "narrator"}]}}`)
	u := firstRun(t, path)
	u.Click("Switch group")
	u.See(filepath.Join("…", "down", "here", "thursday.tentfold"))
	u.Press(escape)
	u.Click("Group", "Sharing")
	for _, button := range []string{"Send group…", "Send house rules…"} {
		u.Click(button)
		u.See("Your own entries are not sent: Eel Blood.")
		u.Press(escape)
	}
	u.Click("House rules", "Edit Traits")
	u.Type("eel blood")
	u.See("Narrator only\n")
}

func TestEnterNeverDecidesWhoSomeoneIs(t *testing.T) {
	u := firstRun(t, fixture("schema"))
	u.Click("Send")
	player := firstRun(t, u.saveIn())
	player.Fill("Player", "Pat")
	player.Click("Send")
	reply := player.saveIn()
	u.restart()
	u.Fill("Player", "Gwen")
	u.open(reply)
	u.Click("Player in the file")
	u.Press(enter)
	u.See("or someone else?", "First choose at the top")
	u.Click("The same character")
	u.Press(enter)
	if all := u.schema().Characters; len(all) != 1 || all[0].Player != "Pat" {
		t.Errorf("got %+v", all)
	}
}

func TestAMergeGivesTheKeyboardToNoLineThatItAdds(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Send")
	reply := u.saveIn()
	write(t, reply, strings.Replace(contents(t, reply), `"secrets": [`, `"secrets": [{"question": "A?"}, {"question": "B?"},`, 1))
	u.open(reply)
	u.DoubleClick("Merge")
	u.See("B?")
	if _, typing := u.Window.Canvas().Focused().(kit.Field); typing {
		t.Error("the keyboard is in a field")
	}
}

func TestPenMarksAreToldOfBeforeTheMerge(t *testing.T) {
	u, folder := firstRun(t, fixture("rosette")), t.TempDir()
	u.Click("Export…", "Fillable")
	script, inked := filepath.Join(folder, "ink.js"), filepath.Join(folder, "ink.pdf")
	write(t, script, `var file = new PDFDocument(scriptArgs[0]), all = file.findPage(0).Annots;
for (var i = 0, n = all.length; i < n; i++) if (all[i].T.asString() == "skill 5") all.push({Subtype: "Ink", Rect: all[i].Rect});
file.save(scriptArgs[1]);`)
	if said, err := exec.Command("mutool", "run", script, u.saveIn(), inked).CombinedOutput(); err != nil {
		t.Fatal(string(said))
	}
	u.Fill("Notes", "from the table")
	u.open(inked)
	u.See("Merge the changes", "Pen marks cannot be read", "over “Bluffing” (Skill)")
	u.SeeNo("nothing new", "Nothing")
	u.Click("Open the PDF")
	if len(u.viewed) == 0 || u.viewed[len(u.viewed)-1] != inked {
		t.Errorf("viewed %q", u.viewed)
	}
	u.Click("Merge")
	u.See("still to be entered by hand")
}

func TestACharacterFromAnotherCopyOfTheGroupCanBeTaken(t *testing.T) {
	u, twin := firstRun(t, fixture("rosette")), filepath.Join(t.TempDir(), "twin.tentfold")
	u.rosette()
	write(t, twin, strings.Replace(contents(t, u.app.shell.group.Path()), "Bluffing", "Fencing", 1))
	other := firstRun(t, twin)
	other.Click("Send")
	u.open(other.saveIn())
	u.See("another copy of this group's file", "Fencing", "Bluffing")
	u.SeeNo("nothing new")
	u.Click("Skills in the file", "Merge")
	if skill := u.rosette().Characters[0].Skills[4].Name; skill != "Fencing" {
		t.Errorf("the Skill is %s", skill)
	}
}
