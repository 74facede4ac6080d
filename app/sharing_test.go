package app

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"github.com/tentfold/tentfold/app/cli"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// saveIn finishes a dialog that asks where, and returns the one file that it made.
func (u *user) saveIn() string {
	u.Helper()
	folder := u.TempDir()
	u.Fill("Folder", folder)
	u.Click("Save")
	made, _ := filepath.Glob(filepath.Join(folder, "*"))
	if len(made) != 1 {
		u.Fatalf("saving made %q", made)
	}
	return made[0]
}

func (u *user) browseTo(path string) {
	u.Fill("Path", path)
	u.Press(enter)
}

func contents(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestASentCharacterCarriesItsHomebrew(t *testing.T) {
	sender := firstRun(t)
	sender.Click("Schema", "Make a character", "Choose background", "Knack")
	sender.take([]string{"Tide Sense", "You feel the pull of any water."})
	sender.Press(escape)
	sender.Click("Send")
	sent := sender.saveIn()
	before := contents(t, sent)

	u := firstRun(t, sent)
	u.Fill("Name", "Saved Again")
	u.restart()
	u.Button("Edit Tide Sense")
	u.Shortcut(printKey)
	if _, text := u.printed(); !strings.Contains(text, "Tide Sense") || !strings.Contains(text, "HOME-MADE KNACK") ||
		!strings.Contains(text, "You feel the pull of any water.") {
		t.Errorf("the sheet says %s", text)
	}
	if contents(t, sent) != before {
		t.Error("the source file was changed")
	}
}

func TestChangesAtHomeAndAtTheTableBothSurvive(t *testing.T) {
	player := firstRun(t, fixture("rosette"))
	player.Click("Send", "Include Secret answers")
	first := player.saveIn()
	player.Fill("Skill 5", "Fencing")
	player.Fill("Notes", "from home")
	player.Click("Send")
	second := player.saveIn()

	u := firstRun(t, first)
	u.Click("Choose Setback")
	u.take([]string{"wanted"})
	u.Fill("Notes", "from the table")
	u.Click("Group", "Sharing", "Import files…")
	u.browseTo(second)
	u.See("Merge the changes to Isolde Prewitt", "Changed on both sides", "Was: Bluffing", "Fencing", "Wanted")
	u.SeeNo("Secrets", "Traits")
	u.Press(enter)
	u.See("Updated Isolde Prewitt.")
	if notes := u.rosette().Characters[0].Notes; notes != "from the table\nfrom home" {
		t.Errorf("the notes are %q", notes)
	}
	u.undo()
	u.Click("Import files…")
	u.browseTo(second)
	u.Click("Notes in this group", "Merge")
	all := u.rosette().Characters
	if c := all[0]; len(all) != 1 || c.Skills[4].Name != "Fencing" || len(c.Setbacks) != 1 || c.Notes != "from the table" ||
		c.Secrets[0].Answer != "Her late editor did." {
		t.Errorf("saved %+v", all)
	}
}

func TestManyFilesComeInAsOneStep(t *testing.T) {
	sender, inbox := firstRun(t), t.TempDir()
	sender.Click("Fantasy", "Make a character")
	for _, name := range []string{"Ana", "Bo", "Cy", "Di"} {
		sender.Fill("Name", name)
		sender.Click("Send")
		write(t, filepath.Join(inbox, name+".txt"), contents(t, sender.saveIn()))
		sender.Click("New character")
	}
	write(t, filepath.Join(inbox, "other game.json"), contents(t, fixture("schema")))

	u := firstRun(t, fixture("rosette"))
	u.Click("Group", "Sharing", "Import files…")
	u.browseTo(inbox)
	u.Click("Tick all", "Use these")
	u.See("this is a Schema file, but this group plays Rosette Diceless", "Added 4 characters")
	u.Press(escape)
	u.app.dropFiles(fyne.Position{}, []fyne.URI{storage.NewFileURI(filepath.Join(inbox, "Bo.txt"))})
	u.See("Already here and unchanged: 1")
	if group := u.rosette(); len(group.Characters) != 5 || group.Rules.Setting != rosette.Core {
		t.Errorf("%d characters, in the %v setting", len(group.Characters), group.Rules.Setting)
	}
	u.undo()
	if left := u.rosette().Characters; len(left) != 1 {
		t.Errorf("one undo left %d characters", len(left))
	}
}

func TestOneAnswerSettlesManyChangedFiles(t *testing.T) {
	for answer, want := range map[string]struct{ said, notes string }{
		"Ignore them all": {"Left Ana, Bo and Cy unchanged.", ""},
		"Merge them all":  {"Updated Ana, Bo and Cy.", "from home"},
	} {
		u := firstRun(t)
		u.Click("Make a character")
		var files []string
		for _, name := range []string{"Ana", "Bo", "Cy"} {
			u.Fill("Name", name)
			u.Click("Send")
			sent := u.saveIn()
			write(t, sent, strings.Replace(contents(t, sent), `"name"`, `"notes": "from home", "name"`, 1))
			files = append(files, sent)
			u.Click("New character")
		}
		u.app.Handle(func() { u.app.groups.Import(files) })
		u.See("Merge the changes to Ana", "2 more after this one")
		u.Click(answer)
		u.SeeNo("Merge the changes")
		u.See(want.said)
		for _, c := range u.rosette().Characters[:3] {
			if c.Notes != want.notes {
				t.Errorf("%s: %s's notes are %q", answer, c.Name, c.Notes)
			}
		}
	}
}

func TestThePacketsPreviewJumpsToAnyPart(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Print")
	u.See("Page 1 of 5")
	u.Click("Go to a part")
	u.Choose("Table handout, page 4")
	u.See("Page 4 of 5")
}

func TestAPortraitIsKeptSmallAndPrinted(t *testing.T) {
	var photo bytes.Buffer
	if err := png.Encode(&photo, image.NewGray(image.Rect(0, 0, 900, 1200))); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "me.PNG")
	write(t, path, photo.String())
	for _, name := range []string{"rosette", "delver"} {
		u := firstRun(t, fixture(name))
		u.Click("Portrait")
		u.browseTo(path)
		u.Click("Use this portrait")
		u.restart()
		u.See("Page 1 of 1")
		u.Shortcut(printKey)
		if images, err := exec.Command("pdfimages", "-list", u.viewed[0]).Output(); err != nil ||
			!strings.Contains(string(images), "320   320") {
			t.Errorf("%s: the sheet's pictures are %s (%v)", name, images, err)
		}
	}
}

