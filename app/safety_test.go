package app

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/cli"
	"github.com/tentfold/tentfold/app/internal/games"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (u *user) menu(item string) {
	u.Helper()
	u.Click("Menu")
	u.Choose(item)
}

func (u *user) groupPath() string { return u.app.shell.group.Path() }

// block makes the open group's file one that cannot be written.
func (u *user) block() {
	u.Helper()
	if path := u.groupPath(); u.app.library.Flush() != nil || os.Remove(path) != nil || os.Mkdir(path, 0o700) != nil {
		u.Fatal("could not block the file")
	}
}

func TestDamagedGroupsAreNamedLeftAloneAndRestorable(t *testing.T) {
	u := firstRun(t)
	var paths []string
	for _, name := range []string{"Good", "Emptied", "Halved", "Nulled"} {
		u.Click("Make a character")
		u.Type(name)
		paths = append(paths, u.groupPath())
		u.menu("New group…")
	}
	u.quit()
	whole := contents(t, paths[2])
	damage := map[string]string{paths[1]: "", paths[2]: whole[:len(whole)/2], paths[3]: strings.Repeat("\x00", 500)}
	for path, text := range damage {
		write(t, path, text)
	}

	u.launch()
	u.See("3 groups could not be opened", filepath.Base(paths[1]), filepath.Base(paths[3]), "cut short")
	u.Press(escape)
	u.See("Good")
	u.Click("Switch group", "Backups of "+filepath.Base(paths[2]))
	u.See("1 character: Halved")
	u.Click("Restore as a new group")
	if restored := u.rosette(); restored.Characters[0].Name != "Halved" {
		t.Errorf("restored %+v", restored)
	}
	for path, text := range damage {
		if contents(t, path) != text {
			t.Errorf("%s was touched", path)
		}
	}
}

func TestEveryReleasedFormatSurvivesBeingSavedAgain(t *testing.T) {
	fixtures, _ := filepath.Glob("testdata/v*/*.tentfold")
	show := func(path string) string {
		var out bytes.Buffer
		cli.Run([]string{"show", path}, &out, &out)
		return strings.ReplaceAll(out.String(), path, "")
	}
	for _, fixture := range fixtures {
		t.Run(fixture, func(t *testing.T) {
			original, path := contents(t, fixture), filepath.Join(t.TempDir(), "old.tentfold")
			write(t, path, original)
			u := firstRun(t, path)
			opened, _ := u.encoded()
			u.app.shell.group.Save()
			u.restart()
			if again, _ := u.encoded(); !bytes.Equal(again, opened) {
				t.Errorf("after a save and a restart it is\n%s\nbut was\n%s", again, opened)
			}
			if before := show(fixture); !strings.Contains(before, "no character") && show(u.groupPath()) != before {
				t.Errorf("it now shows as\n%s", show(u.groupPath()))
			}
			backups := u.home.BackupsOf(u.groupPath()).List()
			if contents(t, path) != original && contents(t, backups[len(backups)-1].Path) != original {
				t.Error("the original was rewritten without a backup")
			}
		})
	}

	const future = `{"tentfold": 999, "game": "rosette", "group": {"name": "From the future"}}`
	path := filepath.Join(t.TempDir(), "future.tentfold")
	write(t, path, future)
	u := firstRun(t, path)
	u.See("from a newer Tentfold")
	u.restart()
	if contents(t, path) != future {
		t.Error("a newer file was rewritten")
	}
}

func TestTheThemeNeverReachesPaper(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Shortcut(printKey)
	light := contents(t, u.viewed[0])
	u.menu("Settings…")
	u.Click("Dark", "Done")
	u.Shortcut(printKey)
	if contents(t, u.viewed[1]) != light {
		t.Error("the dark theme changed the PDF")
	}
}

func TestABackupCanBeLookedAtAndGoneBackTo(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.restart()
	u.Fill("Name", "Ruined")
	u.menu("Backups of this group…")
	u.See("1 character: Isolde Prewitt", "Renamed since: Isolde Prewitt to Ruined.")
	if u.Preview() == nil {
		t.Error("there is no look at the backup's sheets")
	}
	u.Click("Go back to this")
	u.restart()
	u.See("Isolde Prewitt")
	u.menu("Backups of this group…")
	u.Press(fyne.KeyDown)
	u.See("1 character: Ruined")
}

