package builder

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// List is a list that the player writes out, such as Skills or gear. It has
// empty rows up to the usual count, so there is always somewhere to type.
type List struct {
	Style
	Rows []Row
	// Open is the first empty row, which may be one past the end. Add adds that one.
	Open int
	Add  func()
	// HasIdea reports whether one of the ideas is in the list, and ToggleIdea puts it in or takes it out.
	HasIdea    func(string) bool
	ToggleIdea func(string)
}

// Style is what does not change about a [List].
type Style struct {
	// Noun names one item: "Skill".
	Noun string
	// Columns is how many rows may stand side by side, and Abreast is set if a row's texts may.
	Columns int
	Abreast bool
	// Endless is set for a list that the rules give no count, in which Enter after the last item starts another.
	Endless bool
	Ideas   []Ideas
}

// Ideas are suggestions of one kind.
type Ideas struct {
	Kind, Explanation string
	List              []string
}

// Row is one item of a [List]. All of a list's rows have the same texts.
type Row struct {
	// Name is its noun and number: "Tie 1".
	Name  string
	Blank bool
	Texts []Text
	// Rating and Quality go with a Note, which has no name in a list without notes.
	Rating  Rating
	Quality Choice
	Note    Text
	// Remove is nil while there is nothing to remove.
	Remove func()
}

// Listing says where a [List] of E is kept in a character.
type Listing[R any, C campaign.Character[C], E comparable] struct {
	Style
	Get func(C) []E
	Set func(*C, []E)
	// Usual is how many rows to show at least, and Fresh is what a new one holds.
	Usual int
	Fresh E
	// Row describes the controls for one item.
	Row func(Item[E]) Row
	// Idea points to where an idea goes in an item.
	Idea func(*E) *string
}

// Item is what a [Row] is described from.
type Item[E any] struct {
	Value E
	// Index is its place, from 0.
	Index int
	Name  string
	// Edit changes it as one step.
	Edit func(label string, change func(*E))

	typeIn func(field string, change func(*E))
	paste  func(lines []string, set func(*E, string))
}

// Text describes a field for a text of the item. It is named after its row: "Tie 1 bond".
func (i Item[E]) Text(name, hint string, place func(*E) *string) Text {
	return i.TextBy(name, hint, *place(&i.Value), func(item *E, text string) { *place(item) = text })
}

// TextBy is [Item.Text] for a text that takes more than assigning.
func (i Item[E]) TextBy(name, hint, value string, set func(*E, string)) Text {
	field := engine.Join(" ", i.Name, name)
	text := Text{Name: field, Hint: hint, Value: value, Set: func(text string) { i.typeIn(field, func(item *E) { set(item, text) }) }}
	if name == "" {
		text.Paste = func(lines []string) { i.paste(lines, set) }
	}
	return text
}

// Note describes the field for the item's note.
func (i Item[E]) Note(place func(*E) *string) Text {
	return i.Text("note", "Note (optional)", place).Shaped(Paragraph)
}

// Plain is the row of an item that is one text.
func (i Item[E]) Plain(hint string, place func(*E) *string) Row {
	return Row{Texts: []Text{i.Text("", hint, place)}}
}

// In describes the list for the character being edited.
func (l Listing[R, C, E]) In(e *Editor[R, C]) List {
	_, c := e.Now()
	items, stored := l.shown(c), len(l.Get(c))
	remove := func(i int, name string) {
		e.Edit("Remove "+name, func(_ R, c C) C {
			l.Set(&c, engine.Without(l.Get(c), i))
			return c
		})
	}
	placeOf := func(idea string) int {
		return slices.IndexFunc(l.Get(c), func(item E) bool { return *l.Idea(&item) == idea })
	}
	list := List{
		Style: l.Style, Open: l.open(c, 0),
		Add:     func() { e.Edit("Add "+l.Noun, l.changing(len(items), func(*E) {})) },
		HasIdea: func(idea string) bool { return placeOf(idea) >= 0 },
		ToggleIdea: func(idea string) {
			if i := placeOf(idea); i >= 0 {
				remove(i, l.Noun)
			} else {
				e.Edit("Add "+l.Noun, l.changing(l.open(c, 0), func(item *E) { *l.Idea(item) = idea }))
			}
		},
	}
	for i, item := range items {
		name := fmt.Sprintf("%s %d", l.Noun, i+1)
		row := l.Row(Item[E]{
			Value: item, Index: i, Name: name,
			Edit:   func(label string, change func(*E)) { e.Edit(label, l.changing(i, change)) },
			typeIn: func(field string, change func(*E)) { e.Type(field, l.changing(i, change)) },
			paste: func(lines []string, set func(*E, string)) {
				e.Edit("Paste "+engine.Count(len(lines), l.Noun), l.pasting(i, lines, set))
			},
		})
		row.Name, row.Blank = name, item == l.Fresh
		if i < stored && (!row.Blank || stored > l.Usual) {
			row.Remove = func() { remove(i, name) }
		}
		list.Rows = append(list.Rows, row)
	}
	return list
}

// shown returns a copy of the list, filled out to the usual count.
func (l Listing[R, C, E]) shown(c C) []E {
	items := l.Get(c)
	return slices.Concat(items, slices.Repeat([]E{l.Fresh}, max(l.Usual-len(items), 0)))
}

// open is the first empty row from a place on, which may be one past the end.
func (l Listing[R, C, E]) open(c C, from int) int {
	return from + slices.Index(append(l.shown(c)[from:], l.Fresh), l.Fresh)
}

// changing returns the edit that changes row i, storing no empty rows after it.
func (l Listing[R, C, E]) changing(i int, change func(*E)) func(R, C) C {
	return func(_ R, c C) C {
		items := append(l.shown(c), l.Fresh)
		change(&items[i])
		l.Set(&c, items[:max(i+1, len(l.Get(c)))])
		return c
	}
}

// pasting puts the first line in row i, and the others in the empty rows after it or in new ones.
func (l Listing[R, C, E]) pasting(i int, lines []string, set func(*E, string)) func(R, C) C {
	return func(rules R, c C) C {
		row := i
		for _, line := range lines {
			c = l.changing(row, func(item *E) { set(item, line) })(rules, c)
			row = l.open(c, row+1)
		}
		return c
	}
}
