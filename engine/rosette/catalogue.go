package rosette

import (
	"slices"
	"strings"
	"sync"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Entry is a Trait, Edge, Resource or Setback, printed or home-made.
type Entry struct {
	engine.Entry
	Kind   Kind   `json:"kind" toml:"kind"`
	Family Family `json:"family,omitempty" toml:"family"`
	// Setting is the one that adds the entry; a core entry is in all but those of NotIn.
	Setting Setting   `json:"setting,omitempty" toml:"setting"`
	NotIn   []Setting `json:"not_in,omitempty" toml:"not_in"`
	// Repeatable lets a Trait be taken once for each answer to its first
	// question. Resources and Setbacks can always be held twice.
	Repeatable bool         `json:"repeatable,omitempty" toml:"repeatable"`
	Opposes    []Opposition `json:"opposes,omitempty" toml:"opposes"`
	Effects    []Effect     `json:"effects,omitempty" toml:"effects"`
}

// Opposition names a Trait that a drawback works against. Holding both is
// legal, and the drawback wins wherever both apply.
type Opposition struct {
	Trait engine.Key `json:"trait" toml:"trait"`
	// IfSameChoice limits the clash to picks with the same answer, such as one sense.
	IfSameChoice bool `json:"if_same_choice,omitempty" toml:"if_same_choice"`
	// NeedsSameChoice marks answers that state one fact, and so must agree.
	NeedsSameChoice bool `json:"needs_same_choice,omitempty" toml:"needs_same_choice"`
}

// Homemade returns an entry that a player has typed in, which has words but no mechanics yet.
func Homemade(key engine.Key, kind Kind, name, summary string) Entry {
	entry := Entry{Kind: kind}
	entry.Key, entry.Homemade = key, true
	entry.Name, entry.Summary = strings.TrimSpace(name), strings.TrimSpace(summary)
	if kind == UniversalEdge {
		entry.Effects = []Effect{{Kind: GainEdge}}
	}
	return entry
}

// In reports whether a setting uses the entry.
func (e Entry) In(setting Setting) bool {
	return (e.Setting == Core || e.Setting == setting) && !slices.Contains(e.NotIn, setting)
}

// Racial reports whether the entry is a race, of which a character has one at most.
func (e Entry) Racial() bool { return e.Kind == PositiveTrait && e.Family == RacialFamily }

// Has reports whether the entry has an effect of the given kind.
func (e Entry) Has(kind EffectKind) bool {
	return slices.ContainsFunc(e.Effects, func(effect Effect) bool { return effect.Kind == kind })
}

// Kind is the list of the book that an entry belongs to.
type Kind string

// The kinds of entry.
const (
	SuperlativeTrait Kind = "superlative"
	PositiveTrait    Kind = "positive"
	NegativeTrait    Kind = "negative"
	UniversalEdge    Kind = "edge"
	CommonResource   Kind = "common-resource"
	RareResource     Kind = "rare-resource"
	CommonSetback    Kind = "common-setback"
	RareSetback      Kind = "rare-setback"
)

var kindFacts = map[Kind]struct {
	noun    string
	section engine.Section
}{
	SuperlativeTrait: {"superlative Trait", SectionTraits},
	PositiveTrait:    {"positive Trait", SectionTraits},
	NegativeTrait:    {"negative Trait", SectionTraits},
	UniversalEdge:    {"Edge", SectionEdges},
	CommonResource:   {"Common Resource", SectionResources},
	RareResource:     {"Rare Resource", SectionResources},
	CommonSetback:    {"Common Setback", SectionSetbacks},
	RareSetback:      {"Rare Setback", SectionSetbacks},
}

// Kinds lists the kinds of entry, Traits first.
func Kinds() []Kind {
	return []Kind{
		SuperlativeTrait, PositiveTrait, NegativeTrait, UniversalEdge,
		CommonResource, RareResource, CommonSetback, RareSetback,
	}
}

// Noun is the kind within a sentence: "positive Trait".
func (k Kind) Noun() string { return kindFacts[k].noun }

// Title is the kind as a label: "Positive Trait".
func (k Kind) Title() string { return engine.Capitalised(k.Noun()) }

// Section is the part of the sheet that holds entries of this kind.
func (k Kind) Section() engine.Section { return kindFacts[k].section }

// Rare reports whether the kind's Edges come with a free boost.
func (k Kind) Rare() bool { return k == RareResource || k == RareSetback }

// UnmarshalText reads a kind, however it is spaced or capitalised.
func (k *Kind) UnmarshalText(text []byte) error {
	return words.Read(k, text, "a kind of entry", Kinds()...)
}

// Family is a heading within a kind. An entry may have none.
type Family string

// The families.
const (
	MindFamily        Family = "mind"
	BodyFamily        Family = "body"
	CharmFamily       Family = "charm"
	TalentFamily      Family = "talent"
	SocialFamily      Family = "social"
	DisabilityFamily  Family = "disability"
	PersonalityFamily Family = "personality"
	RacialFamily      Family = "racial"
	WeaponFamily      Family = "weapon"
	ArmorFamily       Family = "armor"
)

// Title is the family as a label, or "" for none.
func (f Family) Title() string { return engine.Capitalised(f) }

// UnmarshalText reads a family, however it is spaced or capitalised.
func (f *Family) UnmarshalText(text []byte) error {
	return words.Read(f, text, "a family of entries",
		MindFamily, BodyFamily, CharmFamily, TalentFamily, SocialFamily,
		DisabilityFamily, PersonalityFamily, RacialFamily, WeaponFamily, ArmorFamily)
}

// printed is the book's catalogue: by kind, and within a kind in book order.
var printed = sync.OnceValue(func() engine.Catalogue[Entry] {
	type file struct {
		Entries []Entry `toml:"entry"`
	}
	var all engine.Catalogue[Entry]
	for _, name := range []string{
		"superlative-traits", "positive-traits", "negative-traits",
		"edges", "resources", "setbacks", "science-fiction", "fantasy",
	} {
		all = append(all, shipped.List[file]("rosette/"+name+".toml")().Entries...)
	}
	kinds := Kinds()
	slices.SortStableFunc(all, func(a, b Entry) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	return slices.Clip(all)
})
