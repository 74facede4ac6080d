// Package merge joins two copies of a character by change, line by line, for any game.
//
// A game describes its character as [Part]s, each a list of lines. [Stamped] marks a copy that leaves a group with a
// fingerprint of each line. When a copy comes back, [Compare] finds the version that both sides started from, lines each
// side up with it, and lists the [Change]s. [Comparison.Merged] makes one character of them, as chosen.
package merge

import (
	"cmp"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Line is one item of a list, as it is compared and shown.
type Line struct {
	// Text is what people read. An item with none is an empty row.
	Text string
	// Key is what the line is about, and stays while it is edited. Value is all that it says. Both default to Text.
	Key, Value string
	// Wording is the part of Text that someone typed, by which a reworded line is known, or else its name. It defaults to Text too.
	Wording string
	// Vague marks a line whose wording was left out of a sent copy. It is the same as any line with its key.
	Vague bool
}

// Words is the line for something in a player's own words.
func Words(text string) Line { return Line{Text: strings.TrimSpace(text), Key: engine.Fold(text)} }

// Picked is the line for a catalogue entry, which is the same line under whatever name a group gives the entry.
func Picked(pick engine.Pick) Line {
	key := cmp.Or(string(pick.Key), engine.Fold(pick.Name))
	return Line{Text: strings.TrimSpace(pick.Label()), Key: key, Value: Whole([]string{key, pick.Choice, pick.Detail})}
}

// AnswersOf is the [List.Withheld] of a pick.
func AnswersOf(pick *engine.Pick) []*string { return []*string{&pick.Choice, &pick.Detail} }

// Whole is a [Line.Value] that covers every field of an item.
func Whole[V any](item V) string {
	data, _ := json.Marshal(item) // a character is plain data
	return string(data)
}

// List describes a list of items E in a character C.
type List[C, E any] struct {
	// Name heads its lines, and must differ from that of every other part. Fingerprints depend on it.
	Name engine.Section
	// In points to the list in a copy of the character. One that has no single place gives Get and Set instead.
	In   func(*C) *[]E
	Get  func(C) []E
	Set  func(C, []E) C
	Line func(E) Line
	// Reworded is set if a line that stands where another stood is that line in new words.
	Reworded bool
	// Single is set if two lines with one key cannot both stay.
	Single bool
	// Withheld, if set, points to the texts of an item that a sent copy may lack, which are merged apart from the rest of it.
	// They are details that a sheet has no place for or, if Secret is set, an answer that is never shown.
	Withheld func(*E) []*string
	Secret   bool
}

// Part is a [List] or a single value, with its type hidden.
type Part[C any] struct {
	name             string
	reworded, single bool
	// withholds is what a copy must hold for the part to be whole.
	withholds Holding
	// quiet parts are bookkeeping that follows the rest, and are never shown or asked about.
	quiet bool
	lines func(C) []line
	// build sets the part from the items that were chosen.
	build func(into, ours, theirs C, items []item) C
}

// line is a [Line] in its place.
type line struct {
	Line
	at int
	// withheld is the item's [List.Withheld] texts as one.
	withheld string
	print    fingerprint
	// taken is set if the latest file to be merged had this line too.
	taken bool
	// unshared is set on a line that the file's vague ones cannot stand for.
	unshared bool
}

// place is where an item stands in one side's list.
type place struct {
	theirs bool
	at     int
}

// item is one that stays, and the one whose withheld texts go with it.
type item struct{ own, withheld place }

// Part hides the list's type.
func (l List[C, E]) Part() Part[C] {
	if l.In != nil {
		l.Get = func(c C) []E { return *l.In(&c) }
		l.Set = func(c C, list []E) C {
			*l.In(&c) = list
			return c
		}
	}
	part := Part[C]{name: string(l.Name), reworded: l.Reworded, single: l.Single, lines: l.lines, build: l.build}
	switch {
	case l.Secret:
		part.withholds = Secrets
	case l.Withheld != nil:
		part.withholds = Details
	}
	return part
}

func (l List[C, E]) lines(c C) (lines []line) {
	for i, e := range l.Get(c) {
		found := line{Line: l.Line(e), at: i}
		text := found.Text
		if l.Withheld != nil {
			for _, withheld := range l.Withheld(&e) {
				found.withheld, *withheld = engine.Join("; ", found.withheld, strings.TrimSpace(*withheld)), ""
			}
			found.Line = l.Line(e)
		}
		bare := cmp.Or(found.Text, text)
		found.Key, found.Value, found.Wording = cmp.Or(found.Key, bare), cmp.Or(found.Value, bare), cmp.Or(found.Wording, bare)
		found.Text = text
		lines = append(lines, found)
	}
	return lines
}

func (l List[C, E]) build(into, ours, theirs C, items []item) C {
	here, there := l.Get(ours), l.Get(theirs)
	at := func(p place) E {
		if p.theirs {
			return there[p.at]
		}
		return here[p.at]
	}
	return l.Set(into, engine.Map(items, func(chosen item) E {
		e, source := at(chosen.own), at(chosen.withheld)
		if l.Withheld != nil {
			for i, text := range l.Withheld(&source) {
				*l.Withheld(&e)[i] = *text
			}
		}
		return e
	}))
}

// Value is a part that is one field. At its zero value it has no line.
func Value[C, V any](name engine.Section, in func(*C) *V, text func(V) string) Part[C] {
	return listOfOne(name, in, text).Part()
}

// Pick is a [Value] that is a pick, whose answers are not on a sheet.
func Pick[C any](name engine.Section, in func(*C) *engine.Pick) Part[C] {
	list := listOfOne(name, in, engine.Pick.Label)
	list.Withheld = AnswersOf
	return list.Part()
}

func listOfOne[C, V any](name engine.Section, in func(*C) *V, text func(V) string) List[C, V] {
	return List[C, V]{
		Name: name, Single: true,
		Get: func(c C) []V {
			if reflect.ValueOf(in(&c)).Elem().IsZero() {
				return nil
			}
			return []V{*in(&c)}
		},
		Set: func(c C, list []V) C {
			var value V
			if len(list) > 0 {
				value = list[len(list)-1]
			}
			*in(&c) = value
			return c
		},
		Line: func(value V) Line { return Line{Text: text(value), Key: string(name), Value: Whole(value)} },
	}
}

// Text is a [Value] that is a text.
func Text[C any](name engine.Section, in func(*C) *string) Part[C] {
	return Value(name, in, strings.TrimSpace)
}

// Number is a [Value] that is a number.
func Number[C any](name engine.Section, in func(*C) *int) Part[C] { return Value(name, in, Whole) }

// Flag is a [Value] that says one thing while it is set.
func Flag[C any](name engine.Section, in func(*C) *bool, says string) Part[C] {
	return Value(name, in, func(bool) string { return says })
}

// Quiet is a [Value] that only the program reads. If both sides have changed it, the group's stands.
func Quiet[C, V any](name engine.Section, in func(*C) *V) Part[C] {
	part := Value(name, in, Whole)
	part.quiet = true
	return part
}

// Paragraphs is a part that is a long text, each line of which is merged by itself.
func Paragraphs[C any](name engine.Section, in func(*C) *string) Part[C] {
	return List[C, string]{
		Name: name, Reworded: true, Line: Words,
		Get: func(c C) (paragraphs []string) {
			// Empty lines go with the text below them.
			text, start, end := *in(&c), 0, 0
			for line := range strings.Lines(text) {
				if end += len(line); !engine.Blank(line) && strings.HasSuffix(line, "\n") {
					paragraphs, start = append(paragraphs, text[start:end-1]), end
				}
			}
			if text == "" {
				return nil
			}
			return append(paragraphs, text[start:])
		},
		Set: func(c C, paragraphs []string) C {
			*in(&c) = strings.Join(paragraphs, "\n")
			return c
		},
	}.Part()
}
