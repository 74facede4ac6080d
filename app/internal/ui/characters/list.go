package characters

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// List edits a list that the player writes out, such as Skills or gear. It
// shows empty rows up to the usual count, so there is always somewhere to type.
type List[R any, C campaign.Character[C], E comparable] struct {
	// Noun names one item: "Skill".
	Noun string
	// Columns is how many rows stand side by side; 0 is 1.
	Columns int
	// Get and Set read and replace the list.
	Get func(C) []E
	Set func(*C, []E)
	// Usual is how many rows to show at least.
	Usual func(R) int
	// Fresh, if set, is what a new row holds.
	Fresh func(R) E
	// Row builds the controls for one item.
	Row func(row *ListRow[E]) fyne.CanvasObject
	// Labelled is set when a row starts with labels, which its cross must clear.
	Labelled bool
	// Ideas, if any, can be added with a click; Idea points to where one goes in an item.
	Ideas []Ideas
	Idea  func(*E) *string

	part *ui.Part[R, C]
	rows *kit.Rows[E]
}

// ListRow ties the controls of one row to its item.
type ListRow[E any] struct {
	// Item is what the row's controls are bound to.
	Item bind.Field[E]
	// Index is the row's place, from 0.
	Index int
	name  string
}

// Edit changes the item as one step.
func (r *ListRow[E]) Edit(label string, change func(*E)) {
	item := r.Item.Get()
	change(&item)
	r.Item.Put(label, item)
}

// Field returns a field for a text of the item. It is named after its row: "Tie 1 bond".
func (r *ListRow[E]) Field(name, placeholder string, place func(*E) *string) *kit.Entry {
	return r.Entry(name, placeholder, func(item E) string { return *place(&item) }, func(item *E, text string) { *place(item) = text })
}

// Paragraph is [ListRow.Field] for a text that may need to wrap.
func (r *ListRow[E]) Paragraph(name, placeholder string, place func(*E) *string) *kit.Notes {
	return bind.Notes(bind.Inside(r.Item, place), strings.TrimSpace(r.name+" "+name), placeholder).Paragraph()
}

// Entry is [ListRow.Field] for a text that takes more than assigning.
func (r *ListRow[E]) Entry(name, placeholder string, get func(E) string, set func(*E, string)) *kit.Entry {
	text := bind.Through(r.Item, get, func(item E, text string) E {
		set(&item, text)
		return item
	})
	return bind.Text(text, strings.TrimSpace(r.name+" "+name), placeholder)
}

// Name is the row's noun and number: "Tie 1".
func (r *ListRow[E]) Name() string { return r.name }

// AddTo puts the list in a part of the form.
func (l *List[R, C, E]) AddTo(part *ui.Part[R, C]) {
	l.part = part
	l.rows = kit.NewRows(kit.Grid(max(l.Columns, 1)).Gap(8), l.makeRow)
	part.Watch(func(rules R, c C) { l.rows.Set(l.shown(rules, c)) })
	links := kit.Row(kit.AddLink("Add "+l.Noun, l.add)).Gap(4)
	if len(l.Ideas) > 0 {
		links.Add(kit.Link.Button("Ideas…", l.showIdeas).Called(l.Noun + " ideas"))
	}
	part.Add(kit.Column(l.rows.Box, links).Gap(4))
}

func (l *List[R, C, E]) fresh(rules R) (item E) {
	if l.Fresh != nil {
		item = l.Fresh(rules)
	}
	return item
}

// shown returns a copy of the list, filled out to the usual count.
func (l *List[R, C, E]) shown(rules R, c C) []E {
	items := l.Get(c)
	return slices.Concat(items, slices.Repeat([]E{l.fresh(rules)}, max(l.Usual(rules)-len(items), 0)))
}

// changing returns the edit that changes row i, storing no empty rows after it.
func (l *List[R, C, E]) changing(i int, change func(*E)) func(R, C) C {
	return func(rules R, c C) C {
		items := append(l.shown(rules, c), l.fresh(rules))
		change(&items[i])
		l.Set(&c, items[:max(i+1, len(l.Get(c)))])
		return c
	}
}

func (l *List[R, C, E]) remove(i int, name string) {
	l.part.Edit("Remove "+name, func(_ R, c C) C {
		l.Set(&c, engine.Without(l.Get(c), i))
		return c
	})
}

func (l *List[R, C, E]) makeRow(i int) (fyne.CanvasObject, func(E)) {
	var shown E
	row := &ListRow[E]{Index: i, name: fmt.Sprintf("%s %d", l.Noun, i+1)}
	row.Item = bind.Field[E]{Form: &bind.Form{}, Get: func() E { return shown }, Set: func(step engine.Step, item E) {
		l.part.Character().Set(step, l.changing(i, func(stored *E) { *stored = item })(l.part.Now()))
	}}
	remove := kit.RemoveButton(func() { l.remove(i, row.name) }).Called("Remove " + row.name).SkipTab()
	cross := kit.Column(remove)
	if l.Labelled {
		cross.Inset(20, 0, 0, 0)
	}
	// The cross keeps its room while hidden, so that fields do not jump as typing starts.
	object := kit.Row(kit.Grow(l.Row(row)), kit.Fixed(30, cross)).Gap(2).Start()
	return object, func(item E) {
		rules, c := l.part.Now()
		stored := len(l.Get(c))
		kit.ShowIf(i < stored && (item != l.fresh(rules) || stored > l.Usual(rules)), remove)
		shown = item
		row.Item.Show()
	}
}

// open is the first empty row, which may be one past the end.
func (l *List[R, C, E]) open() int {
	rules, c := l.part.Now()
	return slices.Index(append(l.shown(rules, c), l.fresh(rules)), l.fresh(rules))
}

func (l *List[R, C, E]) add() {
	i := l.open()
	if i == len(l.shown(l.part.Now())) {
		l.part.Edit("Add "+l.Noun, l.changing(i, func(*E) {}))
	}
	l.part.Focus(l.rows.Row(i))
}

// Ideas are suggestions of one kind.
type Ideas struct {
	Kind, Explanation string
	List              []string
}

func (l *List[R, C, E]) showIdeas() {
	body := kit.Column(kit.Small.Wrapped("Click any that you like, and reword them afterwards if you wish.")).Gap(10)
	var form bind.Form
	for _, ideas := range l.Ideas {
		if ideas.Kind != "" {
			body.Add(kit.Column(kit.Strong.Line(ideas.Kind), kit.Small.Wrapped(ideas.Explanation)).Inset(6, 0, 0, 0))
		}
		chips := kit.Flow().Gap(6)
		for _, idea := range ideas.List {
			index := func() int {
				_, c := l.part.Now()
				return slices.IndexFunc(l.Get(c), func(item E) bool { return *l.Idea(&item) == idea })
			}
			chip := kit.Chip.Button(idea, func() {
				if i := index(); i >= 0 {
					l.remove(i, l.Noun)
				} else {
					l.part.Edit("Add "+l.Noun, l.changing(l.open(), func(item *E) { *l.Idea(item) = idea }))
				}
				form.Show()
			}).Within(700)
			form.Watch(func() { chip.SetSelected(index() >= 0) })
			chips.Add(chip)
		}
		body.Add(chips)
	}
	l.part.Ask(l.Noun+" ideas", 780, body, kit.Action{Label: "Done"})
}
