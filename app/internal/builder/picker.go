package builder

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/engine"
)

// Picker is a choice from a catalogue.
type Picker struct {
	// Noun is what is being chosen: "Trait".
	Noun, Title string
	// Kind is the filter to start on; "" shows all.
	Kind   engine.Key
	Offers func() []Offer
	// Progress returns the counters to show. While more is set the picker stays
	// open after a pick, on the kind that next names.
	Progress func() (counters string, more bool, next engine.Key)
	// Invent takes an entry of the player's own, or says why it cannot.
	Invent func(OwnEntry) error
	// Effects are what such an entry can be given to do in play, if anything.
	Effects []Effect
	// Terms are explained under any summary that uses them.
	Terms engine.Glossary
	// Everyday is further words that the search finds entries by.
	Everyday engine.Everyday
	// NewKinds lets a home-made entry name a kind that is not listed, under this label.
	NewKinds string
	// KindNoun is what a kind is called, if not "Kind".
	KindNoun string
}

func (p Picker) searchable(o Offer) engine.Searchable {
	examples := engine.Map(o.Entry.Questions, func(q engine.Question) string { return strings.Join(q.Examples, " ") })
	return engine.Searchable{
		Name: o.Entry.Name, Phrases: slices.Concat(o.Entry.Aliases, p.Everyday.For(o.Entry)),
		Summary: o.Entry.Summary, Text: strings.Join(append(examples, o.Tag), " "),
	}
}

// Find returns the offers of the picker's kind that fit a query, the best first. partial is set if none has all of its words.
func (p Picker) Find(all []Offer, query string) (shown []Offer, partial bool) {
	suggested := func(o Offer) bool { return o.Suggested }
	offers := slices.Concat(engine.Where(all, suggested), slices.DeleteFunc(slices.Clone(all), suggested))
	found, partial := engine.Search(offers, query, p.searchable)
	if len(found) == 0 {
		found, partial = search.Misspelt(offers, query, func(o Offer) string { return o.Entry.Name }), false
	}
	shown = engine.Where(found, func(o Offer) bool { return p.Kind == "" || o.Kind.Key == p.Kind || o.Entry.Called(query) })
	// A search that finds nothing of this kind should not hide what it found of another.
	if len(shown) == 0 {
		shown = found
	}
	return shown, partial
}

// Kind is one of a picker's filters. The zero Kind is all of them.
type Kind struct {
	Key   engine.Key
	Label string
}

// Kinds lists those that some offers fall under, in order of first appearance.
func Kinds(offers []Offer) (kinds []Kind) {
	for _, offer := range offers {
		if !slices.ContainsFunc(kinds, func(k Kind) bool { return k.Key == offer.Kind.Key }) {
			kinds = append(kinds, offer.Kind)
		}
	}
	return kinds
}

// Offer is a catalogue entry as a [Picker] shows it.
type Offer struct {
	Entry engine.Entry
	// Kind is the filter that it falls under, and Tag describes it: "Positive Trait, Mind".
	Kind Kind
	Tag  string
	// Price, if set, stands in the list in place of Kind.
	Price string
	// Note is a further line under the summary.
	Note string
	// Gives, if set, says what taking it would bring. It is asked only of the entry being read.
	Gives func() string
	// Named, if set, is what a pick of it is called, where that is not the entry's name.
	Named func(engine.Pick) string
	// Suggested entries lead the list.
	Suggested bool
	// Refusal says why taking it would break a rule. It can still be taken.
	Refusal error
	// Clash warns that it works against something already held.
	Clash string
	// Taken marks an entry that the character has, and may be able to take again.
	Taken bool
	Take  func(engine.Pick)
	// Drop, if set, takes one that is Taken off the character.
	Drop func()
}

// NameOf is what a pick of the entry is called.
func (o Offer) NameOf(pick engine.Pick) string {
	if o.Named != nil && !engine.Blank(pick.Choice) {
		return o.Named(pick)
	}
	return o.Entry.Name
}

// Has reports whether any of the picks is of an entry.
func Has(picks []engine.Pick, entry engine.Entry) bool {
	return slices.ContainsFunc(picks, func(pick engine.Pick) bool { return pick.Key == entry.Key })
}

// PickFor is the pick to start from. Someone who searched for "axe" and found (Weapon) has already answered it.
func (o Offer) PickFor(query string) engine.Pick {
	if questions := o.Entry.Questions; len(questions) > 0 {
		examples := slices.Concat(questions[0].Options, questions[0].Examples)
		if i := slices.IndexFunc(examples, func(example string) bool { return engine.SameName(example, query) }); i >= 0 {
			return o.Entry.Pick(examples[i])
		}
	}
	return o.Entry.Pick()
}

// Remarks is the note, with what taking the entry would give.
func (o Offer) Remarks() string {
	if o.Gives != nil && !o.Taken && o.Refusal == nil {
		return engine.Join(" ", o.Note, o.Gives())
	}
	return o.Note
}

// OwnEntry is an entry that the player has made up.
type OwnEntry struct {
	Name, Summary string
	// Kind has no key if the player has named a new one.
	Kind Kind
	// Like, if set, is a listed entry whose mechanics this one starts from.
	Like    engine.Key
	Effects []ChosenEffect
}

// Effect is something that a home-made entry can do in play, in plain words.
type Effect struct {
	Label string
	// Example is set if the player has to complete the label, and suggests how.
	Example string
}

// ChosenEffect is an [Effect] that the player has added.
type ChosenEffect struct {
	// Index is its place in [Picker.Effects].
	Index int
	Words string
}

// Offered finds the offer of an entry.
func Offered(offers []Offer, key engine.Key) (Offer, bool) {
	return engine.First(offers, func(o Offer) bool { return o.Entry.Key == key })
}

// NextKind is the kind to go on with after a pick. Someone reading down a list stays in it while it has anything to take.
func NextKind(offers []Offer, present, next engine.Key) engine.Key {
	if slices.ContainsFunc(offers, func(o Offer) bool { return o.Kind.Key == present && o.Refusal == nil }) {
		return present
	}
	return next
}
