package app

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

func (a *app) print(printable page.Printable, options page.Options) {
	a.writePDF(printable, options, a.home.Prints, fileName(printable, options), func(path, warning string) {
		a.Say(page.Join("\n", "Saved as "+path, "Print it from your PDF viewer, at actual size.", warning), a.showFolder(filepath.Dir(path)))
		a.open(path)
	})
}

func (a *app) export(printable page.Printable, options page.Options) {
	a.askWhere("Export as PDF", fileName(printable, options), pdfEnding, func(folder, name string) {
		a.writePDF(printable, options, folder, name, func(path, warning string) {
			a.Say(page.Join("\n", "Saved as "+path, warning), kit.Action{Label: "Open", Do: func() { a.open(path) }}, a.showFolder(folder))
		})
	})
}

func (a *app) writePDF(printable page.Printable, options page.Options, folder, name string, written func(path, warning string)) {
	// Fewer than these are done before a dialog could be read.
	const manyParts = 60
	job, finish := context.WithCancel(context.Background())
	var progress func(int)
	var dialog *kit.Progress
	if parts := printable.Parts(); parts >= manyParts {
		dialog = a.ShowProgress("Making the PDF", parts, finish)
		progress = dialog.Reach
	}
	a.Background(func() func() {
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
				a.Say("Cancelled. No PDF was made.")
			case err != nil:
				a.Tell("The PDF could not be made", err.Error(),
					kit.Action{Label: "Close"}, kit.Action{Label: "Try another folder", Do: func() { a.export(printable, options) }})
			default:
				note()
				a.refresh()
				written(path, document.Warning)
			}
		}
	})
}
