package app

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
)

// storedBy020 is a data folder as version 0.2.0 left it, with two files that it sent. Never edit it.
const storedBy020 = "testdata/v1-0.2.0"

// inStoredFolder launches on a copy of that folder, with one of its groups open.
func inStoredFolder(t *testing.T, group string) *user { return inFolder(t, storedBy020, group) }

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

func TestEveryKeyStoredBy020IsKnown(t *testing.T) {
	top, _ := filepath.Glob(storedBy020 + "/*" + store.Ending)
	below, _ := filepath.Glob(storedBy020 + "/*/*" + store.Ending)
	if len(top) != 2 || len(below) != 2 {
		t.Fatalf("the folder holds %v and %v", top, below)
	}
	for _, path := range append(top, below...) {
		if file, _, err := games.List.Open(path); err != nil || len(file.Warnings()) > 0 {
			t.Errorf("%s gives %v", path, err)
		}
	}
}

func TestARosetteGroupStoredBy020KeepsItsConflictsAndHistory(t *testing.T) {
	u := inStoredFolder(t, "The Lamplighters of Low Harrow")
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
	u := inStoredFolder(t, "Schema")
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
