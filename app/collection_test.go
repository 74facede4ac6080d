package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
	"github.com/tentfold/tentfold/engine/rosette"
)

func TestAConflictIsSavedForAnyGroup(t *testing.T) {
	u := firstRun(t)
	u.Click("Try a sample scene", "End Conflict…", "Winner: The PCs", "End the Conflict")
	for _, choice := range []string{"Save the Conflict for any group", "Save the Conflict for any group", "Save only its Adversary"} {
		u.Click("Save or send The Drowned Archive", choice)
	}
	if saved := u.app.home.Collected(); len(saved) != 2 {
		t.Fatalf("the collection holds %v", saved)
	}
	u.app.Handle(u.app.showStart)
	u.Click("Start a group", "Play", "Ready-made and saved…", "The Drowned Archive")
	u.See("Carry the town charter", "The sluice was opened on purpose", "The Night Mail")
	u.Click("Add to this group", "Use a ready-made or saved one…", "The Blaze", "Use this Adversary")
	plan := u.rosette().Table.Plans[0]
	if plan.Name != "The Drowned Archive" || plan.Adversary.Name != "The Blaze" || plan.Stakes[0].Character != "" {
		t.Errorf("the plan is %+v", plan)
	}
	u.Click("All Conflicts", "Ready-made and saved…", "The Flood", "Remove")
	if len(u.app.home.Collected()) != 1 || len(u.app.home.Binned()) != 1 {
		t.Error("the Adversary did not go from the collection to the bin")
	}
}

func TestASentConflictBringsItsHomeMadeEntries(t *testing.T) {
	var rules rosette.Rules
	used, unused := rosette.Homemade("own-1", rosette.PositiveTrait, "Slick", ""),
		rosette.Homemade("own-2", rosette.PositiveTrait, "Dry", "")
	rules.Entries = []rosette.Entry{used, unused}
	plan := rosette.ReadyConflicts()[0].Plan
	plan.Adversary.Traits = []engine.Pick{used.Pick()}
	data, err := file.WriteConflict(rules, plan)
	path := filepath.Join(t.TempDir(), "sent.tentfold")
	if err != nil || os.WriteFile(path, data, 0o600) != nil {
		t.Fatal(err)
	}
	u := firstRun(t)
	u.Click("Start a group")
	for range 2 {
		u.app.Handle(func() { u.app.groups.Open([]string{path}) })
	}
	u.See("Now among the Conflicts", "The Night Mail")
	if g := u.rosette(); len(g.Table.Plans) != 1 || len(g.Rules.Entries) != 1 || g.Rules.Entries[0].Name != "Slick" {
		t.Errorf("the group has %d plans, and the entries %v", len(g.Table.Plans), g.Rules.Entries)
	}
	u.undo()
	if g := u.rosette(); len(g.Table.Plans)+len(g.Rules.Entries) > 0 {
		t.Error("Undo left some of it behind")
	}
}

func TestAPlayedConflictLeavesThePacket(t *testing.T) {
	u := firstRun(t)
	sample, _ := play.Sample()
	inPacket := func() bool {
		return slices.ContainsFunc(rosettegame.Game.Printables(u.rosette()), func(p page.Printable) bool {
			return p.Tonight && strings.Contains(p.Name, sample.Table.Plans[0].Name)
		})
	}
	u.Click("Try a sample scene", "End Conflict…", "Winner: The PCs", "End the Conflict")
	if inPacket() {
		t.Error("it is still in the packet")
	}
	u.Click("Save or send The Drowned Archive", "Mark it as not played yet")
	if !inPacket() {
		t.Error("it did not go back")
	}
}
