package schema

import (
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/concept"
)

const fewConcepts = 6

// Party invents a character for each ID, to join a group, which it does not change. They are legal, and unlike each
// other and those already there. They share a language, and each one's Notes hold their concept, in one line.
func Party(g Group, ids []engine.ID, random *rand.Rand) []Character {
	languages := ownLanguages(g.Rules, g.Characters)
	in := g.Rules.Setting()
	ideas := read(g.Rules, Character{}).playableConcepts(in)
	var party []Character
	for i, random := range concept.Generators(random, len(ids)) {
		others := slices.Concat(g.Characters, party)
		notes := engine.Map(others, func(c Character) string { return c.Notes })
		idea := concept.Ranked(random, ideas, func(idea characterConcept) int { return concept.Uses(notes, idea.Role) })[0]
		// A list that allows few concepts would give a party of twins.
		if len(ideas) < fewConcepts && concept.Uses(notes, idea.Role) > 0 {
			idea = expertConcept(g.Rules, random, others)
		} else {
			idea = idea.withOwnSkill(g.Rules, random, others)
		}
		idea.languages = languages
		c := NewCharacter(g.Rules, ids[i])
		c.Name = concept.Name(random, in.ideas.Names, engine.Map(others, func(c Character) string { return c.Name }))
		c.Cues = idea.cues(in, random, engine.FlatMap(others, func(c Character) []string { return c.Cues }))
		// They must be able to talk to each other.
		spoken := ownLanguages(g.Rules, others)
		if len(spoken) > 0 {
			rest := engine.Where(languages, func(language string) bool { return !engine.SameName(language, spoken[0]) })
			c.Languages = atMost(concept.Varied(random, slices.Concat(spoken[:1], rest), 1), g.Rules.StartingLanguages())
		}
		c = surpriseAs(idea, in, g.Rules, c, random)
		c.Notes = concept.Line(random, roleOf(idea, read(g.Rules, c)), in.ideas.Drives, notes)
		party = append(party, c)
	}
	return party
}

// expertConcept is for someone who is best at a skill that the fewest others have, and knows another of its field.
func expertConcept(r Rules, random *rand.Rand, others []Character) characterConcept {
	skills := rarestSkills(engine.Where(r.offeredSkills(), func(s Skill) bool { return !r.isLanguage(s) }), random, others)
	if len(skills) == 0 {
		return characterConcept{}
	}
	wishes := engine.Map(atMost(skillsIn(skills, skills[0].Field), 2), func(s Skill) concept.Wish { return concept.Wish{Key: s.Key} })
	return characterConcept{Skills: wishes}
}

// roleOf is a concept's role if the character came out so. Under a skill list of the group's own, it names their best skill.
func roleOf(idea characterConcept, s sheet) string {
	leads := func(h held[Skill]) bool { return idea.Skills.Rank(h.entry.conceptKeys()...) == 0 }
	if idea.Role != "" && slices.ContainsFunc(s.heldSkills(), leads) {
		return idea.Role
	}
	skilled := engine.Where(s.fields, func(f heldField) bool { return len(f.skills) > 0 })
	if len(skilled) == 0 {
		return "A newcomer"
	}
	best := slices.MaxFunc(skilled, func(a, b heldField) int { return a.rating - b.rating })
	return "An expert in " + SkillPick{best.skills[0].pick}.Title()
}
