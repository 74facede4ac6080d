package rosette

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// The range of every Attribute.
const (
	MinAttribute = 1
	MaxAttribute = 5
)

// Attribute is Mind, Body or Charm.
type Attribute string

// The Attributes.
const (
	Mind  Attribute = "mind"
	Body  Attribute = "body"
	Charm Attribute = "charm"
)

// AllAttributes lists the Attributes in book order.
func AllAttributes() []Attribute { return []Attribute{Mind, Body, Charm} }

// Title is the Attribute's name: "Mind".
func (a Attribute) Title() string {
	// Every total is labelled with these, so they are not made afresh.
	switch a {
	case Mind:
		return "Mind"
	case Body:
		return "Body"
	case Charm:
		return "Charm"
	}
	return engine.Capitalised(a)
}

// UnmarshalText reads an Attribute, however it is capitalised.
func (a *Attribute) UnmarshalText(text []byte) error {
	return words.Read(a, text, "an Attribute", AllAttributes()...)
}

// Defense is Vigor, Wits or Nerve.
type Defense string

// The Defenses.
const (
	Vigor Defense = "vigor"
	Wits  Defense = "wits"
	Nerve Defense = "nerve"
)

// AllDefenses lists the Defenses in book order.
func AllDefenses() []Defense { return []Defense{Vigor, Wits, Nerve} }

// Title is the Defense's name: "Vigor".
func (d Defense) Title() string { return engine.Capitalised(d) }

// Attributes returns the two that make up the Defense.
func (d Defense) Attributes() [2]Attribute {
	switch d {
	case Vigor:
		return [2]Attribute{Body, Mind}
	case Wits:
		return [2]Attribute{Mind, Charm}
	case Nerve:
		return [2]Attribute{Charm, Body}
	}
	return [2]Attribute{}
}

// Defenses holds a number for each Defense, such as its Wear.
type Defenses struct {
	Vigor int `json:"vigor,omitempty"`
	Wits  int `json:"wits,omitempty"`
	Nerve int `json:"nerve,omitempty"`
}

// Of returns one Defense's number.
func (d Defenses) Of(which Defense) int {
	switch which {
	case Vigor:
		return d.Vigor
	case Wits:
		return d.Wits
	case Nerve:
		return d.Nerve
	}
	return 0
}

// With returns the numbers with one of them changed.
func (d Defenses) With(which Defense, n int) Defenses {
	switch which {
	case Vigor:
		d.Vigor = n
	case Wits:
		d.Wits = n
	case Nerve:
		d.Nerve = n
	}
	return d
}

// UnmarshalText reads a Defense, however it is capitalised.
func (d *Defense) UnmarshalText(text []byte) error {
	return words.Read(d, text, "a Defense", AllDefenses()...)
}

// Attributes are a character's three scores. A score of 0 has not been chosen yet.
type Attributes struct {
	Mind  int `json:"mind,omitempty"`
	Body  int `json:"body,omitempty"`
	Charm int `json:"charm,omitempty"`
}

// Score returns one Attribute's value.
func (a Attributes) Score(which Attribute) int {
	switch which {
	case Mind:
		return a.Mind
	case Body:
		return a.Body
	case Charm:
		return a.Charm
	}
	return 0
}

// With returns the Attributes with one score changed.
func (a Attributes) With(which Attribute, score int) Attributes {
	switch which {
	case Mind:
		a.Mind = score
	case Body:
		a.Body = score
	case Charm:
		a.Charm = score
	}
	return a
}

// Sum is the number of points spent.
func (a Attributes) Sum() int { return a.Mind + a.Body + a.Charm }

// Defense works out a Defense: its two Attributes less one, and never below 0.
func (a Attributes) Defense(d Defense) engine.Total { return a.defenseTerms(d).AtLeast(0) }

// Boosted works out a Defense with one of its two Attributes doubled.
func (a Attributes) Boosted(d Defense, doubled Attribute) engine.Total {
	return a.defenseTerms(d).Plus("boost", a.Score(doubled)).AtLeast(0)
}

func (a Attributes) defenseTerms(d Defense) engine.Total {
	pair := d.Attributes()
	return engine.Total{{Label: pair[0].Title(), Value: a.Score(pair[0])}, {Label: pair[1].Title(), Value: a.Score(pair[1])}, {Value: -1}}
}
