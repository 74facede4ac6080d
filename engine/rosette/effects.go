package rosette

import (
	"cmp"

	"github.com/tentfold/tentfold/engine/internal/words"
)

// Effect is one thing that an entry does. Kind says which other fields matter.
type Effect struct {
	Kind EffectKind `json:"kind" toml:"kind"`
	// When is a condition for the table to judge, worded to follow "when".
	When string `json:"when,omitempty" toml:"when"`
	// What describes a Story or a Note.
	What string `json:"what,omitempty" toml:"what"`
	// Per allows one use in each span, and Label names that use's box on the sheet.
	Per   Span   `json:"per,omitempty" toml:"per"`
	Label string `json:"label,omitempty" toml:"label"`
	// WithStory makes the effect part of the entry's once-a-session Story, sharing its use.
	WithStory bool `json:"with_story,omitempty" toml:"with_story"`
	// Attribute limits the effect to Challenges of one Attribute: for a block, the attacker's.
	Attribute Attribute `json:"attribute,omitempty" toml:"attribute"`
	// ChosenAttribute takes that Attribute from the answer to the entry's first question.
	ChosenAttribute bool    `json:"chosen_attribute,omitempty" toml:"chosen_attribute"`
	Defense         Defense `json:"defense,omitempty" toml:"defense"`
	// Only limits the effect to those whom the holder has, or lacks, a Tie with.
	Only TieCondition `json:"only,omitempty" toml:"only"`
	// Weapon is the type that an Edge has, or that a block stops.
	Weapon WeaponType `json:"weapon,omitempty" toml:"weapon"`
	// ThroughTrait marks an Edge that is earned with a Trait that has none of its own.
	ThroughTrait bool `json:"through_trait,omitempty" toml:"through_trait"`
	// To is the Attack that GrantEdge helps, and Boosted says that it is boosted too.
	To      Recipient `json:"to,omitempty" toml:"to"`
	Boosted bool      `json:"boosted,omitempty" toml:"boosted"`
	Band    Band      `json:"band,omitempty" toml:"band"`
	// Count is the number for Steps, WideSplit and ExtraTieUses.
	Count int `json:"count,omitempty" toml:"count"`
	// Gain is what GainResource gives.
	Gain Gain `json:"gain,omitzero" toml:"gain"`
}

// EffectKind is a mechanism of the rules that an entry can call on.
type EffectKind string

// The kinds of effect.
const (
	// AlwaysBoost boosts for free and without limit. It is not Bold, and never helps a Defense.
	AlwaysBoost EffectKind = "always-boost"
	// Boost is a counted boost for any Challenge that fits, and can be Bold.
	Boost EffectKind = "boost"
	// BoostDefense is a counted boost of one Defense.
	BoostDefense EffectKind = "boost-defense"
	// NoBoost bars every boost.
	NoBoost EffectKind = "no-boost"
	// AutoSuccess wins a Challenge outright, but only boosts an Attack.
	AutoSuccess EffectKind = "auto-success"
	// GainEdge is an Edge named after the entry, good once a scene.
	GainEdge EffectKind = "edge"
	// EdgeAgainst gives opponents an Edge on the holder, once a scene between them.
	EdgeAgainst EffectKind = "edge-against"
	// GrantEdge gives an Edge to one Attack, hit or miss.
	GrantEdge EffectKind = "grant-edge"
	// BlockEdges stops Edges by Defense, by weapon type or by the table's judgement.
	BlockEdges EffectKind = "block-edges"
	// NoEdge keeps the holder from using some Edges.
	NoEdge EffectKind = "no-edge"
	// OneArmor marks armor of which one kind counts in each Conflict.
	OneArmor EffectKind = "one-armor"
	// NoWear keeps Wear off one Defense.
	NoWear EffectKind = "no-wear"
	// InflictNoWear keeps the holder's misses from leaving Wear.
	InflictNoWear EffectKind = "inflict-no-wear"
	// WearOnAnyMiss gives the holder Wear from misses that were not Bold.
	WearOnAnyMiss EffectKind = "wear-on-any-miss"
	// WideSplit boosts a Split Attack against Count targets, who can take Wear.
	WideSplit EffectKind = "wide-split"
	// ExtraStressBox adds a Stress box and an Affliction slot.
	ExtraStressBox EffectKind = "extra-stress-box"
	// ClearAfflictions removes every Affliction as a Conflict ends.
	ClearAfflictions EffectKind = "clear-afflictions"
	// UseCost charges Stress or an Affliction for each later use in a session
	// of the Trait named in answer to the entry's first question.
	UseCost EffectKind = "use-cost"
	// Turn starts the holder in one Band of the turn order.
	Turn EffectKind = "turn"
	// MoveTurn lets the holder take a new place in the turn order.
	MoveTurn EffectKind = "move-turn"
	// Steps sets how far the holder moves in a turn; the lowest Count wins.
	Steps EffectKind = "steps"
	// FoilFocus adds a Focus for acting as foil, though not to the holder's own foil.
	FoilFocus EffectKind = "foil-focus"
	// ExtraTieUses gives each of the holder's Ties Count uses in all.
	ExtraTieUses EffectKind = "tie-uses"
	// GainResource gives the holder a Resource.
	GainResource EffectKind = "gain-resource"
	// Story is a power that needs no Challenge. An Attack made with it is boosted.
	Story EffectKind = "story"
	// Note is only a reminder.
	Note EffectKind = "note"
)

// EffectKinds lists every kind of effect.
func EffectKinds() []EffectKind {
	return []EffectKind{
		AlwaysBoost, Boost, BoostDefense, NoBoost, AutoSuccess,
		GainEdge, EdgeAgainst, GrantEdge, BlockEdges, NoEdge, OneArmor,
		NoWear, InflictNoWear, WearOnAnyMiss, WideSplit,
		ExtraStressBox, ClearAfflictions, UseCost, Turn, MoveTurn, Steps,
		FoilFocus, ExtraTieUses, GainResource, Story, Note,
	}
}

// UnmarshalText reads a kind of effect, however it is spaced or capitalised.
func (k *EffectKind) UnmarshalText(text []byte) error {
	return words.Read(k, text, "a kind of effect", EffectKinds()...)
}

// As returns the effect as another kind, as often usable as the book has that kind. In particular
// a boost for a Defense works once a scene, since the book advises against one that always does.
func (e Effect) As(kind EffectKind) Effect {
	if kind == e.Kind {
		return e
	}
	switch kind {
	case Boost, BoostDefense, MoveTurn:
		e.Per = cmp.Or(e.Per, Scene)
	case GrantEdge, GainResource, Story:
		e.Per = cmp.Or(e.Per, Session)
	default:
		e.Per, e.Label, e.WithStory = "", "", false
	}
	e.Kind = kind
	return e
}

// unlimitedBenefit reports whether the effect helps its holder and sets no count of its own.
func (e Effect) unlimitedBenefit() bool {
	if e.Per != "" || e.WithStory {
		return false
	}
	switch e.Kind {
	case AlwaysBoost, Boost, BoostDefense, AutoSuccess, GainEdge, GrantEdge, BlockEdges,
		NoWear, WideSplit, ClearAfflictions, MoveTurn, GainResource, Story:
		return true
	case Turn:
		return e.Band == First
	case Steps:
		return e.Count > usualSteps
	default:
		return false
	}
}
