package schema

import (
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/concept"
)

// Party invents a character for each ID, to join a group, which it does not change. They are legal, and unlike each
// other and those already there. Each one's Notes hold their concept, in one line.
func Party(g Group, ids []engine.ID, random *rand.Rand) []Character {
	ideas := read(g.Rules, Character{}).playableConcepts()
	var party []Character
	for i, random := range concept.Generators(random, len(ids)) {
		others := slices.Concat(g.Characters, party)
		notes := engine.Map(others, func(c Character) string { return c.Notes })
		idea := concept.Ranked(random, ideas, func(idea characterConcept) int { return concept.Uses(notes, idea.Role) })[0]
		c := NewCharacter(g.Rules, ids[i])
		c.Name = concept.Name(random, suggestedNames(), engine.Map(others, func(c Character) string { return c.Name }))
		c = surpriseAs(idea, g.Rules, c, random)
		c.Notes = concept.Line(random, roleOf(idea, read(g.Rules, c)), conceptsFile().Drives, notes)
		party = append(party, c)
	}
	return party
}

// roleOf is a concept's role if the character came out so. Under a skill list of the group's own, it names their best skill.
func roleOf(idea characterConcept, s sheet) string {
	if slices.ContainsFunc(s.heldSkills(), func(h held[Skill]) bool { return idea.Role != "" && idea.Skills.Rank(h.entry.conceptKeys()...) == 0 }) {
		return idea.Role
	}
	skilled := engine.Where(s.fields, func(f heldField) bool { return len(f.skills) > 0 })
	if len(skilled) == 0 {
		return "A newcomer"
	}
	best := slices.MaxFunc(skilled, func(a, b heldField) int { return a.rating - b.rating })
	return "An expert in " + SkillPick{best.skills[0].pick}.Title()
}
