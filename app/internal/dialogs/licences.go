package dialogs

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/assets/licences"
	"github.com/tentfold/tentfold/engine"
)

// longestParagraph keeps under what one text widget will show.
const longestParagraph = 1800

// showLicences lists the works that Tentfold includes, beside the licence of one.
func showLicences(window *kit.Window) {
	all := licences.All()
	shown, name, kind := all, kit.Heading.Wrapped(""), kit.Small.Wrapped("")
	list := kit.NewTitledList(10, func(work licences.Work) (string, string) { return work.Name, work.Kind })
	paragraphs := kit.NewRows(kit.Column().Gap(10), func(int) (fyne.CanvasObject, func(string)) {
		text := kit.Body.Wrapped("")
		return text, text.SetText
	})
	reading := kit.NewScroll(kit.Column(kit.Column(name, kind).Gap(2), paragraphs.Box).Gap(14).Pad(16, 20))
	list.OnChosen = func(i int) {
		work := licences.Work{Name: "Nothing matches", Kind: "Try a shorter search."}
		if i >= 0 {
			work = shown[i]
		}
		list.Set(shown, i)
		name.SetText(work.Name)
		kind.SetText(work.Kind)
		paragraphs.Set(work.Paragraphs(longestParagraph))
		reading.ToTop()
	}
	query := kit.NewEntry("Search", "Search by name or by words in a licence", func(text string) {
		shown = findWorks(all, text)
		list.OnChosen(min(0, len(shown)-1))
	})
	query.Icon = theme.SearchIcon()
	query.OnKey = func(key fyne.KeyName) bool { return reading.Page(key) || list.Step(key) }

	keys := kit.Small.Line("↑ ↓ move   ·   Page Up and Page Down scroll the text   ·   Esc closes")
	dialog := window.Framed(fyne.NewSize(920, 620),
		kit.Column(kit.Title.Line("Third-party licences"), query).Gap(8).Inset(14, 20, 12, 20),
		kit.Panes(kit.Fixed(300, kit.Stack(list).Inset(6, 4, 6, 12)), kit.Grow(kit.Stack(reading).On(kit.Paper))),
		kit.Row(kit.Grow(keys), kit.Plain.Button("Close", window.CloseDialog)).Gap(8).Pad(12, 20),
	)
	dialog.OnKey = func(key fyne.KeyName) { query.OnKey(key) }
	list.OnChosen(0)
}

// findWorks lists the works named for a query, and then those whose licence holds it.
func findWorks(all []licences.Work, query string) []licences.Work {
	query = engine.Fold(query)
	var named, worded []licences.Work
	for _, work := range all {
		if strings.Contains(engine.Fold(work.Name+" "+work.Kind), query) {
			named = append(named, work)
		} else if strings.Contains(engine.Fold(work.Licence), query) {
			worded = append(worded, work)
		}
	}
	return slices.Concat(named, worded)
}
