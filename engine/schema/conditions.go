package schema

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Condition is a passing state or a piece of gear.
type Condition struct {
	Name string `json:"name,omitempty"`
	// Rating runs from 1 to 3, or is 0 for unrated. For gear it is scale, not quality.
	Rating  int     `json:"rating,omitempty"`
	Gear    bool    `json:"gear,omitempty"`
	Quality Quality `json:"quality,omitempty"`
	Note    string  `json:"note,omitempty"`
	// Trouble is what goes wrong while it is rated 3.
	Trouble string `json:"trouble,omitempty"`
	// Penalty is how many dice it takes from every roll of its bearer.
	Penalty int `json:"penalty,omitempty"`
	// Spendable lets a level pay in place of a point of luck.
	Spendable bool `json:"spendable,omitempty"`
	// Stakes come onto the board whenever it is called.
	Stakes StakeSet `json:"stakes,omitempty"`
	// Hinders is the danger that it adds when it gets in the way; blank is the general one.
	Hinders engine.Key    `json:"hinders,omitempty"`
	Sort    ConditionSort `json:"sort,omitempty"`

	// Stage keeps it in a [Cluster] under any name. Without one, its name decides.
	Stage engine.Key `json:"stage,omitempty"`
	// Weeks have counted toward fading since it last rose or faded.
	Weeks int `json:"weeks,omitempty"`
	// Repeats counts the incidents behind it after the first, and Mended
	// those that an invocation has already answered.
	Repeats int `json:"repeats,omitempty"`
	Mended  int `json:"mended,omitempty"`
}

// Label is the name with any rating: "Hurt 2".
func (c Condition) Label() string {
	if c.Rating == 0 {
		return c.Name
	}
	return fmt.Sprintf("%s %d", c.Name, c.Rating)
}

// carried is the stakes that calling it brings, with the risk that shoddy gear breaks.
func (c Condition) carried() StakeSet {
	carried := c.Stakes
	for _, danger := range Dangers() {
		if c.Quality == Shoddy && danger.Lowers == SortResource {
			carried = carried.With(danger.Key, true)
		}
	}
	return carried
}

// NewGear makes an item of hand-held scale: rated 1, or unrated under Well-Equipped.
func NewGear(r Rules, name string) Condition {
	if r.UnratedGear() {
		return Condition{Name: name, Gear: true}
	}
	return Condition{Name: name, Gear: true, Rating: 1}
}

// Gear returns the character's named items.
func (c Character) Gear() []Condition {
	return engine.Where(c.Conditions, func(item Condition) bool { return item.Gear && !engine.Blank(item.Name) })
}

// PersonalConditions returns the character's named conditions other than gear.
func (c Character) PersonalConditions() []Condition {
	return engine.Where(c.Conditions, func(item Condition) bool { return !item.Gear && !engine.Blank(item.Name) })
}

// Quality says how well an item is made. It never changes the rating.
type Quality string

// The qualities. Shoddy gear may break as an added danger; fine gear can
// impress, or lose its quality in place of being damaged.
const (
	Ordinary Quality = ""
	Shoddy   Quality = "shoddy"
	Fine     Quality = "fine"
)

// Qualities lists the qualities, the usual one first.
func Qualities() []Quality { return []Quality{Ordinary, Shoddy, Fine} }

// Title is the quality as a label: "Fine".
func (q Quality) Title() string { return cmp.Or(engine.Capitalised(q), "Ordinary") }

// UnmarshalText reads a quality's name.
func (q *Quality) UnmarshalText(text []byte) error {
	const spelledOut Quality = "ordinary"
	err := words.Read(q, text, "a quality", spelledOut, Shoddy, Fine)
	if *q == spelledOut {
		*q = Ordinary
	}
	return err
}

// ConditionSort is a family of conditions that a stake or an invocation moves.
type ConditionSort string

// The sorts of condition.
const (
	SortDamage    ConditionSort = "damage"
	SortFatigue   ConditionSort = "fatigue"
	SortHindrance ConditionSort = "hindrance"
	SortChange    ConditionSort = "change"
	SortResource  ConditionSort = "resource" // gear, or anything else that can be used up
	SortHelp      ConditionSort = "help"
	SortProgress  ConditionSort = "progress"
	SortTarget    ConditionSort = "target" // any condition put on someone else
	SortScandal   ConditionSort = "scandal"
	SortSlander   ConditionSort = "slander"
)

// UnmarshalText reads a sort's name.
func (s *ConditionSort) UnmarshalText(text []byte) error {
	return words.Read(s, text, "a sort of condition", SortDamage, SortFatigue, SortHindrance, SortChange,
		SortResource, SortHelp, SortProgress, SortTarget, SortScandal, SortSlander)
}
