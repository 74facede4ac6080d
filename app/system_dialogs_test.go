package app

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

var errNoDialog = errors.New("the desktop refused")

func (u *user) withDialogs(dialogs desktop.Dialogs) {
	u.dialogs = dialogs
	u.restart()
}

// fakePrinter answers a print dialog with a job, and keeps the pages that it is sent.
type fakePrinter struct {
	job              desktop.PrintJob
	asking, printing error
	pages            []page.Page
}

func (p *fakePrinter) ask(ctx context.Context, _ desktop.PrintRequest) (desktop.PrintJob, error) {
	if ctx.Err() != nil {
		return desktop.PrintJob{}, desktop.ErrCancelled
	}
	p.job.Send = func(_ context.Context, printable page.Printable, options page.Options, _ func(int)) (string, error) {
		p.pages = printable.Pages(options)
		return "", p.printing
	}
	return p.job, p.asking
}

func printingOn(t *testing.T, printer *fakePrinter) *user {
	u := firstRun(t, fixture("rosette"))
	u.withDialogs(desktop.Dialogs{Print: printer.ask})
	u.Click("Print", "Print tonight's packet")
	return u
}

func TestPrintLaysOutForThePrintersPaper(t *testing.T) {
	printer := &fakePrinter{job: desktop.PrintJob{Paper: page.A4}}
	u := printingOn(t, printer)
	u.See("Handed to the system", "laid out for")
	if len(printer.pages) == 0 || printer.pages[0].Height != 841.89 || len(u.viewed) > 0 || len(u.app.settings.Value.Printed) == 0 {
		t.Errorf("%d pages printed, %v opened and %v marked", len(printer.pages), u.viewed, u.app.settings.Value.Printed)
	}
	u.Click("Open PDF")
	if _, text := u.printed(); !strings.Contains(text, "Isolde Prewitt") {
		t.Errorf("the PDF says:\n%s", text)
	}
}

func TestAnUnconfirmedJobCountsAsPrintedAndOffersItsPDF(t *testing.T) {
	u := printingOn(t, &fakePrinter{printing: desktop.ErrUnconfirmed})
	u.See("Handed to the system", "no confirmation")
	u.SeeNo("Cancelled", "could not")
	offers := engine.Where(u.buttons(), func(b *kit.Button) bool { return b.Name() == "Open PDF" })
	if len(offers) != 2 || len(u.app.settings.Value.Printed) == 0 {
		t.Errorf("%d buttons open the PDF, with the preview's, and %v are marked", len(offers), u.app.settings.Value.Printed)
	}
}

func TestAWrongPrintedMarkIsCleared(t *testing.T) {
	u := printingOn(t, &fakePrinter{})
	u.Click("Characters")
	u.Click("Duplicate", "Print", "Print tonight's packet", "Only sheets changed since last printed")
	u.See("0 character sheets and")
	u.Click("2 left out as printed", "Mark Isolde Prewitt as not printed")
	u.See("1 character sheet and")
	u.restart()
	u.Click("Only sheets changed since last printed")
	u.See("1 character sheet and")
	u.Click("Print tonight's packet", "2 left out as printed", "Mark all as not printed")
	u.See("2 character sheets and")
	u.SeeNo("left out")
	if len(u.app.settings.Value.Printed) > 0 {
		t.Errorf("%v are still marked", u.app.settings.Value.Printed)
	}
}

func TestAFillableSheetIsNotMarkedAsPrinted(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Export…", "Fillable")
	u.saveIn()
	if len(u.app.settings.Value.Printed) > 0 {
		t.Errorf("%v are marked", u.app.settings.Value.Printed)
	}
}

func TestPrintingSomePagesMarksNoSheet(t *testing.T) {
	printer := &fakePrinter{job: desktop.PrintJob{Ranges: []desktop.PageRange{{First: 2, Last: 3}}}}
	u := printingOn(t, printer)
	if len(printer.pages) != 2 || len(u.app.settings.Value.Printed) > 0 {
		t.Errorf("%d pages printed, and %v marked", len(printer.pages), u.app.settings.Value.Printed)
	}
}

func TestCancellingThePrintDialogDoesNothing(t *testing.T) {
	printer := &fakePrinter{asking: desktop.ErrCancelled}
	u := printingOn(t, printer)
	u.SeeNo("could not", "Handed", "window that has opened")
	printer.asking = nil
	u.While(func() { u.Click("Print tonight's packet", "Cancel") })
	if printer.pages != nil || len(u.viewed) > 0 || len(u.app.settings.Value.Printed) > 0 {
		t.Errorf("%d pages printed, %v opened and %v marked", len(printer.pages), u.viewed, u.app.settings.Value.Printed)
	}
}

