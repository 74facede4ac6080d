package rosette

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Challenge is an Attack, Contest or Narrated Challenge as far as it has been
// entered. Nothing in it is spent until it is applied.
type Challenge struct {
	Kind ChallengeKind `json:"form,omitempty"`
	// Name is that of the prepared Attack that it started from.
	Name string `json:"name,omitempty"`
	// By is who acts; in a Conflict, whoever has the turn.
	By engine.ID `json:"by,omitempty"`
	// Attribute is "" for the actor's best.
	Attribute Attribute `json:"attribute,omitempty"`
	Targets   []Target  `json:"targets,omitempty"`
	// AtExtras is set when a solo Attack is aimed at nobody but Extras, on whom no Edge is used up.
	AtExtras bool `json:"at_extras,omitempty"`
	// Tiers are the TNs of a Narrated Challenge.
	Tiers   []int    `json:"tiers,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
	// Said is how far an attacker has got who enters their own Attack. It is "" while the Narrator enters it.
	Said Progress `json:"said,omitempty"`
	// Reasked lists the PCs whose answers a change to the Attack has set aside, until they decide again.
	Reasked []engine.ID `json:"reasked,omitempty"`
}

// Progress is a step on an attacker's way through their own Attack.
type Progress string

// The steps. The table hears of an Attack once it is Declared. Settled gives up the chance to make it Sure.
const (
	Forming  Progress = "forming"
	Declared Progress = "declared"
	Settled  Progress = "settled"
)

func (c Challenge) involves(id engine.ID) bool {
	return c.By == id || slices.ContainsFunc(c.Targets, func(target Target) bool { return target.ID == id })
}

// ChallengeKind tells the Attacks from the Challenges that are made outside a Conflict.
type ChallengeKind string

// The kinds. A PlainAttack has one target, or from the Adversary every PC.
const (
	PlainAttack  ChallengeKind = ""
	SplitAttack  ChallengeKind = "split"
	CrisisAttack ChallengeKind = "crisis"
	Contest      ChallengeKind = "contest"
	Narrated     ChallengeKind = "narrated"
)

// Attack reports whether it is a kind of Attack.
func (k ChallengeKind) Attack() bool { return k != Contest && k != Narrated }

// UnmarshalText reads a kind, however it is capitalised.
func (k *ChallengeKind) UnmarshalText(text []byte) error {
	return words.Read(k, text, "a kind of Challenge", SplitAttack, CrisisAttack, Contest, Narrated)
}

// Target is a defender, or the rival in a Contest.
type Target struct {
	ID      engine.ID `json:"id"`
	Defense Defense   `json:"defense,omitempty"`
	// Attribute is the one that a boost doubles, or that a rival competes with; "" leaves it to the rules.
	Attribute Attribute `json:"attribute,omitempty"`
	// Affliction names the one that they would take.
	Affliction string `json:"affliction,omitempty"`
	// Adjust is Stress that the table adds to the result, or takes from it.
	Adjust int `json:"adjust,omitempty"`
	// Decided is set once they have said that their answer is complete.
	Decided bool `json:"decided,omitempty"`
}

// Choice is something that one party brings to a Challenge.
type Choice struct {
	For    engine.ID `json:"for"`
	Slot   Slot      `json:"slot"`
	Source Source    `json:"source"`
}

// Slot is the part that a [Choice] plays. All but Applies take one choice for each party.
type Slot string

// The slots.
const (
	// Bold and Sure are an attacker's paid boost, before or after the defender's.
	Bold Slot = "bold"
	Sure Slot = "sure"
	// Boosts is anyone else's paid boost.
	Boosts Slot = "boost"
	// Always is a boost that costs nothing.
	Always   Slot = "always-boosted"
	WithEdge Slot = "edge"
	Blocks   Slot = "block"
	// Succeeds is an automatic success, which for a defender is a miss.
	Succeeds Slot = "automatic-success"
	// Triggered is the party's own Affliction, which loses them the Challenge.
	Triggered Slot = "triggered"
	// Applies is an effect whose condition the table says is met.
	Applies Slot = "applies"
	// Afflicted takes an Affliction in place of a point of the Attack's Stress.
	Afflicted Slot = "affliction"
	// PaysAffliction does so for the price of a costly Trait.
	PaysAffliction Slot = "pays-affliction"
	// Singled picks a target of a Split Attack as one that the boost reaches.
	Singled Slot = "singled-out"
	// Overruled turns a hit into a miss, or a miss into a hit, as the table's decision.
	Overruled Slot = "overruled"
)
