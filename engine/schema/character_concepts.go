package schema

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/chance"
	"github.com/tentfold/tentfold/engine/internal/concept"
)

// characterConcept is a kind of person, with what suits them.
type characterConcept struct {
	Role        string         `toml:"role"`
	Backgrounds concept.Wishes `toml:"backgrounds"`
	// Skills are basic ones, the best first.
	Skills concept.Wishes `toml:"skills"`
	Gear   []string       `toml:"gear"`
	Cue    string         `toml:"cue"`

	// added counts the group's own skills that follow the core, and languages are the group's own.
	added     int
	languages []string
}

// coreSkills is how many of a concept's skills make it what it is.
const coreSkills = 3

// core counts the skills that come before all others.
func (idea characterConcept) core() int { return coreSkills + idea.added }

// conceptKeys are the keys by which a concept or a feat may ask for a skill: its own, that of the basic skill it matches,
// and, since a table's own skills have no key that is known here, its name in small letters.
func (s Skill) conceptKeys() []engine.Key {
	return []engine.Key{s.Key, s.Core, engine.Key(strings.ToLower(s.Name))}
}

func (s sheet) heldSkills() []held[Skill] {
	return engine.FlatMap(s.fields, func(field heldField) []held[Skill] { return field.skills })
}

// playableConcepts are those whose core skills are on a group's list. With none, there is one that wishes for nothing.
func (s sheet) playableConcepts(in Setting) []characterConcept {
	offered := map[engine.Key]bool{}
	for _, skill := range engine.Where(s.allSkills, s.offersSkill) {
		for _, key := range skill.conceptKeys() {
			offered[key] = true
		}
	}
	playable := engine.Where(in.ideas.Concepts, func(idea characterConcept) bool {
		absent := engine.Where(idea.Skills[:coreSkills], func(w concept.Wish) bool { return !offered[w.Key] })
		return offered[idea.Skills[0].Key] && len(absent) <= 1
	})
	if len(playable) == 0 {
		return []characterConcept{{}}
	}
	return playable
}

// conceptFor is the concept that agrees best with what a player has chosen so far.
func (s sheet) conceptFor(in Setting, random *rand.Rand) characterConcept {
	return concept.Ranked(random, s.playableConcepts(in), func(idea characterConcept) int {
		backgrounds := engine.Where(s.entries(), func(b Background) bool { return idea.Backgrounds.Has(b.Key) })
		skills := engine.Where(s.heldSkills(), func(h held[Skill]) bool { return idea.Skills.Has(h.entry.conceptKeys()...) })
		return -len(backgrounds) - len(skills)
	})[0]
}

// varied is the concept as one character has it: the same at heart, but with its lesser choices in another order.
func (idea characterConcept) varied(in Setting, random *rand.Rand) characterConcept {
	idea.Backgrounds = slices.Concat(concept.Varied(random, idea.Backgrounds, 0), concept.Varied(random, in.ideas.PlainBackgrounds, 0))
	idea.Skills = slices.Concat(concept.Varied(random, idea.Skills, idea.core()), concept.Varied(random, in.ideas.Plain, 0))
	return idea
}

// usefulWith lists the skills on offer, any one of which a background wants: a knack's roll, or what supports a feat.
func (s sheet) usefulWith(b Background) []Skill {
	if skill, ok := s.rolledSkill(b); ok {
		return engine.Where([]Skill{skill}, s.offersSkill)
	}
	return engine.Where(s.allSkills, func(skill Skill) bool {
		return s.offersSkill(skill) && (slices.Contains(b.Supports, skill.Key) || slices.Contains(b.Supports, skill.Core))
	})
}

// lacksSkill reports whether a background wants a skill that is on offer, and the character has none of them.
func (s sheet) lacksSkill(b Background) bool {
	useful := s.usefulWith(b)
	return len(useful) > 0 && !slices.ContainsFunc(s.heldSkills(), func(h held[Skill]) bool {
		return slices.ContainsFunc(useful, func(skill Skill) bool { return skill.Key == h.entry.Key })
	})
}

func (b Background) takesFeatPoints() bool { return b.Kind == Feat && len(b.Invocations) > 0 }

// lacksFeat reports whether a background gives feat points, and the character has no feat to spend them on.
func (s sheet) lacksFeat(b Background) bool {
	return b.FeatPoints > 0 && !slices.ContainsFunc(s.entries(), Background.takesFeatPoints)
}

// oddities counts the backgrounds that are legal, but of no use to this character.
func (s sheet) oddities() int {
	return engine.CountOf(s.entries(), func(b Background) bool { return s.lacksSkill(b) || s.lacksFeat(b) })
}

// cues are two of different kinds, the first the concept's own. While they last, the other is not one that is taken.
func (idea characterConcept) cues(in Setting, random *rand.Rand, taken []string) []string {
	if own := in.ideas.Cues; len(own) > 0 {
		second := chance.Fresh(random, own, taken)
		return []string{cmp.Or(idea.Cue, chance.Fresh(random, own, engine.With(taken, second))), second}
	}
	// The concept says who the character is, so another description or archetype would contradict it.
	portraying := []engine.Key{"description", "archetype"}
	kinds := engine.Where(CueKinds(), func(kind CueKind) bool { return idea.Cue == "" || !slices.Contains(portraying, kind.Key) })
	cues := engine.Map(chance.Shuffled(random, kinds), func(kind CueKind) string {
		return chance.Fresh(random, kind.Cues, engine.With(taken, idea.Cue))
	})
	return engine.NonBlank(append([]string{idea.Cue}, cues...))[:2]
}
