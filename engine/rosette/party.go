package rosette

import (
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/chance"
	"github.com/tentfold/tentfold/engine/internal/concept"
)

// Party invents a character for each ID, to join a group, which it does not change. They are legal, unlike each other
// and those already there, and tied to each other. Each one's Notes hold their concept, in one line.
func Party(g Group, ids []engine.ID, random *rand.Rand) []Character {
	generators := concept.Generators(random, len(ids))
	party, ideas := make([]Character, len(ids)), make([]characterConcept, len(ids))
	for i, id := range ids {
		party[i], ideas[i] = newMember(g.Rules.Setting, id, slices.Concat(g.Characters, party[:i]), ideas[:i], generators[i])
	}
	referee := newReferee(g.Rules)
	tieInRing(party, referee.allowance.Ties, random)
	// One who comes alone must find a Tie in the group.
	partners := party
	if len(party) == 1 {
		partners = g.Characters
	}
	others := engine.Where(engine.Map(partners, Character.Who), func(p campaign.Profile) bool { return !p.Retired })
	for i, c := range party {
		party[i] = surpriseAs(ideas[i].varied(generators[i], party[:i]), g.Rules, c, generators[i], others)
	}
	return party
}

// newMember chooses all in which a character should differ from the others. It spreads the best Attributes round the party.
func newMember(in Setting, id engine.ID, others []Character, dealt []characterConcept, random *rand.Rand) (Character, characterConcept) {
	taken := func(text func(Character) string) []string { return engine.Map(others, text) }
	notes := taken(func(c Character) string { return c.Notes })
	idea := concept.Ranked(random, in.concepts(), func(idea characterConcept) int {
		alike := engine.Where(dealt, func(other characterConcept) bool { return other.Attributes[0] == idea.Attributes[0] })
		return concept.Uses(notes, idea.Role)*(len(dealt)+1) + len(alike)
	})[0]
	appearance, appearances := idea.Appearance, taken(func(c Character) string { return c.Appearance })
	if slices.Contains(appearances, appearance) {
		appearance = chance.Fresh(random, in.suggestions().Appearances, appearances)
	}
	secrets := engine.FlatMap(others, func(c Character) []Secret { return c.Secrets })
	questions := engine.Map(secrets, func(s Secret) string { return s.Question })
	name := concept.Name(random, Suggested().Names, taken(func(c Character) string { return c.Name }))
	return Character{
		Profile:    campaign.Profile{ID: id, Name: name},
		Appearance: appearance,
		Secrets:    []Secret{{Question: chance.Fresh(random, in.suggestions().SecretQuestions, questions)}},
		Notes:      concept.Line(random, idea.Role, in.allReworded(conceptsFile().Drives), notes),
	}, idea
}

// tieInRing ties each character to both neighbours, and to further ones if the rules ask for more Ties.
func tieInRing(party []Character, least int, random *rand.Rand) {
	var used []string
	for step := 1; step < len(party) && step <= max((least+1)/2, 1); step++ {
		for i := range party {
			one, other := &party[i], &party[(i+step)%len(party)]
			if slices.ContainsFunc(one.Ties, func(t Tie) bool { return t.Character == other.ID }) {
				continue
			}
			bond := chance.Fresh(random, conceptsFile().Bonds, used)
			used = append(used, bond)
			one.Ties = append(one.Ties, Tie{With: other.Name, Character: other.ID, Bond: bond})
			other.Ties = append(other.Ties, Tie{With: one.Name, Character: one.ID, Bond: bond})
		}
	}
}
