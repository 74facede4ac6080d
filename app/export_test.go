package app

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/desktop"
)

const offerToReplace = "Replace the earlier PDF?"

func TestExportOffersToReplaceOnlyItsOwnUntouchedPDF(t *testing.T) {
	u, folder := firstRun(t, fixture("schema")), t.TempDir()
	first, second := filepath.Join(folder, "Wren Halloway.pdf"), filepath.Join(folder, "Wren Halloway (2).pdf")
	export := func(player string) {
		t.Helper()
		u.app.Handle(u.app.DismissMessage)
		u.Fill("Player", player)
		u.Click("Export…")
		u.Fill("Folder", folder)
		u.Click("Save")
	}
	holds := func(path, player string) {
		t.Helper()
		if !strings.Contains(pdfText(t, path), player) {
			t.Errorf("%s is not the sheet of %s", path, player)
		}
	}
	export("Player One")
	export("Player Two")
	u.See(offerToReplace)
	u.Click("Cancel")
	holds(first, "Player One")
	export("Player Two")
	u.Click("Replace")
	u.See("Replaced " + first)
	holds(first, "Player Two")

	// Someone saves it from a viewer while the question is open.
	export("Player Three")
	write(t, first, contents(t, first)+"\n")
	u.Click("Replace")
	holds(first, "Player Two")
	holds(second, "Player Three")

	export("Player Four")
	u.See("“Wren Halloway (2).pdf”")
	u.Click("Keep both")
	holds(second, "Player Three")
	holds(filepath.Join(folder, "Wren Halloway (3).pdf"), "Player Four")
}

func TestExportThroughTheSystemsDialogReplacesOnlyTheSameThing(t *testing.T) {
	u, folder := firstRun(t, fixture("schema")), t.TempDir()
	u.app.files.SetLastFolder(folder)
	chosen := ""
	u.withDialogs(desktop.Dialogs{Save: func(_ context.Context, request desktop.FileRequest) (string, error) {
		if chosen != "" {
			return chosen, nil
		}
		return filepath.Join(request.Folder, request.Name), nil
	}})
	u.Click("Print", "Stakes sheet", "Export…", "A4", "Export…", "Replace")
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}
	chosen = filepath.Join(folder, "Stakes sheet.pdf")
	u.Click("Table handout", "Export…")
	u.SeeNo(offerToReplace)
	u.See("Stakes sheet (2).pdf")
}

func TestAPacketThatLacksSomethingNeverReplacesTheWholeOne(t *testing.T) {
	u, folder := firstRun(t, fixture("rosette")), t.TempDir()
	u.app.files.SetLastFolder(folder)
	u.withDialogs(desktop.Dialogs{Save: func(_ context.Context, request desktop.FileRequest) (string, error) {
		return filepath.Join(request.Folder, request.Name), nil
	}})
	u.Click("Print", "Export…", "Export…", "Replace")
	u.Click("Only sheets changed since last printed", "Export…")
	u.SeeNo(offerToReplace)
	u.See("packet (changed sheets).pdf")
	u.Click("Only sheets changed since last printed", "Include Table handout", "Export…")
	u.SeeNo(offerToReplace)
	u.See("packet (2).pdf")
}
