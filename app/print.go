package app

import (
	"net/url"
	"path/filepath"
	"strings"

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
		message := "Opening " + path + " in your PDF viewer. Print it from there, at actual size."
		if err := a.view(fileURL(path)); err != nil {
			message = "Saved as " + path + ", but no PDF viewer could be started. Open it yourself to print it."
		}
		a.Say(page.Join(" ", message, warning), a.showFolder(filepath.Dir(path)))
	})
}

func (a *app) export(printable page.Printable, options page.Options) {
	a.askWhere("Export as PDF", fileName(printable, options), pdfEnding, func(folder, name string) {
		a.writePDF(printable, options, folder, name, func(path, warning string) {
			a.Say(page.Join(" ", "Saved as "+path, warning), kit.Action{Label: "Open", Do: func() { a.open(path) }}, a.showFolder(folder))
		})
	})
}

func (a *app) writePDF(printable page.Printable, options page.Options, folder, name string, written func(path, warning string)) {
	a.Background(func() func() {
		pages := printable.Pages(options)
		data, err := pdf.Write(printable.Name, options.Date, pages)
		var path string
		if err == nil {
			path, err = store.Add(folder, name, pdfEnding, data, store.Shared)
		}
		if err != nil {
			return func() {
				a.Tell("The PDF could not be made", err.Error(),
					kit.Action{Label: "Close"}, kit.Action{Label: "Try another folder", Do: func() { a.export(printable, options) }})
			}
		}
		return func() { written(path, page.Warning(pages)) }
	})
}

func (a *app) showFolder(folder string) kit.Action {
	return kit.Action{Label: "Show folder", Do: func() { a.open(folder) }}
}

func (a *app) open(path string) {
	if err := a.view(fileURL(path)); err != nil {
		a.Say("No program could be started to open " + path)
	}
}

func fileURL(path string) *url.URL {
	// A Windows path starts with its drive, but a URL's with a slash.
	return &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
}
