package rosette

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/concept"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

// characterConcept is a kind of person, with what suits them.
type characterConcept struct {
	Role       string `toml:"role"`
	Appearance string `toml:"appearance"`
	// Attributes run from best to worst.
	Attributes []Attribute    `toml:"attributes"`
	Picks      concept.Wishes `toml:"picks"`
	Skills     []string       `toml:"skills"`
	Quirks     []string       `toml:"quirks"`
}

var conceptsFile = shipped.List[struct {
	Drives   []string           `toml:"drives"`
	Bonds    []string           `toml:"bonds"`
	Concepts []characterConcept `toml:"concepts"`
	// Rewordings replace, for a setting, the texts that would be out of place in it.
	Rewordings map[string]map[string]string `toml:"rewordings"`
}]("rosette/concepts.toml")

// reworded is a text for an invented character, as it suits the setting.
func (s Setting) reworded(text string) string {
	return cmp.Or(conceptsFile().Rewordings[s.String()][text], text)
}

func (s Setting) allReworded(texts []string) []string { return engine.Map(texts, s.reworded) }

func (s Setting) concepts() []characterConcept {
	return engine.AllEdited(conceptsFile().Concepts, func(idea *characterConcept) {
		idea.Role, idea.Appearance = s.reworded(idea.Role), s.reworded(idea.Appearance)
		idea.Skills, idea.Quirks = s.allReworded(idea.Skills), s.allReworded(idea.Quirks)
	})
}

func (s Setting) suggestions() Suggestions {
	ideas := Suggested()
	for _, list := range []*[]string{&ideas.Appearances, &ideas.Skills, &ideas.Quirks, &ideas.SecretQuestions} {
		*list = s.allReworded(*list)
	}
	return ideas
}

// conceptFor is the concept that agrees best with what a player has chosen so far.
func conceptFor(in Setting, c Character, random *rand.Rand) characterConcept {
	return concept.Ranked(random, in.concepts(), func(idea characterConcept) int { return -idea.agreement(c) })[0]
}

func (idea characterConcept) agreement(c Character) int {
	const perChoice = 2
	points := max(c.Attributes.Score(idea.Attributes[0])-2, 0) * perChoice
	for _, section := range pickSections {
		points += perChoice * engine.CountOf(c.Picks(section), func(p engine.Pick) bool { return idea.Picks.Has(p.Key) })
	}
	for _, name := range slices.Concat(c.skillNames(), c.quirkNames()) {
		if engine.HasName(idea.Skills, name) || engine.HasName(idea.Quirks, name) {
			points += perChoice
		}
	}
	return points
}

// varied is the concept as one character has it: the same at heart, but with its lesser choices
// in another order, and last those Traits that the rest of a party has.
func (idea characterConcept) varied(random *rand.Rand, party []Character) characterConcept {
	const coreSkills = 2
	idea.Picks = concept.Ranked(random, idea.Picks, func(wish concept.Wish) int {
		return engine.CountOf(party, func(c Character) bool {
			return slices.ContainsFunc(c.Traits, func(t Trait) bool { return t.Key == wish.Key })
		})

	})
	idea.Skills = concept.Varied(random, idea.Skills, coreSkills)
	idea.Quirks = concept.Varied(random, idea.Quirks, 0)[:1]
	return idea
}
