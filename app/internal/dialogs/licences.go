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

// licenceReader is a list of the works that Tentfold includes, beside the licence of one.
type licenceReader struct {
	all, shown []licences.Work
	list       *kit.List[licences.Work]
	name, kind *kit.Text
	paragraphs *kit.Rows[string]
	reading    *kit.Scroll
}

func showLicences(window *kit.Window) {
	r := &licenceReader{all: licences.All(), name: kit.Heading.Wrapped(""), kind: kit.Small.Wrapped("")}
	r.list = kit.NewTitledList(10, func(work licences.Work) (string, string) { return work.Name, work.Kind })
	r.list.OnChosen = r.choose
	r.paragraphs = kit.NewRows(kit.Column().Gap(10), func(int) (fyne.CanvasObject, func(string)) {
		text := kit.Body.Wrapped("")
		return text, text.SetText
	})
	r.reading = kit.NewScroll(kit.Column(kit.Column(r.name, r.kind).Gap(2), r.paragraphs.Box).Gap(14).Pad(16, 20))
	query := kit.NewEntry("Search", "Search by name or by words in a licence", r.search)
	query.Icon = theme.SearchIcon()
	query.OnKey = r.typedKey

	keys := kit.Small.Line("↑ ↓ move   ·   Page Up and Page Down scroll the text   ·   Esc closes")
	dialog := window.Framed(fyne.NewSize(920, 620),
		kit.Column(kit.Title.Line("Third-party licences"), query).Gap(8).Inset(14, 20, 12, 20),
		kit.Panes(kit.Fixed(300, kit.Stack(r.list).Inset(6, 4, 6, 12)), kit.Grow(kit.Stack(r.reading).On(kit.Paper))),
		kit.Row(kit.Grow(keys), kit.Plain.Button("Close", window.CloseDialog)).Gap(8).Pad(12, 20),
	)
	dialog.OnKey = func(key fyne.KeyName) { r.typedKey(key) }
	r.search("")
}

// search lists the works named for a query, and then those whose licence holds it.
func (r *licenceReader) search(query string) {
	query = engine.Fold(query)
	var named, worded []licences.Work
	for _, work := range r.all {
		if strings.Contains(engine.Fold(work.Name+" "+work.Kind), query) {
			named = append(named, work)
		} else if strings.Contains(engine.Fold(work.Licence), query) {
			worded = append(worded, work)
		}
	}
	r.shown = slices.Concat(named, worded)
	r.choose(0)
}

func (r *licenceReader) choose(i int) {
	work := licences.Work{Name: "Nothing matches", Kind: "Try a shorter search."}
	if len(r.shown) == 0 {
		i = -1
	} else {
		work = r.shown[i]
	}
	r.list.Set(r.shown, i)
	r.name.SetText(work.Name)
	r.kind.SetText(work.Kind)
	r.paragraphs.Set(work.Paragraphs(longestParagraph))
	r.reading.ToTop()
}

func (r *licenceReader) typedKey(key fyne.KeyName) bool {
	return r.reading.Page(key) || r.list.Step(key)
}
