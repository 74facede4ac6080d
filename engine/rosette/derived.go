package rosette

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

const (
	usualStressBoxes = 3
	usualSteps       = 5
	// mostTieUses keeps a home-made number to what a sheet can draw.
	mostTieUses = 9
)

// effectsOf yields each effect of one kind with the pick that has it.
func effectsOf(all []Held, kind EffectKind) iter.Seq2[Held, Effect] {
	return func(yield func(Held, Effect) bool) {
		for _, held := range all {
			for _, effect := range held.Entry.Effects {
				if effect.Kind == kind && !yield(held, effect) {
					return
				}
			}
		}
	}
}

// counted adds one to a base for each effect of a kind.
func counted(base int, all []Held, kind EffectKind) engine.Total {
	total := engine.Total{{Value: base}}
	for held := range effectsOf(all, kind) {
		total = total.Plus(held.Name, 1)
	}
	return total
}

func tieUses(all []Held) engine.Total {
	total := engine.Total{{Value: 1}}
	for held, effect := range effectsOf(all, ExtraTieUses) {
		uses := min(max(effect.Count, total.Sum()), mostTieUses)
		total = total.Plus(held.Name, uses-total.Sum())
	}
	return total
}

func steps(all []Held) int {
	var set []int
	for _, effect := range effectsOf(all, Steps) {
		set = append(set, max(effect.Count, 0))
	}
	if len(set) == 0 {
		return usualSteps
	}
	return slices.Min(set)
}

// Use is one thing that an entry allows once in a span: a box on the sheet.
type Use struct {
	// Label is a word or two: "Clue", "Boost Wits", "Edge".
	Label string
	Per   Span
	// Edge marks the use of an Edge, which [Sheet.Edges] lists too unless it is a Setback's.
	Edge bool
	// Effect is the place among the entry's effects of the one that is used.
	Effect int
}

// Uses lists the entry's limited uses.
func (e Entry) Uses() []Use {
	var uses []Use
	for i, effect := range e.Effects {
		use := Use{Label: cmp.Or(effect.Label, effect.plainLabel()), Per: effect.Per, Effect: i}
		if effect.Kind == GainEdge || effect.Kind == EdgeAgainst {
			// However many ways there are to earn it, an entry has one Edge.
			if slices.ContainsFunc(uses, func(u Use) bool { return u.Edge }) {
				continue
			}
			use.Edge, use.Per = true, cmp.Or(effect.Per, Scene)
		}
		if use.Per != "" && !effect.WithStory {
			uses = append(uses, use)
		}
	}
	return uses
}

func (e Effect) plainLabel() string {
	switch e.Kind {
	case GainEdge, EdgeAgainst, GrantEdge:
		return "Edge"
	case Boost:
		return "Boost"
	case BoostDefense:
		return "Boost " + cmp.Or(e.Defense.Title(), "a Defense")
	case MoveTurn:
		return "Move turn"
	case GainResource:
		return "Resource"
	default:
		return "Use"
	}
}

// ReadyEdge is an Edge that a character can use once a scene.
type ReadyEdge struct {
	Key  engine.Key
	Name string
	// From is the kind of entry behind it. A Rare Resource's Edge also boosts.
	From Kind
	// Attribute is the only one that it works with, if there is one.
	Attribute Attribute
	// When is its condition, worded to follow "when", or "".
	When string
}

// readyEdges lists the Edges of the given picks. Two of one Resource share an Edge.
func readyEdges(all []Held) []ReadyEdge {
	var edges []ReadyEdge
	for _, held := range all {
		edge := ReadyEdge{Key: held.Key, Name: held.Name, From: held.Entry.Kind}
		if i := slices.IndexFunc(held.Entry.Effects, func(e Effect) bool { return e.Kind == GainEdge }); i >= 0 {
			edge.Attribute, edge.When = held.Entry.Effects[i].Attribute, held.Entry.Effects[i].When
		} else if held.Entry.Kind != UniversalEdge {
			continue
		}
		if !slices.Contains(edges, edge) {
			edges = append(edges, edge)
		}
	}
	return edges
}
