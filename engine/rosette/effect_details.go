package rosette

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Span is a stretch of play after which a limited use returns.
type Span string

// The spans.
const (
	Scene   Span = "scene"
	Session Span = "session"
)

// UnmarshalText reads a span, however it is capitalised.
func (s *Span) UnmarshalText(text []byte) error {
	return words.Read(s, text, "a span of play", Scene, Session)
}

// TieCondition says whether an effect needs a Tie with the other party, or the lack of one.
type TieCondition string

// The conditions on Ties.
const (
	Tied   TieCondition = "tied"
	Untied TieCondition = "untied"
)

// UnmarshalText reads a condition on Ties, however it is capitalised.
func (t *TieCondition) UnmarshalText(text []byte) error {
	return words.Read(t, text, "a condition on Ties", Tied, Untied)
}

// WeaponType pairs a weapon with the armor that it has no Edge against.
type WeaponType string

// The types of weapon.
const (
	Kinetic WeaponType = "kinetic"
	Energy  WeaponType = "energy"
	Exotic  WeaponType = "exotic"
)

// UnmarshalText reads a type of weapon, however it is capitalised.
func (w *WeaponType) UnmarshalText(text []byte) error {
	return words.Read(w, text, "a type of weapon", Kinetic, Energy, Exotic)
}

// Recipient is the Attack that a granted Edge goes to.
type Recipient string

// The Attacks that an Edge can be granted to.
const (
	ThisAttack              Recipient = "this-attack"
	NextAttackOnThatPerson  Recipient = "next-attack-on-that-person"
	NextAttackOfSelfAndTies Recipient = "next-attack-of-self-and-ties"
)

// UnmarshalText reads a recipient, however it is spaced or capitalised.
func (r *Recipient) UnmarshalText(text []byte) error {
	return words.Read(r, text, "an Attack to grant an Edge to", ThisAttack, NextAttackOnThatPerson, NextAttackOfSelfAndTies)
}

// Band is an end of the turn order.
type Band string

// The bands.
const (
	First Band = "first"
	Last  Band = "last"
)

// UnmarshalText reads a band, however it is capitalised.
func (b *Band) UnmarshalText(text []byte) error {
	return words.Read(b, text, "an end of the turn order", First, Last)
}

// Gain describes the Resource that a Trait provides.
type Gain struct {
	// Rare makes it a Rare Resource rather than a Common one.
	Rare bool `json:"rare,omitempty" toml:"rare"`
	// Item is one that comes with the Trait and is replaced when lost. Without it, the player picks.
	Item engine.Key `json:"item,omitempty" toml:"item"`
	// Hold is how many can be kept at once, or 0 for any number.
	Hold int `json:"hold,omitempty" toml:"hold"`
	// Lasts is when it vanishes, if it does.
	Lasts Span `json:"lasts,omitempty" toml:"lasts"`
}
