package dialogs

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

const pdfEnding = ".pdf"

func fileName(printable page.Printable, options page.Options) string {
	if options.Secrets {
		// So that it is not handed round by mistake.
		return printable.Name + " with secrets"
	}
	return printable.Name
}

// Printer makes PDFs.
type Printer struct {
	*Files
	// Folder is where Print puts them.
	Folder string
	// OnPrinted hears that sheets have been marked as printed.
	OnPrinted func()
}

// Print opens a PDF in the viewer.
func (p *Printer) Print(printable page.Printable, options page.Options) {
	p.writePDF(printable, options, p.Folder, fileName(printable, options), func(path, warning string) {
		p.Window.Say(page.Join("\n", "Saved as "+path, "Print it from your PDF viewer, at actual size.", warning), p.ShowFolder(filepath.Dir(path)))
		p.view(path)
	})
}

// Export asks where to put a PDF.
func (p *Printer) Export(printable page.Printable, options page.Options) {
	p.askWhere("Export as PDF", fileName(printable, options), pdfEnding, func(folder, name string) {
		p.writePDF(printable, options, folder, name, func(path, warning string) {
			p.Window.Say(page.Join("\n", "Saved as "+path, warning), kit.Action{Label: "Open", Do: func() { p.view(path) }}, p.ShowFolder(folder))
		})
	})
}

func (p *Printer) writePDF(printable page.Printable, options page.Options, folder, name string, written func(path, warning string)) {
	// Fewer than these are done before a dialog could be read.
	const manyParts = 60
	job, finish := context.WithCancel(context.Background())
	var progress func(int)
	var dialog *kit.Progress
	if parts := printable.Parts(); parts >= manyParts {
		dialog = p.Window.ShowProgress("Making the PDF", parts, finish)
		progress = dialog.Reach
	}
	p.Window.Background(func() func() {
		document, err := pdf.Write(job, printable, options, progress)
		var path string
		if err == nil {
			path, err = store.Add(folder, name, pdfEnding, document.Bytes, store.Shared)
		}
		note := func() {}
		if err == nil && printable.Printed != nil {
			note = printable.Printed()
		}
		return func() {
			defer finish()
			if dialog != nil {
				dialog.Close()
			}
			switch {
			case errors.Is(err, context.Canceled):
				p.Window.Say("Cancelled. No PDF was made.")
			case err != nil:
				p.Window.Tell("The PDF could not be made", err.Error(),
					kit.Action{Label: "Close"}, kit.Action{Label: "Try another folder", Do: func() { p.Export(printable, options) }})
			default:
				note()
				p.OnPrinted()
				written(path, document.Warning)
			}
		}
	})
}
