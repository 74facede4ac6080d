package play_test

import (
	"encoding/json"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// The tab's size on a laptop, and there with text at 120%.
var laptop, largeText = fyne.NewSize(1280, 635), fyne.NewSize(1066, 521)

var longNames = strings.NewReplacer(
	"Ilse Navarro", "Ilse Navarro-Featherstonehaugh", "Bram Oduya", "Bram the Drowned of Low Harrow",
	"Nadir Colley", "Nadir Bartholomew Colley", "Tamsin Orlo", "Tamsin Wilhelmina Orlovskaya", "Juniper Rao", "Juniper Anantharaman-Rao",
)

// sampleOfFive is the sample scene with its absentee brought in, and its PCs renamed.
func sampleOfFive(t *testing.T, names *strings.Replacer) (renamed rosette.Group) {
	data, err := json.Marshal(must(t)(scene.Join(must(t)(play.Sample()), "juniper", 0)))
	if err == nil {
		err = json.Unmarshal([]byte(names.Replace(string(data))), &renamed)
	}
	return must(t)(renamed, err)
}

// readsAfter clicks each button in turn, and finds no wording cut short.
func (o operator) readsAfter(names ...string) {
	o.Helper()
	for _, name := range names {
		o.Click(name)
		o.SeeNothingCut("after " + name)
	}
}

func (o operator) top(name string) float32 {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(o.Button(name)).Y
}

func TestNoWordingIsCut(t *testing.T) {
	for size, names := range map[fyne.Size]*strings.Replacer{laptop: strings.NewReplacer(), largeText: longNames} {
		o := open(t, sampleOfFive(t, names))
		o.Window.Resize(size)
		for _, name := range []string{
			"Keep 12", "Notes", "Notes", "Aim at Wits", "Bold", "Edge", "The Flood takes an Affliction", "Apply", "Split", "Pass turn",
			"Pass turn", "The sluice groans", "Shelves come down", "Bold", "Nadir Colley doubles Mind", "Nadir Colley takes an Affliction",
			"Ilse Navarro boosts with", "Cartography", "Bram Oduya blocks", "Something else", "Tamsin Orlo boosts with", "Acrobatics",
			"Apply", "Ilse Navarro Vigor", "Bold", "Apply", "Ilse Navarro", "+ Secret", "Cancel", "+ Affliction", "Cancel", "Done",
			"Expert or Extras", "Eel", "Change its numbers…", "Done", "Place", "After Bram Oduya", "Cancel", "Add a PC", "Cancel",
			"My sheet", "Whose sheet", "Tamsin Orlo", "I attack", "Tamsin Orlo bold: Stealth", "I hit", "I defend", "have an Edge",
			"Take an Affliction", "It hit me", "Board", "Set aside", "Resume The Drowned Archive", "End Conflict…",
			"Change the stakes…", "Done", "Winner: The PCs", "End the Conflict", "Contest", "Challenge", "Cancel", "Refresh…", "Cancel",
			"End scene…", "Cancel", "Ready-made and saved…", "Cancel", "Edit The Drowned Archive", "Who can hit whom…", "Close",
			"Add a side", "Add someone with a paper sheet", "PC against PC, with no Adversary", "All Conflicts",
		} {
			o.readsAfter(names.Replace(name))
		}
	}
}

func TestEveryReadyConflictReadsWithLargeText(t *testing.T) {
	for _, ready := range rosette.ReadyConflicts() {
		g := party()
		g.Rules.Setting, g.Table.Plans = ready.Setting, nil
		g, id := scene.Adopting(g, g.Rules, ready.Plan, "ready")
		plan, _ := scene.Plan(g, id)
		o := open(t, must(t)(scene.GiveTurn(must(t)(scene.Start(g, plan, inOrder)), flood)))
		o.Window.Resize(largeText)
		o.Settle()
		for _, attack := range ready.Adversary.Attacks {
			if o.top(attack.Name)+o.Button(attack.Name).Size().Height > o.top("No boost") {
				t.Errorf("%q is not within the At row", attack.Name)
			}
		}
		o.readsAfter(ready.Adversary.Attacks[0].Name, "Expert or Extras", ready.Helpers[0].Name, "Bring in", "Apply", "Aim at Wits",
			"Set aside")
	}
}

func TestWhatTheBoostRowHasNoRoomForIsUnderMore(t *testing.T) {
	o := open(t, must(t)(play.Sample()))
	o.Window.Resize(largeText)
	o.Click("Aim at Wits", "Ilse Navarro bold: more", "Deductive Mind: Clue (once a session)", "Apply")
	equal(t, "spent", o.spent("ilse"), []string{"Prior Research", "Deductive Mind"})
}

func TestADefendersDrawbackIsAMarkOnTheirRow(t *testing.T) {
	o := open(t, must(t)(scene.GiveTurn(sampleOfFive(t, strings.NewReplacer()), flood)))
	o.Window.Resize(largeText)
	o.readsAfter("Shelves come down", "Bold", "Nadir Colley doubles Body", "Nadir Colley's drawbacks")
	o.See("Not So Coordinated: No boost when")
}
