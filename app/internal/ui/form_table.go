package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Table edits a list that the player writes out, such as Skills or gear. It
// shows empty rows up to the usual count, so there is always somewhere to type.
type Table[R any, C campaign.Character[C], E comparable] struct {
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
	Row func(row *TableRow[E]) fyne.CanvasObject
	// Labelled is set when a row starts with labels, which its cross must clear.
	Labelled bool
	// Ideas, if any, can be added with a click; Idea points to where one goes in an item.
	Ideas []Ideas
	Idea  func(*E) *string

	part *Part[R, C]
	rows *kit.Rows[E]
}

// TableRow ties the controls of one row to its item.
type TableRow[E any] struct {
	// Index is the row's place, from 0.
	Index    int
	name     string
	watchers []func(E)
	typed    func(field string, change func(*E))
	// Edit changes the item as one step.
	Edit func(label string, change func(*E))
}

// Watch has show called with the item whenever the character changes.
func (r *TableRow[E]) Watch(show func(E)) { r.watchers = append(r.watchers, show) }

// Field returns a field for a text of the item. It is named after its row: "Tie 1 bond".
func (r *TableRow[E]) Field(name, placeholder string, place func(*E) *string) *kit.Entry {
	return r.Entry(name, placeholder, func(item E) string { return *place(&item) }, func(item *E, text string) { *place(item) = text })
}

// Entry is [TableRow.Field] for a text that takes more than assigning.
func (r *TableRow[E]) Entry(name, placeholder string, get func(E) string, set func(*E, string)) *kit.Entry {
	if name != "" {
		name = " " + name
	}
	entry := kit.NewEntry(r.name+name, placeholder, func(text string) {
		r.typed(r.name+name, func(item *E) { set(item, text) })
	})
	r.Watch(func(item E) { entry.SetValue(get(item)) })
	return entry
}

// Name is the row's noun and number: "Tie 1".
func (r *TableRow[E]) Name() string { return r.name }

// AddTo puts the table in a part of the form.
func (t *Table[R, C, E]) AddTo(part *Part[R, C]) {
	t.part = part
	t.rows = kit.NewRows(kit.Grid(max(t.Columns, 1)).Gap(8), t.makeRow)
	part.Watch(func(rules R, c C) { t.rows.Set(t.shown(rules, c)) })
	links := kit.Row(AddLink("Add "+t.Noun, t.add)).Gap(4)
	if len(t.Ideas) > 0 {
		links.Add(kit.Link.Button("Ideas…", t.showIdeas).Called(t.Noun + " ideas"))
	}
	part.Add(kit.Column(t.rows.Box, links).Gap(4))
}

func (t *Table[R, C, E]) fresh(rules R) (item E) {
	if t.Fresh != nil {
		item = t.Fresh(rules)
	}
	return item
}

// shown returns a copy of the list, filled out to the usual count.
func (t *Table[R, C, E]) shown(rules R, c C) []E {
	items := t.Get(c)
	return slices.Concat(items, slices.Repeat([]E{t.fresh(rules)}, max(t.Usual(rules)-len(items), 0)))
}

// changing returns the edit that changes row i, storing no empty rows after it.
func (t *Table[R, C, E]) changing(i int, change func(*E)) func(R, C) C {
	return func(rules R, c C) C {
		items := append(t.shown(rules, c), t.fresh(rules))
		change(&items[i])
		t.Set(&c, items[:max(i+1, len(t.Get(c)))])
		return c
	}
}

func (t *Table[R, C, E]) remove(i int, name string) {
	t.part.Edit("Remove "+name, func(_ R, c C) C {
		t.Set(&c, engine.Without(t.Get(c), i))
		return c
	})
}

func (t *Table[R, C, E]) makeRow(i int) (fyne.CanvasObject, func(E)) {
	row := &TableRow[E]{
		Index: i, name: fmt.Sprintf("%s %d", t.Noun, i+1),
		typed: func(field string, change func(*E)) { t.part.Type(field, t.changing(i, change)) },
		Edit:  func(label string, change func(*E)) { t.part.Edit(label, t.changing(i, change)) },
	}
	remove := RemoveButton(func() { t.remove(i, row.name) }).Called("Remove " + row.name).SkipTab()
	cross := kit.Column(remove)
	if t.Labelled {
		cross.Inset(20, 0, 0, 0)
	}
	// The cross keeps its room while hidden, so that fields do not jump as typing starts.
	object := kit.Row(kit.Grow(t.Row(row)), kit.Fixed(30, cross)).Gap(2).Start()
	return object, func(item E) {
		rules, c := t.part.Now()
		stored := len(t.Get(c))
		kit.ShowIf(i < stored && (item != t.fresh(rules) || stored > t.Usual(rules)), remove)
		for _, watch := range row.watchers {
			watch(item)
		}
	}
}

// open is the first empty row, which may be one past the end.
func (t *Table[R, C, E]) open() int {
	rules, c := t.part.Now()
	return slices.Index(append(t.shown(rules, c), t.fresh(rules)), t.fresh(rules))
}

func (t *Table[R, C, E]) add() {
	i := t.open()
	if i == len(t.shown(t.part.Now())) {
		t.part.Edit("Add "+t.Noun, t.changing(i, func(*E) {}))
	}
	t.part.Focus(t.rows.Row(i))
}

// Ideas are suggestions of one kind.
type Ideas struct {
	Kind, Explanation string
	List              []string
}

func (t *Table[R, C, E]) showIdeas() {
	body := kit.Column(kit.Small.Wrapped("Click any that you like, and reword them afterwards if you wish.")).Gap(10)
	var refresh []func()
	for _, ideas := range t.Ideas {
		if ideas.Kind != "" {
			body.Add(kit.Column(kit.Strong.Line(ideas.Kind), kit.Small.Wrapped(ideas.Explanation)).Inset(6, 0, 0, 0))
		}
		chips := kit.Flow().Gap(6)
		for _, idea := range ideas.List {
			held := func() int {
				_, c := t.part.Now()
				return slices.IndexFunc(t.Get(c), func(item E) bool { return *t.Idea(&item) == idea })
			}
			chip := kit.Chip.Button(idea, func() {
				if i := held(); i >= 0 {
					t.remove(i, t.Noun)
				} else {
					t.part.Edit("Add "+t.Noun, t.changing(t.open(), func(item *E) { *t.Idea(item) = idea }))
				}
				runAll(refresh)
			}).Within(700)
			refresh = append(refresh, func() { chip.SetSelected(held() >= 0) })
			chips.Add(chip)
		}
		body.Add(chips)
	}
	runAll(refresh)
	t.part.Ask(t.Noun+" ideas", 780, body, kit.Action{Label: "Done"})
}

func runAll(acts []func()) {
	for _, act := range acts {
		act()
	}
}
