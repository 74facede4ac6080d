package rosette

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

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
