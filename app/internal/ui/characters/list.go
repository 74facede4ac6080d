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
	// Endless is set for a list that the rules give no count, in which Enter after the last item starts another.
	Endless bool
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
	// lead is the field that has no name but the row's, and setLead writes its text in an item.
	lead    *kit.Hooks
	setLead func(*E, string)
}

func (r *ListRow[E]) noteField(name string, field *kit.Hooks, set func(*E, string)) {
	if name == "" {
		r.lead, r.setLead = field, set
	}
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
	notes := bind.Notes(bind.Inside(r.Item, place), strings.TrimSpace(r.name+" "+name), placeholder).Paragraph()
	r.noteField(name, &notes.Hooks, func(item *E, text string) { *place(item) = text })
	return notes
}

// Note returns the field for an item's note. Enter passes it by, on the way to the next item.
func (r *ListRow[E]) Note(place func(*E) *string) *kit.Notes {
	note := r.Paragraph("note", "Note (optional)", place)
	note.PassedByEnter = true
	return note
}

// Entry is [ListRow.Field] for a text that takes more than assigning.
func (r *ListRow[E]) Entry(name, placeholder string, get func(E) string, set func(*E, string)) *kit.Entry {
	text := bind.Through(r.Item, get, func(item E, text string) E {
		set(&item, text)
		return item
	})
	entry := bind.Text(text, strings.TrimSpace(r.name+" "+name), placeholder)
	r.noteField(name, &entry.Hooks, set)
	return entry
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
	if row.lead != nil {
		row.lead.OnLines = func(lines []string) { l.paste(i, lines, row.setLead) }
	}
	if row.lead != nil && l.Endless {
		row.lead.OnEnter = func() bool { return l.addAfter(i) }
	}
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

// addAfter starts another item if row i is the last and is filled in, and reports whether it did.
func (l *List[R, C, E]) addAfter(i int) bool {
	rules, c := l.part.Now()
	items := l.shown(rules, c)
	if i != len(items)-1 || items[i] == l.fresh(rules) {
		return false
	}
	l.part.Edit("Add "+l.Noun, l.changing(i+1, func(*E) {}))
	l.part.Focus(l.rows.Row(i + 1))
	return true
}

// paste puts the first line in row i, and the others in the empty rows after it or in new ones, all as one step.
func (l *List[R, C, E]) paste(i int, lines []string, set func(*E, string)) {
	l.part.Edit("Paste "+engine.Count(len(lines), l.Noun), func(rules R, c C) C {
		row := i
		for _, line := range lines {
			c = l.changing(row, func(item *E) { set(item, line) })(rules, c)
			row += 1 + slices.Index(append(l.shown(rules, c)[row+1:], l.fresh(rules)), l.fresh(rules))
		}
		return c
	})
}
