package rosette

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Rules are one table's choices and house rules. The zero value is the core book.
type Rules struct {
	Setting Setting `json:"setting"`
	// FreeRace gives everyone one racial Trait besides their positive Traits.
	FreeRace bool `json:"free_race,omitempty"`
	engine.Amendments[Entry]
}

// Allowance is what a new character starts with. Ties and Secrets are minimums.
type Allowance struct {
	AttributePoints                          int
	Superlative, Positive, Negative, Racial  int
	Skills, Quirks, Ties, Secrets, Resources int
}

// Allowance returns the starting counts under these rules.
func (r Rules) Allowance() Allowance {
	allowance := Allowance{
		AttributePoints: 7,
		Superlative:     1, Positive: 3, Negative: 2,
		Skills: 5, Quirks: 3, Ties: 1, Secrets: 1, Resources: 2,
	}
	// With no race on offer, nobody could fill the slot.
	if r.FreeRace && slices.ContainsFunc(r.Catalogue(), func(e Entry) bool { return e.Racial() && r.Offered(e) }) {
		allowance.Racial = 1
	}
	return allowance
}

// Catalogue returns every entry of every setting, as amended, hidden ones
// included. The caller must not change it.
func (r Rules) Catalogue() engine.Catalogue[Entry] {
	return engine.Amendments[Entry]{Entries: engine.Map(r.Entries, completed)}.Over(printed())
}

// completed supplies what a hand-typed entry may leave out.
func completed(entry Entry) Entry {
	if entry.Key == "" {
		entry.Key = engine.Key("homemade:" + engine.Fold(entry.Name))
	}
	_, inBook := printed().Keyed(entry.Key)
	entry.Homemade = entry.Homemade || !inBook
	return entry
}

// Offered reports whether an entry belongs to the table's setting and is not hidden.
func (r Rules) Offered(entry Entry) bool { return entry.In(r.Setting) && !r.Hides(entry.Key) }

// TrimmedFor returns the rules with only the table's own entries that a
// character depends on, as a file holding that one character needs them.
func (r Rules) TrimmedFor(c Character) Rules {
	referee := newReferee(r)
	needed := map[engine.Key]bool{}
	for _, section := range pickSections {
		for _, held := range referee.holdings(c, section) {
			needed[held.Entry.Key] = true
		}
	}
	r.Entries = engine.Where(r.Entries, func(e Entry) bool { return needed[completed(e).Key] })
	left := r.Catalogue()
	r.Hidden = engine.Where(r.Hidden, func(key engine.Key) bool {
		_, ok := left.Keyed(key)
		return ok
	})
	return r
}

// Validate names the first of the table's own entries that is too incomplete to use.
func (r Rules) Validate() error {
	for i, entry := range r.Entries {
		switch {
		case engine.Blank(entry.Name):
			return fmt.Errorf("home-made entry %d has no name", i+1)
		case entry.Kind == "":
			kinds := engine.Map(Kinds(), func(k Kind) string { return string(k) })
			return fmt.Errorf("“%s” has no kind: use %s", entry.Name, engine.Series(kinds, "or"))
		case len(entry.Questions) > 2:
			return fmt.Errorf("“%s” asks %d questions, and two is the most", entry.Name, len(entry.Questions))
		case entry.Has(""):
			return fmt.Errorf("“%s” has an effect with no kind", entry.Name)
		}
	}
	return nil
}
