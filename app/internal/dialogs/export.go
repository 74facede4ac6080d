package dialogs

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Export asks where to put a PDF and, for a character sheet, whether it should be fillable.
func (p *Printer) Export(printable page.Printable, options page.Options) {
	title := "Export as PDF"
	var above []fyne.CanvasObject
	switch {
	case options.Fillable:
		title = "Export a fillable sheet"
	case printable.Fillable:
		const about = "A player without Tentfold can fill it in with a browser, and send it back."
		above = append(above, bind.Flag(&options.Fillable, "Fillable", about))
	}
	suggested := fileName(printable, options)
	p.askWhere(title, suggested, pdfEnding, func(folder, name string) {
		if name == store.SafeName(suggested) {
			name = store.SafeName(fileName(printable, options)) // which says whether it is fillable
		}
		p.offerToReplace(printable, options, pdfPlace{folder: folder, name: sayingSecrets(name, options.Secrets)})
	}, above...)
}

// pdfPlace is where a PDF goes: over a file if the user has agreed to that, and otherwise under a name that is free.
type pdfPlace struct{ folder, name, over string }

// write looks at the old file again, since someone may have filled it in while the question was open.
func (place pdfPlace) write(data []byte, printable page.Printable, options page.Options) (path string, err error) {
	if place.over != "" && replaceable(place.over, printable, options) {
		return place.over, store.Replace(place.over, data, store.Shared)
	}
	return store.Add(place.folder, place.name, pdfEnding, data, store.Shared)
}

// replaceable reports whether a file is an earlier PDF of the same thing, which nobody has changed or made read-only.
func replaceable(path string, printable page.Printable, options page.Options) bool {
	const ownerWrites = 0o200
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Mode()&ownerWrites == 0 {
		return false
	}
	old, err := store.Read(path)
	return err == nil && pdf.Untouched(old, printable, options)
}

// offerToReplace exports, after asking whether to replace the last file of that name that could be.
func (p *Printer) offerToReplace(printable page.Printable, options page.Options, place pdfPlace) {
	p.Window.Background(func() func() {
		for _, path := range slices.Backward(store.Namesakes(place.folder, place.name, pdfEnding)) {
			if !replaceable(path, printable, options) {
				continue
			}
			over := pdfPlace{place.folder, place.name, path}
			return func() {
				p.Window.Tell("Replace the earlier PDF?",
					"“"+filepath.Base(path)+"” is an earlier PDF of this. Nobody has changed it.",
					kit.Action{Label: "Cancel"},
					kit.Action{Label: "Keep both", Do: func() { p.export(printable, options, place) }},
					kit.Action{Label: "Replace", Do: func() { p.export(printable, options, over) }})
			}
		}
		return func() { p.export(printable, options, place) }
	})
}

func (p *Printer) export(printable page.Printable, options page.Options, place pdfPlace) {
	p.writePDF(printable, options, place, func(path, warning string) {
		saved, next := savedAs(path, place.name), ""
		if path == place.over {
			saved = "Replaced " + path
		}
		if options.Fillable {
			next = "Send it to the player. When it comes back filled in, import it or drop it on this window."
		}
		open := kit.Action{Label: "Open", Do: func() { p.view(path) }}
		p.Window.Say(engine.Join("\n", saved, next, warning), open, p.ShowFolder(place.folder))
	})
}