func TestWhatWasDeletedComesBackAfterARestart(t *testing.T) {
	u := firstRun(t, fixture("schema"), fixture("rosette"))
	u.Click("Delete", "Switch group", "Remove Schema")
	u.restart()
	for _, name := range []string{"Schema", "Isolde Prewitt"} {
		u.menu("Removed characters and groups…")
		u.Click(name, "Bring back")
	}
	u.See("Undo: Bring back Isolde Prewitt")
	if c := u.rosette().Characters[0]; c.Secrets[0].Answer != "Her late editor did." || len(u.home.Binned()) > 0 {
		t.Errorf("brought back %+v, leaving %v", c, u.home.Binned())
	}
	u.Click("Switch group", "Schema")
	u.See("Wren Halloway")
}

func TestAChangeFromTheCommandLineIsNoticed(t *testing.T) {
	u := firstRun(t, fixture("schema"))
	t.Setenv("TENTFOLD_HOME", u.home.Folder)
	imports := func(name string) {
		path := filepath.Join(t.TempDir(), "new.tentfold")
		write(t, path, `{"tentfold": 1, "game": "schema", "character": {"name": "`+name+`"}}`)
		if code := cli.Run([]string{"import", u.groupPath(), path}, new(bytes.Buffer), os.Stderr); code != 0 {
			t.Fatalf("import exited %d", code)
		}
	}
	u.schema()
	imports("While Idle")
	u.app.lookAtFile()
	u.See("While Idle", "changed elsewhere")

	// This time we have a change of our own before noticing.
	imports("While Typing")
	u.Fill("Name", "Ours")
	u.Type(" ")
	u.app.lookAtFile()
	u.Settle()
	u.Type("Too")
	u.See("While Typing")
	if ours := u.schema().Characters; len(ours) != 3 || ours[0].Name != "Ours Too" {
		t.Errorf("the group has %+v", ours)
	}

	// Only a change to the same thing is kept aside, and its notice leaves the keyboard alone.
	write(t, u.groupPath(), strings.Replace(contents(t, u.groupPath()), "Ours Too", "Theirs", 1))
	u.Type("t")
	u.schema()
	u.See("changed elsewhere too")
	u.Type("h")
	if name := u.schema().Characters[0].Name; name != "Ours Tooth" {
		t.Errorf("the name is %q", name)
	}
	u.Click("Details", "Open that version")
	u.See("Theirs")
}

func TestTextUnderAnUnknownKeyCanBeReadAndDeleted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "typed.tentfold")
	write(t, path, `{"tentfold": 1, "game": "rosette", "character": {"name": "Ana", "backstory": "Raised by herons",
		"secrets": [{"question": "Why?", "answr": "For the tide"}]}}`)
	u := firstRun(t, path)
	u.restart()
	if answer := u.rosette().Characters[0].Secrets[0].Answer; answer != "For the tide" {
		t.Errorf("the answer is %q", answer)
	}
	u.Click("Read it")
	u.See("backstory: Raised by herons")
	u.Click("Delete it")
	if unread := u.rosette().Characters[0].Unread; len(unread) > 0 {
		t.Errorf("%q is left", unread)
	}
}

func TestAFileDamagedWhileOpenIsPutBackAndItsRemainsKept(t *testing.T) {
	u := firstRun(t, fixture("schema"))
	u.schema()
	write(t, u.groupPath(), "{torn")
	for range 2 {
		u.app.lookAtFile()
		u.Settle()
	}
	if len(u.schema().Characters) != 1 || contents(t, filepath.Join(u.home.Folder, "Schema (other version).txt")) != "{torn" {
		t.Error("one of the two versions is missing")
	}
	u.See("file was damaged")
	u.restart()
	if u.app.Canvas().Overlays().Top() != nil {
		t.Error("the remains raised an alarm at the next launch")
	}
}

