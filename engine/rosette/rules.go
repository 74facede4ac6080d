package rosette

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Rules are one table's choices and house rules. The zero value is the core book.
type Rules struct {
	Setting Setting `json:"setting"`
	// FreeRace gives everyone one racial Trait besides their positive Traits.
	FreeRace bool `json:"free_race,omitempty"`
	// HighPowered lets fantasy Traits do once a scene what they would once a session.
	HighPowered bool `json:"high_powered,omitempty"`
	// UnboostedPowers reads Magical Practitioner and Telekinesis as giving only their Edge, and no boost to every Attack.
	UnboostedPowers bool `json:"unboosted_powers,omitempty"`
	// More is added to the book's starting counts, and may be negative.
	More Allowance `json:"more,omitzero"`
	engine.Amendments[Entry]
}

// Allowance is what a new character starts with. Ties and Secrets are minimums.
type Allowance struct {
	AttributePoints int `json:"attribute_points,omitempty"`
	Superlative     int `json:"superlative,omitempty"`
	Positive        int `json:"positive,omitempty"`
	Negative        int `json:"negative,omitempty"`
	Racial          int `json:"-"`
	Skills          int `json:"skills,omitempty"`
	Quirks          int `json:"quirks,omitempty"`
	Ties            int `json:"ties,omitempty"`
	Secrets         int `json:"secrets,omitempty"`
	Resources       int `json:"resources,omitempty"`
}

// mostAllowed keeps a hand-typed count to what a form can show.
const mostAllowed = 20

// Allowance returns the starting counts under these rules.
func (r Rules) Allowance() Allowance {
	count := func(book, more int) int { return min(max(book+more, 0), mostAllowed) }
	more := r.More
	allowance := Allowance{
		AttributePoints: min(max(7+more.AttributePoints, 3*MinAttribute), 3*MaxAttribute),
		Superlative:     count(1, more.Superlative), Positive: count(3, more.Positive), Negative: count(2, more.Negative),
		Skills: count(5, more.Skills), Quirks: count(3, more.Quirks),
		Ties: count(1, more.Ties), Secrets: count(1, more.Secrets), Resources: count(2, more.Resources),
	}
	// With no race on offer, nobody could fill the slot.
	if r.FreeRace && slices.ContainsFunc(r.Catalogue(), func(e Entry) bool { return e.Racial() && r.Offered(e) }) {
		allowance.Racial = 1
	}
	return allowance
}

// Catalogue returns every entry of every setting, as amended, hidden ones
// included. One that the table has not described has its effects for a
// summary. The caller must not change it.
func (r Rules) Catalogue() engine.Catalogue[Entry] {
	all := r.AsWritten()
	if !slices.ContainsFunc(r.Entries, Entry.undescribed) {
		return all
	}
	return engine.AllEdited(all, func(entry *Entry) {
		if entry.undescribed() {
			entry.Summary = entry.effectsInWords(all)
		}
	})
}

// AsWritten is [Rules.Catalogue] with no summary supplied. An editor starts
// from it, since a supplied one would go stale once it was saved.
func (r Rules) AsWritten() engine.Catalogue[Entry] {
	return engine.Amendments[Entry]{Entries: engine.Map(r.Entries, completed)}.Over(r.book().entries)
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

// UniversalEdges lists the Edges that are open to everyone at this table.
func (r Rules) UniversalEdges() engine.Catalogue[Entry] {
	return slices.DeleteFunc(slices.Clone(newReferee(r).lists[SectionEdges]), func(e Entry) bool { return !r.Offered(e) })
}

// NeededBy returns the rules with only the table's own entries that a
// character depends on, as a file holding that one character needs them.
func (r Rules) NeededBy(c Character) Rules {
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
			return fmt.Errorf("“%s” has no kind: use %s", entry.Name, words.Either(Kinds()))
		case len(entry.Questions) > 2:
			return fmt.Errorf("“%s” asks %d questions, and two is the most", entry.Name, len(entry.Questions))
		case entry.Has(""):
			return fmt.Errorf("“%s” has an effect with no kind", entry.Name)
		}
	}
	return nil
}
