package rosette

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// LooseTie is a Tie that is not yet shared and linked at both ends.
type LooseTie struct {
	Tie
	Owner campaign.Profile
	// Row is the Tie's place in its owner's list.
	Row int
	// Partner has no ID unless exactly one character of the group is meant.
	Partner campaign.Profile
	// Returned is set when the partner has the Tie too, and only the link is lacking.
	Returned bool
}

// LooseTies lists the Ties of active characters that are one-sided or unlinked. A returned one is listed once.
func LooseTies(g Group) []LooseTie {
	byID, byName := map[engine.ID]int{}, map[string][]int{}
	for i, c := range g.Characters {
		name := engine.Fold(c.Name)
		byID[c.ID], byName[name] = i, append(byName[name], i)
	}
	meant := func(tie Tie) int {
		if i, ok := byID[tie.Character]; ok && tie.Character != "" {
			return i
		} else if named := byName[engine.Fold(tie.With)]; len(named) == 1 && !engine.Blank(tie.With) {
			return named[0]
		}
		return -1
	}
	var loose []LooseTie
	for i, c := range g.Characters {
		for row, tie := range c.Ties {
			if c.Retired || !tie.filled() {
				continue
			}
			found := LooseTie{Tie: tie, Owner: c.Profile, Row: row}
			if j := meant(tie); j >= 0 && j != i {
				partner := g.Characters[j]
				back := slices.IndexFunc(partner.Ties, func(t Tie) bool { return meant(t) == i })
				found.Partner, found.Returned = partner.Profile, back >= 0
				if partner.Retired || found.Returned && (j < i || tie.Character == partner.ID && partner.Ties[back].Character == c.ID) {
					continue
				}
			}
			loose = append(loose, found)
		}
	}
	return loose
}

// ShareTie links one of a character's Ties to a partner, and gives the partner the same Tie unless they have one back.
func ShareTie(g Group, owner engine.ID, row int, partner engine.ID) (Group, error) {
	c, here := g.Character(owner)
	other, there := g.Character(partner)
	to := func(c Character) func(Tie) bool {
		return func(t Tie) bool {
			if _, linked := g.Character(t.Character); linked {
				return t.Character == c.ID
			}
			return !engine.Blank(t.With) && engine.SameName(t.With, c.Name)
		}
	}
	switch {
	case !here || !there || row < 0 || row >= len(c.Ties):
		return g, engine.Refuse("That Tie is no longer there.")
	case owner == partner:
		return g, engine.Refuse("A character cannot have a Tie with themself.")
	case !to(other)(c.Ties[row]) && slices.ContainsFunc(c.Ties, to(other)):
		return g, engine.Refuse("%s already has a Tie with %s, and two characters share one at most.", c.Title(), other.Title())
	}
	bond := c.Ties[row].Bond
	c.Ties = engine.Replaced(c.Ties, row, Tie{With: other.Name, Character: other.ID, Bond: bond})
	if back := slices.IndexFunc(other.Ties, to(c)); back >= 0 {
		other.Ties = engine.Replaced(other.Ties, back, Tie{With: c.Name, Character: c.ID, Bond: other.Ties[back].Bond})
	} else {
		other.Ties = engine.With(engine.Where(other.Ties, Tie.filled), Tie{With: c.Name, Character: c.ID, Bond: bond})
	}
	return g.Putting(c).Putting(other), nil
}
