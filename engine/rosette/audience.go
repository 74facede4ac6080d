package rosette

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Audience is who may know of a home-made entry. Until it is set, the players may.
type Audience string

// The audiences. ForPlayers is a choice, which [Withholding] leaves alone.
const (
	ForNarrator Audience = "narrator"
	ForPlayers  Audience = "players"
)

// UnmarshalText reads an audience, however it is capitalised.
func (a *Audience) UnmarshalText(text []byte) error {
	return words.Read(a, text, "who an entry is for", ForNarrator, ForPlayers)
}

// Shared returns the rules as players may see them: without the Narrator's own entries, but for any that the holders have.
func (r Rules) Shared(holders ...Character) Rules {
	for _, entry := range r.Entries {
		if entry.For == ForNarrator && !entry.heldByAny(holders) {
			r.Entries = engine.Where(r.Entries, func(e Entry) bool { return completed(e).Key != completed(entry).Key })
			r.Amendments = r.Hiding(completed(entry).Key, false)
		}
	}
	return r
}

// Withholding returns the group with every home-made entry that only the Narrator's side uses marked as the
// Narrator's. The mark is stored, so that deleting a plan does not publish its Adversary's Traits.
func Withholding(g Group) Group {
	// A change to a printed entry is a rule of the table, and a universal Edge is open to every PC.
	undecided := func(e Entry) bool { return e.For == "" && completed(e).Homemade && e.Kind != UniversalEdge }
	if !slices.ContainsFunc(g.Rules.Entries, undecided) {
		return g
	}
	opposition := g.Table.opposition()
	g.Rules.Entries = engine.AllEdited(g.Rules.Entries, func(e *Entry) {
		if undecided(*e) && e.heldByAny(opposition) && !e.heldByAny(g.Characters) {
			e.For = ForNarrator
		}
	})
	return g
}

// opposition lists, as sheets, all that the Narrator has prepared or is playing.
func (t Table) opposition() []Character {
	sheets := engine.Map(t.Plans, Plan.holdings)
	for _, waiting := range engine.With(t.SetAside, WaitingConflict{Conflict: t.Conflict}) {
		sheets = append(sheets, waiting.Conflict.Plan.holdings())
		for _, card := range waiting.Conflict.Order {
			if !card.Role.Player() {
				sheets = append(sheets, card.Own)
			}
		}
	}
	return sheets
}

func (e Entry) heldByAny(holders []Character) bool {
	key, section := completed(e).Key, e.Kind.Section()
	return slices.ContainsFunc(holders, func(c Character) bool {
		return slices.ContainsFunc(c.Picks(section), func(pick engine.Pick) bool {
			return pick.Key == key || pick.Key == "" && e.Called(pick.Name)
		})
	})
}