func TestRemovingAGroupKeepsItsFile(t *testing.T) {
	u := firstRun(t, fixture("schema"), fixture("rosette"))
	u.Click("Switch group", "Remove Rosette Diceless")
	u.See("Wren Halloway")
	if kept := contents(t, filepath.Join(u.home.Folder, "Removed", "Rosette Diceless.tentfold")); !strings.Contains(kept, "Isolde") {
		t.Errorf("the bin holds %s", kept)
	}
	u.Click("Bring back")
	u.restart()
	u.See("Isolde Prewitt")
}

func TestThePacketFollowsAttendanceAndChanges(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	for _, name := range []string{"Ana Absent", "Bo Changes"} {
		u.Click("New character")
		u.Type(name)
		u.Click("Surprise me")
	}
	u.Click("Print", "Attendance", "Ana Absent", "Done")
	u.restart()
	sheets := func() []string {
		u.Click("Print tonight's packet")
		outline, err := exec.Command("qpdf", "--json", "--json-key=outlines", u.viewed[len(u.viewed)-1]).Output()
		if err != nil {
			t.Fatal(err)
		}
		return engine.Where([]string{"Isolde Prewitt", "Ana Absent", "Bo Changes"}, func(name string) bool {
			return bytes.Contains(outline, []byte(name))
		})
	}
	if got := sheets(); !slices.Equal(got, []string{"Isolde Prewitt", "Bo Changes"}) || u.Inputs > 3 {
		t.Errorf("the packet has %q, after %d clicks", got, u.Inputs)
	}
	u.Click("Characters")
	u.Fill("Quirk 1", "Something New")
	u.Click("Print", "Only sheets changed since last printed")
	u.See("1 character sheet and")
	if got := sheets(); !slices.Equal(got, []string{"Bo Changes"}) {
		t.Errorf("the second packet has %q", got)
	}
	u.See("0 character sheets and")
}

