package app

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

// Each is a data folder as that version left it, with files that it sent. Never edit them.
const (
	storedBy020 = "testdata/v1-0.2.0"
	storedBy030 = "testdata/v1-0.3.0"
)

// inFolder launches on a copy of a data folder, with one of its groups open.
func inFolder(t *testing.T, folder, group string) *user {
	u := &user{home: store.HomeIn(t.TempDir()), User: uitest.NewUser(t)}
	if err := os.CopyFS(u.home.Folder, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	u.launch(filepath.Join(u.home.Folder, group+store.Ending))
	t.Cleanup(u.quit)
	return u
}

func (u *user) undoAll() {
	for u.Button("Undo").Enabled() {
		u.undo()
	}
}

func TestEveryKeyThatAReleaseStoredIsKnown(t *testing.T) {
	for folder, files := range map[string]int{storedBy020: 4, storedBy030: 5} {
		top, _ := filepath.Glob(folder + "/*" + store.Ending)
		below, _ := filepath.Glob(folder + "/*/*" + store.Ending)
		if len(top)+len(below) != files {
			t.Fatalf("%s holds %v and %v", folder, top, below)
		}
		for _, path := range append(top, below...) {
			if file, _, err := games.List.Open(path); err != nil || len(file.Warnings()) > 0 {
				t.Errorf("%s gives %v", path, err)
			}
		}
	}
}

func TestARosetteGroupStoredBy020KeepsItsConflictsAndHistory(t *testing.T) {
	u := inFolder(t, storedBy020, "The Lamplighters of Low Harrow")
	if table := u.rosette().Table; len(table.SetAside) != 1 || table.SetAside[0].Conflict.Plan.Name != "The Drowned Archive" {
		t.Errorf("set aside are %+v", table.SetAside)
	}
	if saved := u.app.home.Collected(); len(saved) != 1 {
		t.Errorf("the collection holds %v", saved)
	}
	u.undoAll()
	u.Click("Play")
	u.See("Ilse Navarro attacks")
}

// Version 0.2.0 kept one Attack from My sheet for the whole group, under the key "solo". It wrote this folder too.
func TestAHistoryWithTheSoloAttacksOf020OpensWhole(t *testing.T) {
	u := inFolder(t, "testdata/solo-0.2.0", "The Lamplighters of Low Harrow")
	u.Click("Play", "My sheet", "Whose sheet", "Ilse Navarro")
	u.See("“Nerve 2.”", "Take 2 Stress")
	u.Click("It missed me")
	u.restart(filepath.Join(u.home.Folder, "The Lamplighters of Low Harrow"+store.Ending))
	u.undoAll()
	u.Click("Play", "My sheet", "Whose sheet", "Ilse Navarro")
	u.See("“Mind 8 against Wits, Bold with Law.”")
}

func TestASchemaGroupStoredBy020KeepsItsHouseRulesAndHistory(t *testing.T) {
	u := inFolder(t, storedBy020, "Schema")
	u.Click("Play", "Board")
	u.See("Hull Breach", "Radiation", "Grit")
	u.undoAll()
	if g := u.schema(); len(g.Characters) != 0 || g.Rules.Luck() != "Luck" {
		t.Errorf("undoing everything leaves %d characters and %s", len(g.Characters), g.Rules.Luck())
	}
}

func TestWhat020SentStillOpens(t *testing.T) {
	firstRun(t, storedBy020+"/sent/sheet.pdf").See("Bram Oduya")
	firstRun(t, storedBy020+"/sent/house-rules.tentfold").See("“Far Ferry”", "Hull Breach (for Injury)", "Spacewalk")
}

func TestARosetteGroupStoredBy030KeepsItsAttackRequestAndHistory(t *testing.T) {
	u := inFolder(t, storedBy030, "The Lamplighters of Low Harrow")
	u.Click("Play")
	u.See("Ilse Navarro attacks", "Engineering · A Skill")
	u.Click("Characters")
	u.See("Dowsing Rod", "It hums near gold.")
	if bram := named(u, u.rosette().Characters, "Bram Oduya"); bram.Marks.Stress != 1 || len(u.app.home.Collected()) != 1 {
		t.Errorf("Bram has %d Stress, and the collection holds %v", bram.Marks.Stress, u.app.home.Collected())
	}
	u.undoAll()
	if g := u.rosette(); named(u, g.Characters, "Bram Oduya").Marks.Stress != 0 || len(g.Proposals) > 0 {
		t.Errorf("undoing everything leaves %+v", g)
	}
}

// MuPDF typed Falconry over Ilse's first Skill. On Odile's sheet it ticked a third wound, and wrote Soaked 2.
func TestSheetsFilledInUnder030MergeIntoTheirGroups(t *testing.T) {
	merging := func(group, sheet string) *user {
		u := inFolder(t, storedBy030, group)
		u.app.Handle(func() { u.app.groups.Import([]string{storedBy030 + "/sent/" + sheet}) })
		u.Click("Merge")
		return u
	}
	u := merging("The Lamplighters of Low Harrow", "rosette-filled-in.pdf")
	if ilse := named(u, u.rosette().Characters, "Ilse Navarro"); ilse.Skills[0].Name != "Falconry" || ilse.Skills[1].Name != "History" {
		t.Errorf("got %+v", ilse)
	}
	u = merging("The Ebbmarket Lamplighters", "schema-filled-in.pdf")
	conditions := engine.Map(named(u, u.schema().Characters, "Odile Varn").Conditions, schema.Condition.Label)
	if !slices.Contains(conditions, "Hurt 3") || !slices.Contains(conditions, "Soaked 2") {
		t.Errorf("Odile has %q", conditions)
	}
}

func TestASchemaGroupStoredBy030KeepsBothRollsUnderWay(t *testing.T) {
	u := inFolder(t, storedBy030, "The Ebbmarket Lamplighters")
	if table := u.schema().Table; len(table.Roll.Dice.Faces) != 5 || table.Roll.Spent() != 2 || table.OwnRolls[0].Style != schema.Bold {
		t.Errorf("the table is %+v", table)
	}
}

func TestWhat030SentStillOpens(t *testing.T) {
	firstRun(t, storedBy030+"/sent/character.tentfold").See("Ilse Navarro")
	firstRun(t, storedBy030+"/sent/group.tentfold").See("Players' copy of", "Nadir Colley")
}

func named[C campaign.Character[C]](tb testing.TB, characters []C, name string) C {
	tb.Helper()
	i := slices.IndexFunc(characters, func(c C) bool { return c.Who().Name == name })
	if i < 0 {
		tb.Fatalf("nobody is called %s", name)
	}
	return characters[i]
}
