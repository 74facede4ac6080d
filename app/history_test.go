package app

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func TestUndoAndHistoryOutlastARestart(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Fill("Name", "First Name")
	u.Click("Duplicate")
	u.Fill("Name", "Second")
	u.restart()
	u.undo()
	u.See("First Name (copy)")
	u.restart()
	u.redo()
	u.See("Second")

	u.Shortcut(kit.Command(fyne.KeyH))
	u.See("History of Rosette Diceless", "Fri 14 Mar 2031", "This is the group as it is now.")
	u.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown)
	u.See("1 character: Isolde Prewitt")
	if all := u.rosette().Characters; len(all) != 2 {
		t.Fatalf("looking left %d characters", len(all))
	}
	u.Click("Go back to this")
	if all := u.rosette().Characters; len(all) != 1 || all[0].Name != "Isolde Prewitt" {
		t.Errorf("going back gave %+v", all)
	}
	u.undo()
	u.See("First Name", "Second")

	u.menu("Backups of this group…")
	u.See("After: Duplicate First Name")
}

func TestAChangeMadeWhileClosedCanBeUndone(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	path := u.groupPath()
	u.quit()
	write(t, path, strings.Replace(contents(t, path), "Isolde Prewitt", "Edited By Hand", 1))
	u.launch()
	u.See("Edited By Hand", "changed elsewhere")
	u.undo()
	u.See("Isolde Prewitt")
}

func TestTheWindowTellsWhatAnotherProgramLeftInTheFile(t *testing.T) {
	for text, said := range map[string]string{
		`"tentfold": 999,`:                      "is now from a newer Tentfold",
		`"tentfold": 1, "backstory": "Herons",`: `"backstory" is not a key`,
	} {
		u := firstRun(t, fixture("rosette"))
		u.rosette()
		theirs := strings.Replace(contents(t, u.groupPath()), `"tentfold": 1,`, text, 1)
		write(t, u.groupPath(), theirs)
		for range 3 {
			u.app.lookAtFile()
			u.Settle()
		}
		u.Click("Details")
		u.See(said)
		if u.app.library.Flush() != nil || contents(t, u.groupPath()) != theirs {
			t.Errorf("with %s, the file was rewritten", text)
		}
	}
}
