package dialogs

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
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
		var check *kit.Check
		check = kit.NewCheck("Fillable", "A player without Tentfold can fill it in with a browser, and send it back.", func(on bool) {
			options.Fillable = on
			check.SetValue(on)
		})
		above = append(above, check.Button)
	}
	suggested := fileName(printable, options)
	p.askWhere(title, suggested, pdfEnding, func(folder, name string) {
		if name == store.SafeName(suggested) {
			name = store.SafeName(fileName(printable, options)) // which says whether it is fillable
		}
		name = sayingSecrets(name, options.Secrets)
		if options.Fillable {
			printable.Printed = nil // it goes to a player, so the table still lacks it on paper
		}
		p.writePDF(printable, options, folder, name, func(path, warning string) {
			next := ""
			if options.Fillable {
				next = "Send it to the player. When it comes back filled in, import it or drop it on this window."
			}
			open := kit.Action{Label: "Open", Do: func() { p.view(path) }}
			p.Window.Say(engine.Join("\n", savedAs(path, name), next, warning), open, p.ShowFolder(folder))
		})
	}, above...)
}
