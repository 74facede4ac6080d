package dialogs

import (
	"cmp"
	"context"
	"errors"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

const pdfEnding = ".pdf"

func fileName(printable page.Printable, options page.Options) string {
	name := sayingSecrets(printable.Name, options.Secrets)
	if options.Fillable {
		name += " (fillable)"
	}
	return name
}

// Printer prints, and makes PDFs.
type Printer struct {
	*Files
	// Folder is where OpenPDF puts them.
	Folder string
	// OnPrinted hears that sheets have been marked as printed.
	OnPrinted func()
}

// Print opens the system's print dialog, or where there is none the PDF.
func (p *Printer) Print(printable page.Printable, options page.Options) {
	ask := p.System.Print
	if ask == nil {
		p.openPDF(printable, options, noPrintDialog)
		return
	}
	request := desktop.PrintRequest{Title: store.SafeName(fileName(printable, options)), Paper: options.Paper}
	p.awaitSystem("Print "+kit.Brief(printable.Name), "", func(ctx context.Context, parent desktop.Window) func() {
		request.Parent = parent
		job, err := ask(ctx, request)
		return func() {
			switch {
			case err == nil:
				p.send(job, printable, options)
			case !errors.Is(err, desktop.ErrCancelled):
				p.openPDF(printable, options, noPrintDialog)
			}
		}
	})
}

// send lays the pages out for the paper that is in the printer, so that nothing has to be scaled.
func (p *Printer) send(job desktop.PrintJob, whole page.Printable, options page.Options) {
	// Paper has no fields, but it should show the marks that they would.
	options.Fillable, options.Marks = false, options.Marks || options.Fillable
	relaid := ""
	if job.Paper != "" && job.Paper != cmp.Or(options.Paper, page.Letter) {
		options.Paper, relaid = job.Paper, "It is laid out for the paper that you chose there."
	}
	var warning string
	var unconfirmed bool
	openPDF := kit.Action{Label: "Open PDF", Do: func() { p.OpenPDF(whole, options) }}
	handed := "Handed to the system for printing: " + kit.Brief(whole.Name)
	wanted := job.Wanted(whole)
	p.produce("Printing", wanted, func(ctx context.Context, progress func(int)) (err error) {
		warning, err = job.Send(ctx, wanted, options, progress)
		unconfirmed = errors.Is(err, desktop.ErrUnconfirmed)
		if unconfirmed {
			return nil
		}
		return err
	}, func(err error) {
		switch {
		case errors.Is(err, context.Canceled), errors.Is(err, desktop.ErrCancelled):
			p.Window.Say("Cancelled. No sheet is marked as printed.")
		case err != nil:
			p.Window.Tell("That could not be printed", err.Error(), kit.Action{Label: "Close"}, openPDF)
		case unconfirmed:
			const advice = "It gave no confirmation. If nothing comes out, print the PDF."
			p.Window.Say(engine.Join("\n", handed, advice, relaid, warning), openPDF)
		default:
			p.Window.Say(engine.Join("\n", handed, relaid, warning))
		}
	})
}

const noPrintDialog = "Tentfold cannot reach a printer, so it has opened the PDF. Print it from your viewer, at actual size."

// OpenPDF opens a PDF in the viewer.
func (p *Printer) OpenPDF(printable page.Printable, options page.Options) {
	p.openPDF(printable, options, "Print it from your PDF viewer, at actual size.")
}

func (p *Printer) openPDF(printable page.Printable, options page.Options, advice string) {
	p.writePDF(printable, options, pdfPlace{folder: p.Folder, name: fileName(printable, options)}, func(path, warning string) {
		p.Window.Say(engine.Join("\n", advice, "Saved as "+path, warning), p.ShowFolder(p.Folder))
		p.view(path)
	})
}

func (p *Printer) writePDF(printable page.Printable, options page.Options, place pdfPlace, written func(path, warning string)) {
	if options.Fillable {
		printable.Printed = nil // it is for a screen
	}
	var path, warning string
	p.produce("Making the PDF", printable, func(ctx context.Context, progress func(int)) error {
		document, err := pdf.Write(ctx, printable, options, progress)
		if err != nil {
			return err
		}
		warning = document.Warning
		path, err = place.write(document.Bytes, printable, options)
		return err
	}, func(err error) {
		switch {
		case errors.Is(err, context.Canceled):
			p.Window.Say("Cancelled. No PDF was made.")
		case err != nil:
			p.Window.Tell("The PDF could not be made", err.Error(),
				kit.Action{Label: "Close"}, kit.Action{Label: "Try another folder", Do: func() { p.Export(printable, options) }})
		default:
			if printable.Carries != nil {
				p.OnSent()
			}
			written(path, warning)
		}
	})
}

// produce does work off the UI thread, with a progress bar if it is long, and marks the sheets as printed if it succeeds.
func (p *Printer) produce(title string, printable page.Printable, work func(context.Context, func(done int)) error, ended func(error)) {
	// Fewer than these are done before a dialog could be read.
	const manyParts = 60
	ctx, finish := context.WithCancel(context.Background())
	var progress func(int)
	var dialog *kit.Progress
	if parts := printable.Parts(); parts >= manyParts {
		dialog = p.Window.ShowProgress(title, parts, finish)
		progress = dialog.Reach
	}
	p.Window.Background(func() func() {
		err := work(ctx, progress)
		note := func() {}
		if err == nil && printable.Printed != nil {
			note = printable.Printed()
		}
		return func() {
			defer finish()
			if dialog != nil {
				dialog.Close()
			}
			if err == nil {
				note()
				p.OnPrinted()
			}
			ended(err)
		}
	})
}
