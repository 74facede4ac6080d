package rosette

import (
	"cmp"
	"slices"
)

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
