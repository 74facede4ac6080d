package rosette

import (
	"slices"
	"strings"
	"sync"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

// Entry is a Trait, Edge, Resource or Setback, printed or home-made.
type Entry struct {
	engine.Entry
	Kind   Kind   `json:"kind" toml:"kind"`
	Family Family `json:"family,omitempty" toml:"family"`
	// Setting is the one that adds the entry; a core entry is in all but those of NotIn.
	Setting Setting   `json:"setting,omitempty" toml:"setting"`
	NotIn   []Setting `json:"not_in,omitempty" toml:"not_in"`
	// Repeatable lets a Trait be taken once for each answer to its first
	// question. Resources and Setbacks can always be held twice.
	Repeatable bool         `json:"repeatable,omitempty" toml:"repeatable"`
	Opposes    []Opposition `json:"opposes,omitempty" toml:"opposes"`
	Effects    []Effect     `json:"effects,omitempty" toml:"effects"`
	// For keeps a home-made entry from the players, or shares it on purpose.
	For Audience `json:"for,omitempty" toml:"-"`
}

// Opposition names a Trait that a drawback works against. Holding both is
// legal, and the drawback wins wherever both apply.
type Opposition struct {
	Trait engine.Key `json:"trait" toml:"trait"`
	// IfSameChoice limits the clash to picks with the same answer, such as one sense.
	IfSameChoice bool `json:"if_same_choice,omitempty" toml:"if_same_choice"`
	// NeedsSameChoice marks answers that state one fact, and so must agree.
	NeedsSameChoice bool `json:"needs_same_choice,omitempty" toml:"needs_same_choice"`
}

// Homemade returns an entry that a player has typed in, which has words but no mechanics yet.
func Homemade(key engine.Key, kind Kind, name, summary string) Entry {
	entry := Entry{Kind: kind}
	entry.Key, entry.Homemade = key, true
	entry.Name, entry.Summary = strings.TrimSpace(name), strings.TrimSpace(summary)
	if kind == UniversalEdge {
		entry.Effects = []Effect{{Kind: GainEdge}}
	}
	return entry
}

// In reports whether a setting uses the entry.
func (e Entry) In(setting Setting) bool {
	return (e.Setting == Core || e.Setting == setting) && !slices.Contains(e.NotIn, setting)
}

// Tag describes the entry by its kind and family: "Positive Trait, Mind".
func (e Entry) Tag() string { return engine.Join(", ", e.Kind.Title(), e.Family.Title()) }

// Racial reports whether the entry is a race, of which a character has one at most.
func (e Entry) Racial() bool { return e.Kind == PositiveTrait && e.Family == RacialFamily }

// Has reports whether the entry has an effect of the given kind.
func (e Entry) Has(kind EffectKind) bool {
	return slices.ContainsFunc(e.Effects, func(effect Effect) bool { return effect.Kind == kind })
}

// printed is the book's catalogue: by kind, and within a kind in book order.
var printed = sync.OnceValue(func() engine.Catalogue[Entry] {
	type file struct {
		Entries []Entry `toml:"entry"`
	}
	var all engine.Catalogue[Entry]
	for _, name := range []string{
		"superlative-traits", "positive-traits", "negative-traits",
		"edges", "resources", "setbacks", "science-fiction", "fantasy",
	} {
		all = append(all, shipped.List[file]("rosette/"+name+".toml")().Entries...)
	}
	kinds := Kinds()
	slices.SortStableFunc(all, func(a, b Entry) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	return slices.Clip(all)
})
