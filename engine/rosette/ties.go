package rosette

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// LooseTie is a Tie that is not yet shared and linked at both ends, or a Secret's confidant who is not yet linked.
type LooseTie struct {
	Tie
	Owner campaign.Profile
	// Secret is set for a confidant, whose name is in With. Row is the Tie's or the Secret's place in its owner's list.
	Secret bool
	Row    int
	// Partner has no ID unless exactly one character of the group is meant, by a name or part of one.
	Partner campaign.Profile
	// Returned is set when only the link is lacking: the partner has the Tie too, or is a confidant.
	Returned bool
}

// LooseTies lists the Ties of active characters that are one-sided or unlinked. A returned one is listed once.
func LooseTies(g Group) []LooseTie {
	people := indexPeople(g)
	var loose []LooseTie
	for i, c := range g.Characters {
		for row, tie := range c.Ties {
			if c.Retired || !tie.filled() {
				continue
			}
			found := LooseTie{Tie: tie, Owner: c.Profile, Row: row}
			if j := people.meant(tie, i); j >= 0 && j != i {
				partner := g.Characters[j]
				back := slices.IndexFunc(partner.Ties, func(t Tie) bool { return people.meant(t, j) == i })
				found.Partner, found.Returned = partner.Profile, back >= 0
				if partner.Retired || found.Returned && (j < i || tie.Character == partner.ID && partner.Ties[back].Character == c.ID) {
					continue
				}
			}
			loose = append(loose, found)
		}
		loose = append(loose, people.looseConfidants(g, i)...)
	}
	return loose
}

// looseConfidants leaves out one who is named as a Tie names its partner, since they are linked with that Tie.
func (p people) looseConfidants(g Group, owner int) (loose []LooseTie) {
	c := g.Characters[owner]
	for row, secret := range c.Secrets {
		_, linked := p.byID[secret.Confidant]
		tied := slices.ContainsFunc(c.Ties, func(t Tie) bool { return engine.SameName(t.With, secret.KnownBy) })
		if c.Retired || engine.Blank(secret.KnownBy) || linked && secret.Confidant != "" || tied {
			continue
		}
		found := LooseTie{Tie: Tie{With: secret.KnownBy}, Owner: c.Profile, Secret: true, Row: row}
		if j := p.meant(found.Tie, owner); j >= 0 && j != owner {
			found.Partner, found.Returned = g.Characters[j].Profile, true
		}
		loose = append(loose, found)
	}
	return loose
}

// Link makes a loose Tie or confidant mean a character of the group.
func (t LooseTie) Link(g Group, partner engine.ID) (Group, error) {
	if !t.Secret {
		return ShareTie(g, t.Owner.ID, t.Row, partner)
	}
	c, here := g.Character(t.Owner.ID)
	other, there := g.Character(partner)
	if !here || !there || t.Row >= len(c.Secrets) {
		return g, engine.Refuse("That Secret is no longer there.")
	}
	c.Secrets = engine.Edited(c.Secrets, t.Row, func(s *Secret) { s.KnownBy, s.Confidant = other.Name, other.ID })
	return g.Putting(c), nil
}

// people finds a group's characters by ID, by name, and by each word of a name.
type people struct {
	names          []string
	byID           map[engine.ID]int
	byName, byWord map[string][]int
}

func indexPeople(g Group) people {
	p := people{byID: map[engine.ID]int{}, byName: map[string][]int{}, byWord: map[string][]int{}}
	for i, c := range g.Characters {
		name := engine.Fold(c.Name)
		p.names, p.byID[c.ID], p.byName[name] = append(p.names, name), i, append(p.byName[name], i)
		for _, word := range slices.Compact(slices.Sorted(strings.FieldsSeq(name))) {
			p.byWord[word] = append(p.byWord[word], i)
		}
	}
	return p
}

// meant is the place of the one character whom a Tie of the owner's is with, or -1.
func (p people) meant(tie Tie, owner int) int {
	if i, ok := p.byID[tie.Character]; ok && tie.Character != "" {
		return i
	}
	name := engine.Fold(tie.With)
	found := p.byName[name]
	if len(found) == 0 {
		first, _, _ := strings.Cut(name, " ")
		found = engine.Where(p.byWord[first], func(i int) bool { return i != owner && isShortFor(name, p.names[i]) })
	}
	if name == "" || len(found) != 1 {
		return -1
	}
	return found[0]
}

// isShortFor reports whether every word of a short name is in the full one.
func isShortFor(short, full string) bool {
	words, all := strings.Fields(engine.Fold(short)), strings.Fields(engine.Fold(full))
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(all, word) })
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
			return isShortFor(t.With, c.Name) && !slices.ContainsFunc(g.Characters, func(other Character) bool {
				return other.ID != c.ID && engine.SameName(other.Name, t.With) && !engine.SameName(c.Name, t.With)
			})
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
	c = c.confiding(c.Ties[row].With, other)
	c.Ties = engine.Replaced(c.Ties, row, Tie{With: other.Name, Character: other.ID, Bond: bond})
	if back := slices.IndexFunc(other.Ties, to(c)); back >= 0 {
		other = other.confiding(other.Ties[back].With, c)
		other.Ties = engine.Replaced(other.Ties, back, Tie{With: c.Name, Character: c.ID, Bond: other.Ties[back].Bond})
	} else {
		other.Ties = engine.With(engine.Where(other.Ties, Tie.filled), Tie{With: c.Name, Character: c.ID, Bond: bond})
	}
	return g.Putting(c).Putting(other), nil
}

// Disowned takes the partner's name off a Tie, which keeps its bond. It is how the partner's player says no.
func (t LooseTie) Disowned(g Group) Group {
	c, here := g.Character(t.Owner.ID)
	if !here || t.Secret || t.Row >= len(c.Ties) {
		return g
	}
	c.Ties = engine.Replaced(c.Ties, t.Row, Tie{Bond: c.Ties[t.Row].Bond})
	return g.Putting(c)
}

// Unconfiding leaves one of a character's Secrets with nobody who knows it.
func Unconfiding(g Group, owner engine.ID, row int) Group {
	c, here := g.Character(owner)
	if !here || row >= len(c.Secrets) {
		return g
	}
	c.Secrets = engine.Edited(c.Secrets, row, func(s *Secret) { s.KnownBy, s.Confidant = "", "" })
	return g.Putting(c)
}