func TestAFailureToPrintLeadsToThePDF(t *testing.T) {
	if u := printingOn(t, &fakePrinter{asking: errNoDialog}); len(u.viewed) != 1 {
		t.Errorf("with no dialog, %v was opened", u.viewed)
	}
	u := printingOn(t, &fakePrinter{printing: errors.New("the printer is on fire")})
	u.See("That could not be printed", "on fire")
	if len(u.app.settings.Value.Printed) > 0 {
		t.Error("the sheets are marked as printed")
	}
	u.Click("Open PDF")
	u.printed()
}

func TestOpenAsksTheSystemAndThenFallsBack(t *testing.T) {
	u := firstRun(t)
	var asked desktop.FileRequest
	answer := desktop.ErrCancelled
	u.withDialogs(desktop.Dialogs{Open: func(_ context.Context, request desktop.FileRequest) ([]string, error) {
		asked = request
		return []string{fixture("rosette")}, answer
	}})
	u.Click("Open a file I was sent")
	if !asked.Many || !slices.Contains(asked.Kind.Endings, ".pdf") || u.HasButton("Cancel") || u.app.shell != nil {
		t.Errorf("after asking for %+v and cancelling:\n%s", asked, u.Text())
	}
	answer = errNoDialog
	u.Click("Open a file I was sent", "Up one folder", "Cancel")
	answer = nil
	u.Click("Open a file I was sent")
	u.See("Isolde Prewitt")
}

func TestTheSystemsSaveDialogNeverReplacesAFile(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	folder := t.TempDir()
	var suggested []string
	u.withDialogs(desktop.Dialogs{Save: func(_ context.Context, request desktop.FileRequest) (string, error) {
		suggested = append(suggested, request.Name)
		return filepath.Join(folder, suggested[0]), nil
	}})
	for range 2 {
		u.app.Handle(func() {
			u.app.files.SaveText("Export", "Recap", kit.Body.Line("About"), func() string { return "ours" })
		})
		u.Click("Save as…")
		write(t, filepath.Join(folder, "Recap.txt"), "theirs")
	}
	u.See("Recap (2).txt", "already had that name is kept")
	if contents(t, filepath.Join(folder, "Recap (2).txt")) != "ours" || !slices.Equal(suggested, []string{"Recap.txt", "Recap (2).txt"}) {
		t.Errorf("it suggested %q", suggested)
	}
}

// ownFolders gives a test an empty Documents and Downloads.
func ownFolders(t *testing.T) {
	own := xdg.UserDirs
	t.Cleanup(func() { xdg.UserDirs = own })
	xdg.UserDirs.Documents, xdg.UserDirs.Download = t.TempDir(), t.TempDir()
}

func TestATypedFolderIsNeverTakenFromTheWorkingOne(t *testing.T) {
	ownFolders(t)
	u := firstRun(t, fixture("rosette"))
	for _, c := range [][2]string{{"Games", filepath.Join(xdg.UserDirs.Documents, "Games")}, {"downloads", xdg.UserDirs.Download}} {
		u.Click("Send")
		u.Fill("Folder", c[0])
		u.Fill("File name", "Friday")
		u.Press(enter)
		u.See("Saved as " + filepath.Join(c[1], "Friday.tentfold"))
	}
	u.Click("Send")
	u.See("Friday.tentfold", "That name is taken")
}

func TestOurBrowserOpensAFileByADoubleClickOrTheStartOfItsName(t *testing.T) {
	ownFolders(t)
	write(t, filepath.Join(xdg.UserDirs.Download, "Isolde.tentfold"), contents(t, fixture("rosette")))
	doubleClick := func(u *user) {
		at := u.Middle(u.Button("Isolde.tentfold")).AbsolutePosition
		u.Quickly(func() {
			u.ClickAt(at)
			u.ClickAt(at)
		})
	}
	for _, open := range []func(*user){doubleClick, func(u *user) { u.browseTo("iso") }} {
		u := firstRun(t)
		u.Click("Open a file I was sent")
		open(u)
		u.See("Isolde Prewitt")
	}
}

func TestOurBrowserHasDownloadsAndListsInNaturalOrder(t *testing.T) {
	ownFolders(t)
	want := []string{"Zoo", "Åsa.tentfold", "bram.PDF", "Sheet 2.pdf", "sheet 10.pdf"}
	if err := os.Mkdir(filepath.Join(xdg.UserDirs.Download, want[0]), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range append([]string{"song.mp3"}, want[1:]...) {
		write(t, filepath.Join(xdg.UserDirs.Download, name), "")
	}
	u := firstRun(t)
	u.Click("Open a file I was sent")
	u.Click("Documents")
	u.See(xdg.UserDirs.Documents)
	u.Click("Downloads")
	u.See(strings.Join(want, "\n"))
	u.SeeNo("song")
}

func TestThePaperIsTheLocalOneUntilAnotherIsChosen(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.paper = page.A4
	u.restart()
	if !u.Button("A4").Selected() {
		t.Error("the preview does not start on A4")
	}
	u.Click("Letter")
	u.restart()
	if !u.Button("Letter").Selected() {
		t.Error("the choice of Letter was forgotten")
	}
}
