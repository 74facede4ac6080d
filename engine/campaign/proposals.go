package campaign

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Proposal is what a player asks the guide to allow: a bent rule, a pick against the rules, or a home-made entry.
type Proposal struct {
	Character engine.ID `json:"character"`
	// Words say what is asked: "take Flight", with Why it needs asking.
	Words string `json:"words"`
	Why   string `json:"why,omitempty"`
	// Rule is set for a rule to bend.
	Rule engine.Rule `json:"rule,omitempty"`
	// From names the list that Pick is to be taken from. A pick with no key is home-made, and has a Kind and a Summary.
	From    string      `json:"from,omitempty"`
	Pick    engine.Pick `json:"pick,omitzero"`
	Kind    engine.Pick `json:"kind,omitzero"`
	Summary string      `json:"summary,omitempty"`
	// Declined keeps it until its player has read the answer.
	Declined bool `json:"declined,omitempty"`
}

// Homemade reports whether it proposes a new entry.
func (p Proposal) Homemade() bool { return p.From != "" && p.Pick.Key == "" }

// ProposalsOf lists a character's proposals, declined or not.
func (g Group[R, C, T]) ProposalsOf(id engine.ID) []Proposal {
	return engine.Where(g.Proposals, func(p Proposal) bool { return p.Character == id })
}

// Waiting lists the proposals that the guide has yet to answer, the oldest first.
func (g Group[R, C, T]) Waiting() []Proposal {
	return engine.Where(g.Proposals, func(p Proposal) bool { return !p.Declined && g.index(p.Character) >= 0 })
}

// Proposing adds a proposal, unless its character has too many already.
func (g Group[R, C, T]) Proposing(p Proposal) (Group[R, C, T], error) {
	const most = 5
	switch {
	case slices.Contains(g.Proposals, p):
		return g, engine.Refuse("You have asked for that already.")
	case len(g.ProposalsOf(p.Character)) >= most:
		return g, engine.Refuse("You have made %d requests. Wait for an answer, or clear one away, before you make another.", most)
	}
	g.Proposals = engine.With(g.Proposals, p)
	return g, nil
}

// Withdrawing takes a proposal away.
func (g Group[R, C, T]) Withdrawing(p Proposal) Group[R, C, T] {
	g.Proposals = engine.Except(g.Proposals, p)
	return g
}

// Declining answers a proposal with no.
func (g Group[R, C, T]) Declining(p Proposal) Group[R, C, T] {
	g.Proposals = engine.AllEdited(g.Proposals, func(other *Proposal) { other.Declined = other.Declined || *other == p })
	return g
}
