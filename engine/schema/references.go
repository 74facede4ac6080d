package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var referencesFile = shipped.List[struct {
	References engine.Catalogue[Reference] `toml:"references"`
	CraftPairs engine.Catalogue[CraftPair] `toml:"craft_pairs"`
	Tricks     engine.Catalogue[Trick]     `toml:"tricks"`
}]("schema/references.toml")

// References lists the book's stakes references.
func References() engine.Catalogue[Reference] { return referencesFile().References }

// CraftPairs lists the flaws and improvements of crafted items.
func CraftPairs() engine.Catalogue[CraftPair] { return referencesFile().CraftPairs }

// Tricks lists what Advantage can buy in a fight.
func Tricks() engine.Catalogue[Trick] { return referencesFile().Tricks }

// Reference is a ready-made set of stakes for one kind of action.
type Reference struct {
	engine.Entry
	Supplement Supplement       `json:"supplement,omitempty" toml:"supplement"`
	Automatic  []ReferenceStake `json:"automatic,omitempty" toml:"automatic"`
	Dangers    []ReferenceStake `json:"dangers,omitempty" toml:"dangers"`
	Augments   []ReferenceStake `json:"augments,omitempty" toml:"augments"`
	Counters   []Counter        `json:"counters,omitempty" toml:"counters"`
	// Feints lets the guide lay dangers that are secretly empty.
	Feints bool `json:"feints,omitempty" toml:"feints"`
}

// ReferenceStake is a stake as one reference words it.
type ReferenceStake struct {
	// Stake is a danger or augment. An automatic stake that is neither has a Name instead.
	Stake   engine.Key `json:"stake,omitempty" toml:"stake"`
	Name    string     `json:"name,omitempty" toml:"name"`
	Wording string     `json:"wording,omitempty" toml:"wording"`
	// Counter is the one that the stake moves, if any.
	Counter CounterKind `json:"counter,omitempty" toml:"counter"`
}

// Counter is a number that a reference keeps between rolls.
type Counter struct {
	Kind CounterKind `json:"kind,omitempty" toml:"kind"`
	Name string      `json:"name" toml:"name"`
	// Least and Most bound its usual start, where the book gives one.
	Least    int  `json:"least,omitempty" toml:"least"`
	Most     int  `json:"most,omitempty" toml:"most"`
	Optional bool `json:"optional,omitempty" toml:"optional"`
}

// CounterKind says what a counter measures.
type CounterKind string

// The kinds of counter.
const (
	Lead      CounterKind = "lead"
	Countdown CounterKind = "countdown"
	FoeHealth CounterKind = "foe-health"
)

// UnmarshalText reads a counter's kind.
func (k *CounterKind) UnmarshalText(text []byte) error {
	return engine.ReadWord(k, text, "a kind of counter", Lead, Countdown, FoeHealth)
}

// CraftPair is a flaw and the improvement that it blocks while it remains.
type CraftPair struct {
	engine.Entry
	// Reference is the one that offers the pair.
	Reference   engine.Key   `json:"reference,omitempty" toml:"reference"`
	Flaw        CraftFeature `json:"flaw" toml:"flaw"`
	Improvement CraftFeature `json:"improvement" toml:"improvement"`
}

// CraftFeature is one half of a [CraftPair].
type CraftFeature struct {
	Name    string `json:"name" toml:"name"`
	Summary string `json:"summary,omitempty" toml:"summary"`
}

// Trick is a manoeuvre bought as Advantage, one to a roll.
type Trick struct {
	engine.Entry
	// Reference is the one that offers the trick.
	Reference engine.Key   `json:"reference,omitempty" toml:"reference"`
	Levels    []TrickLevel `json:"levels,omitempty" toml:"levels"`
}

// TrickLevel is what a trick does for a number of pluses.
type TrickLevel struct {
	Pluses int    `json:"pluses" toml:"pluses"`
	Result string `json:"result" toml:"result"`
}