// The answer is planted by typing, and then hunted in everything that leaves the working file.
func TestASecretsAnswerGoesNowhereUnasked(t *testing.T) {
	const mark = "ZANZIBAR"
	u := firstRun(t, fixture("rosette"))
	outputs := map[string]string{}
	look := func(where string) { outputs["screen: "+where] = u.Text() }
	u.Fill("Secret 1 answer", mark)
	look("the form")
	u.Click("Duplicate", "Remove Secret 1")
	look("undo label")
	u.undo()
	outputs["redo label"] = u.Text()
	u.Click("Send")
	sent := u.saveIn()
	outputs["sent character"] = contents(t, sent)
	u.Shortcut(printKey)
	outputs["sheet"] = pdfContents(t, u.viewed[len(u.viewed)-1])
	u.Click("Export…", "Fillable")
	outputs["fillable sheet"] = pdfContents(t, u.saveIn())
	u.Click("Print Secret answers", "Export…", "Fillable")
	if asked := pdfContents(t, u.saveIn()); strings.Count(asked, mark) < 2 {
		t.Errorf("an answer that was asked for is not on the page and in the attachment:\n%s", asked)
	}
	u.Click("Print Secret answers")

	u.Click("Play")
	look("play")
	u.Click("Group")
	for _, page := range []string{"House rules", "Sharing"} {
		u.Click(page)
		look(page)
	}
	for _, button := range []string{"Send group…", "Send house rules…"} {
		u.Click(button)
		outputs[button] = contents(t, u.saveIn())
	}
	write(t, sent, strings.Replace(outputs["sent character"], `"known_by"`, `"answer": "`+mark+` again", "known_by"`, 1))
	u.Click("Import files…")
	u.browseTo(sent)
	look("differences")
	u.Click("Ignore the file", "Print")
	for _, name := range engine.Map(u.buttons(), (*kit.Button).Name) {
		if strings.HasPrefix(name, "Print ") && name != "Print Secret answers" {
			u.Click(name)
			outputs[name] = pdfContents(t, u.viewed[len(u.viewed)-1])
		}
	}

	working, pdf := u.app.shell.group.Path(), filepath.Join(t.TempDir(), "out.pdf")
	u.rosette()
	if !strings.Contains(contents(t, working), mark) {
		t.Fatal("the answer was never planted")
	}
	for _, args := range [][]string{{"show", working}, {"check", working}, {"print", working, "-o", pdf}, {"packet", working, "-o", pdf}} {
		var said bytes.Buffer
		if code := cli.Run(args, &said, &said); code > 1 {
			t.Fatalf("%v: %s", args, &said)
		}
		outputs[args[0]] = said.String()
		if len(args) > 2 {
			outputs[args[0]] += pdfContents(t, pdf)
		}
	}
	u.restart()
	outputs["settings"] = contents(t, filepath.Join(u.home.Folder, "settings.json"))
	for where, output := range outputs {
		if output == "" || strings.Contains(output, mark) {
			t.Errorf("%s is empty or gives the answer:\n%s", where, output)
		}
	}
}

func TestACharacterFromAGroupTypedWithoutIDsIsKnownWhenItComesBack(t *testing.T) {
	for name, send := range map[string]func(*user) string{
		"file": func(u *user) string {
			u.Click("Send")
			return u.saveIn()
		},
		"PDF": func(u *user) string {
			u.Click("Export…")
			return u.saveIn()
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "typed.tentfold")
			typed := `{"tentfold": 1, "game": "rosette", "group": {"name": "By hand", "characters": [{"name": "Ana"}]}}`
			write(t, path, typed)
			u := firstRun(t, path)
			u.restart()
			if contents(t, path) != typed {
				t.Error("opening the file changed it")
			}
			u.restart(send(u))
			if all := u.rosette().Characters; len(all) != 1 {
				t.Errorf("there are %d characters", len(all))
			}
		})
	}
}