func TestWhatCannotBeSavedOnQuittingIsRescued(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.block()
	u.Fill("Name", "Last Words")
	if err := u.app.close(); err == nil || !strings.Contains(err.Error(), "(rescued)") {
		t.Errorf("closing said %v", err)
	}
	u.launch()
	u.See("were rescued")
	if name := u.rosette().Characters[0].Name; name != "Last Words" {
		t.Errorf("the next launch has %q", name)
	}
	u.restart()
	if u.app.Canvas().Overlays().Top() != nil {
		t.Error("it was announced twice")
	}
}

func TestAMissingGroupIsNamedAndItsBackupOffered(t *testing.T) {
	elsewhere := filepath.Join(t.TempDir(), "on a stick.tentfold")
	write(t, elsewhere, contents(t, fixture("schema-group")))
	for _, file := range []string{fixture("schema"), elsewhere} {
		u := firstRun(t, file)
		u.Click("Characters")
		u.Fill("Name", "Not Forgotten")
		path := u.groupPath()
		u.quit()
		if os.Remove(path) != nil {
			t.Fatal("could not remove the file")
		}
		u.launch()
		u.See(filepath.Base(path) + " is missing")
		u.Click("Backups of "+filepath.Base(path), "Restore as a new group")
		if file == elsewhere {
			u.Click("Put it aside")
		}
		u.restart()
		u.See("Not Forgotten")
		if u.app.Canvas().Overlays().Top() != nil {
			t.Error("the warning outlived the restoring")
		}
	}
}

func TestAGroupThatCannotBeWrittenIsSavedElsewhere(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.block()
	u.Fill("Name", "Moved Out")
	_ = u.app.library.Flush()
	u.Click("Save somewhere else…")
	folder := t.TempDir()
	u.Fill("Folder", folder)
	u.Click("Save")
	u.Fill("Player", "And Edited")
	u.restart()
	u.See("Moved Out", "And Edited")
	if !strings.Contains(contents(t, filepath.Join(folder, filepath.Base(u.groupPath()))), "And Edited") {
		t.Errorf("the group is at %s", u.groupPath())
	}
}

func TestAPanicSavesTheLastGoodStateAndLeavesANote(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.app.OnCrash = u.app.crashed
	u.Fill("Name", "Last Good")
	// From here on, showing the form fails, as a bug in a screen would make it.
	tab := u.app.shell.built["Characters"]
	tab.Show = func() { panic("quoting a Secret: Her late editor did.") }
	u.app.shell.built["Characters"] = tab
	u.Type("!")

	u.See("Something went wrong", "is saved", crashFolder)
	notes, _ := filepath.Glob(filepath.Join(u.home.Folder, crashFolder, "*.txt"))
	if len(notes) != 1 || !strings.Contains(contents(t, notes[0]), "safety_test.go") ||
		strings.Contains(contents(t, notes[0]), "editor did") {
		t.Errorf("the notes are %q", notes)
	}
	u.Click("Carry on")
	if name := u.rosette().Characters[0].Name; name != "Last Good" || u.Field("Name").Value() != name {
		t.Errorf("the file says %q, and the form %q", name, u.Field("Name").Value())
	}
}

func TestAStateThatWouldNotOpenAgainIsNotSaved(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	desk := u.app.shell.open.(*ui.OpenGroup[rosette.Rules, rosette.Character, rosette.Table])
	before := u.rosette()
	desk.Do(engine.Step{Label: "Go past a limit"}, desk.Group().Logging(strings.Repeat("x", 1_000_001)))
	if err := u.app.library.Flush(); err == nil {
		t.Fatal("a line past the limit was saved")
	}
	u.See("would not open again", "Not saved")
	if file, _, err := games.List.Open(u.groupPath()); err != nil || !groupIn(t, rosettegame.Game, file).Log.Equal(before.Log) {
		t.Errorf("the file no longer holds the log as it was: %v", err)
	}
	u.undo()
}

func TestAFileSentWithAnswersSaysSoWhateverItIsCalled(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Send", "Include Secret answers")
	u.Fill("File name", "For Sam")
	if name := filepath.Base(u.saveIn()); name != "For Sam with secrets.tentfold" {
		t.Errorf("the file is %q", name)
	}
}
