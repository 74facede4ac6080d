package schema

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var stakesFile = shipped.List[struct {
	Dangers  engine.Catalogue[Stake] `toml:"dangers"`
	Augments engine.Catalogue[Stake] `toml:"augments"`
}]("schema/stakes.toml")

// Stake is a danger or an augment: one cell of the stakes sheet.
type Stake struct {
	engine.Entry
	// Gist is the summary in a few words.
	Gist string `json:"gist,omitempty" toml:"gist"`
	// Face is the die that cancels or buys one copy.
	Face Face `json:"face" toml:"face"`
	// Raises or Lowers is the sort of condition that each copy usually moves a level.
	Raises ConditionSort `json:"raises,omitempty" toml:"raises"`
	Lowers ConditionSort `json:"lowers,omitempty" toml:"lowers"`
	// Condition is the one that it raises when nobody names another.
	Condition string `json:"condition,omitempty" toml:"condition"`
	// Formerly is the name that the book's examples still use.
	Formerly string `json:"formerly,omitempty" toml:"formerly"`
	// Lingers marks a printed danger that leaves something behind in the world, and Spreads the augment that reaches more targets.
	Lingers bool `json:"-" toml:"lingers"`
	Spreads bool `json:"-" toml:"spreads"`
}

// Dangers lists the ten dangers as the stakes sheet does, row by row.
func Dangers() engine.Catalogue[Stake] { return stakesFile().Dangers }

// Augments lists the ten augments as the stakes sheet does, row by row.
func Augments() engine.Catalogue[Stake] { return stakesFile().Augments }

// spareCells is how many stakes of its own a table can add to each half of the sheet: two more rows.
const spareCells = 4

// allStakes is every cell of the sheet, printed or spare. A spare one has a fixed key, so
// that a board or a condition can be read without the rules that give it a meaning.
var allStakes = sync.OnceValue(func() engine.Catalogue[Stake] {
	spare := func(noun string, face Face) (cells []Stake) {
		for n := 1; n <= spareCells; n++ {
			key, name := fmt.Sprintf("own-%s-%d", noun, n), fmt.Sprintf("Own %s %d", noun, n)
			cells = append(cells, Stake{Entry: engine.Entry{Key: engine.Key(key), Name: name, Homemade: true}, Face: face})
		}
		return cells
	}
	return slices.Concat(Dangers(), Augments(), spare("danger", Minus), spare("augment", Plus))
})

// printedStake returns the cell of the printed sheet with a key, a name or an older name. It serves where no house rules are at hand.
func printedStake(word engine.Key) (Stake, bool) {
	if word == "" {
		return Stake{}, false
	}
	return allStakes().Find(engine.Pick{Key: word, Name: string(word)})
}

func (s Stake) lingers() bool {
	cell, _ := allStakes().Keyed(s.Key)
	return cell.Lingers
}

// Danger tells a danger from an augment.
func (s Stake) Danger() bool { return s.Face == Minus }

// StakeSet is some of the cells of the stakes sheet. A file lists them by name.
type StakeSet uint32

func stakeBit(key engine.Key) StakeSet {
	if i := slices.IndexFunc(allStakes(), func(s Stake) bool { return s.Key == key }); i >= 0 {
		return 1 << i
	}
	return 0
}

// Has reports whether a stake is in the set.
func (s StakeSet) Has(key engine.Key) bool { return s&stakeBit(key) != 0 }

// With returns the set with a stake in it, or not.
func (s StakeSet) With(key engine.Key, in bool) StakeSet {
	if in {
		return s | stakeBit(key)
	}
	return s &^ stakeBit(key)
}

// list returns the stakes in the order of the sheet.
func (s StakeSet) list() []Stake {
	return engine.Where(allStakes(), func(stake Stake) bool { return s != 0 && s.Has(stake.Key) })
}

// MarshalJSON writes a list of keys.
func (s StakeSet) MarshalJSON() ([]byte, error) {
	return json.Marshal(engine.Map(s.list(), func(stake Stake) engine.Key { return stake.Key }))
}

// UnmarshalJSON reads a list of keys or names.
func (s *StakeSet) UnmarshalJSON(data []byte) error {
	var words []engine.Key
	if json.Unmarshal(data, &words) != nil {
		return fmt.Errorf("list dangers and augments in [ ], such as [%q]", Dangers()[0].Name)
	}
	*s = 0
	for _, word := range words {
		stake, ok := printedStake(word)
		if !ok {
			return fmt.Errorf("“%.60s” is not a danger or an augment", word)
		}
		*s = s.With(stake.Key, true)
	}
	return nil
}
