// Package form reads what people typed into a sheet, as they meant it.
//
// A [Form] sets the fields that came back against those of the same sheet laid out afresh, so only
// what was changed is applied, and all that a sheet does not show stays as it was carried. Each game
// takes the fields that it knows. What is left over, or makes no sense, goes into the notes with a warning.
package form

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Options are those under which a sheet shows all that it carries.
var Options = page.Options{Fillable: true, Secrets: true}

// Form is a sheet's fields as they came back.
type Form struct {
	values map[page.FieldName]string
	tips   map[page.FieldName]string
	// changed has each field that differs from what was sent, and is true once it has been read.
	changed  map[page.FieldName]bool
	kept     []string
	warnings []string
}

// New compares the values that came back with the sheet that was sent.
func New(sent page.Printable, returned map[page.FieldName]string) *Form {
	return Since(sent, nil, returned)
}

// Since is [New] for a sheet that says what its fields first held. That is the start
// for any field that the sheet had when it was made, but would not have today.
func Since(sent page.Printable, first, returned map[page.FieldName]string) *Form {
	f := &Form{values: map[page.FieldName]string{}, tips: map[page.FieldName]string{}, changed: map[page.FieldName]bool{}}
	for name, value := range first {
		f.values[name] = tidy(value)
	}
	for _, p := range sent.Pages(Options) {
		for _, field := range p.Fields() {
			f.values[field.Name], f.tips[field.Name] = tidy(field.Value), field.Tip
		}
	}
	for name, value := range returned {
		if value = tidy(value); value != f.values[name] {
			f.values[name], f.changed[name] = strings.Map(wholeEmoji, value), false
		}
	}
	return f
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func tidy(text string) string { return strings.TrimSpace(lineBreaks.Replace(text)) }

// wholeEmoji undoes Chromium's dropping of an emoji's top bit, which leaves a private-use letter that no font has.
func wholeEmoji(letter rune) rune {
	if letter >= 0xF300 && letter <= 0xF6FF {
		return letter + 0x10000
	}
	return letter
}

// Likeness is the share of all the fields, in a sheet or among some values, that both have.
func Likeness(sheet page.Printable, values map[page.FieldName]string) float64 {
	own, shared := New(sheet, nil).values, 0
	for name := range own {
		if _, ok := values[name]; ok {
			shared++
		}
	}
	return float64(shared) / float64(max(len(own)+len(values)-shared, 1))
}

// Place says where a field is by what can be read there, since a sheet does not number its rows: "over “Knots” (Skill)".
func (f *Form) Place(name page.FieldName) string {
	words := strings.Fields(strings.Replace(string(name), " called ", " ", 1))
	label := engine.Capitalised(short(strings.Join(engine.Where(words, func(word string) bool {
		return strings.Trim(word, "0123456789") != ""
	}), " ")))
	// A field such as "skill 2 spent" stands beside "skill 2".
	for where, field := "over", string(name); field != ""; where, field = "beside", field[:max(strings.LastIndex(field, " "), 0)] {
		_, onSheet := f.tips[page.FieldName(field)]
		if value := f.values[page.FieldName(field)]; onSheet && value != "" && value != page.On {
			return fmt.Sprintf("%s “%s” (%s)", where, page.Body.Shortened(strings.Join(strings.Fields(value), " "), 140), label)
		}
	}
	return "over the space for " + label
}

// Untouched reports whether every field is as it was sent.
func (f *Form) Untouched() bool { return len(f.changed) == 0 }

// Value is what a field now holds, changed or not.
func (f *Form) Value(name page.FieldName) string { return f.values[name] }

// Take reports whether any of the fields has changed. The caller then answers for what they hold.
func (f *Form) Take(names ...page.FieldName) (changed bool) {
	for _, name := range names {
		if _, ok := f.changed[name]; ok {
			f.changed[name], changed = true, true
		}
	}
	return changed
}

// Text sets a text from its field, if that has changed.
func (f *Form) Text(name page.FieldName, text *string) {
	if f.Take(name) {
		*text = f.values[name]
	}
}

// Number sets a number from its field, if that has changed. An emptied field is 0.
func (f *Form) Number(name page.FieldName, number *int) {
	if !f.Take(name) {
		return
	}
	n, ok := ParseNumber(f.values[name])
	if !ok {
		f.Keep(f.tips[name], f.values[name], "is not a whole number")
		return
	}
	*number = n
}

// Ticks sets a count from a run of [page.Ticks], if any of them has changed.
func (f *Form) Ticks(name page.FieldName, count *int) {
	ticked, changed := 0, false
	for i := range f.Rows(name, 0) {
		changed = f.Take(name.Row(i)) || changed
		if f.values[name.Row(i)] != "" {
			ticked++
		}
	}
	if changed {
		*count = ticked
	}
}

// Rows is how many rows of a list to read: those that it has, and the empty ones after them.
func (f *Form) Rows(list page.FieldName, has int) int {
	// No sheet has this many empty rows, so a wild number in a file costs nothing.
	const mostEmpty = 100
	rows := has
	for name := range f.values {
		if rest, ok := strings.CutPrefix(string(name), string(list)+" "); ok {
			number, _, _ := strings.Cut(rest, " ")
			if n, err := strconv.Atoi(number); err == nil && n <= has+mostEmpty {
				rows = max(rows, n)
			}
		}
	}
	return rows
}

// Padded returns a copy of a list with an item for each of its [Form.Rows].
func Padded[E any](f *Form, list page.FieldName, items []E) []E {
	return slices.Concat(items, make([]E, f.Rows(list, len(items))-len(items)))
}

// Trimmed undoes [Padded]: it drops the items that are empty now, unless they were so before.
func Trimmed[E any](items, before []E, empty func(E) bool) (kept []E) {
	for i, item := range items {
		if !empty(item) || i < len(before) && empty(before[i]) {
			kept = append(kept, item)
		}
	}
	return kept
}

// WrittenXP is the wording of the ledger line for a number typed in the XP box.
const WrittenXP = "Written on the sheet"

// Profile applies the fields that every sheet has, but for the notes.
func (f *Form) Profile(profile campaign.Profile) campaign.Profile {
	f.Text(page.NameField, &profile.Name)
	f.Text(page.PlayerField, &profile.Player)
	xp := profile.XP.Unspent()
	f.Number(page.XPField, &xp)
	if change := xp - profile.XP.Unspent(); change != 0 {
		profile.XP = engine.With(profile.XP, campaign.XP{Points: change, For: WrittenXP})
	}
	return profile
}

// Keep saves for the notes a text that has no place in the character; why completes a sentence about it.
func (f *Form) Keep(label, text, why string) {
	f.kept = append(f.kept, label+": "+text)
	f.warnings = append(f.warnings, fmt.Sprintf("%s: “%s” %s, so it is kept in the notes.", label, short(text), why))
}

// Comment keeps what was typed on a page, outside any field.
func (f *Form) Comment(text string) { f.Keep("Typed on the page", tidy(text), "is in no field") }

func short(text string) string { return page.Body.Shortened(text, 200) }

// Notes applies the notes field, and adds all that was kept or never taken. It is the last call on a form but for [Form.Warnings].
func (f *Form) Notes(notes string) string {
	f.Text(page.NotesField, &notes)
	for _, name := range slices.Sorted(maps.Keys(f.changed)) {
		if !f.changed[name] && f.values[name] != "" {
			f.Keep(cmp.Or(f.tips[name], short(string(name))), f.values[name], "has no place in a character")
		}
	}
	if len(f.kept) == 0 {
		return notes
	}
	return engine.Join("\n", append([]string{notes}, f.kept...)...)
}

// Warnings says what went into the notes, and why.
func (f *Form) Warnings() []string { return f.warnings }
