package schema

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/concept"
)

// rarestSkills puts first the skills that the fewest of some characters have.
func rarestSkills(skills []Skill, random *rand.Rand, others []Character) []Skill {
	holders := map[engine.Key]int{}
	for _, c := range others {
		for _, skill := range c.skills() {
			holders[skill.Key]++
		}
	}
	return concept.Ranked(random, skills, func(s Skill) int { return holders[s.Key] })
}

// withOwnSkill has a concept wish for one of the skills that the group made up, which no concept could know of.
func (idea characterConcept) withOwnSkill(r Rules, random *rand.Rand, others []Character) characterConcept {
	own := engine.Where(r.offeredSkills(), func(s Skill) bool {
		return s.Homemade && !s.FillIn() && skillListsFile().Summaries[s.Name] == "" && !r.isLanguage(s)
	})
	if len(own) > 0 {
		core := min(idea.core(), len(idea.Skills))
		wish := concept.Wish{Key: rarestSkills(own, random, others)[0].Key}
		idea.Skills, idea.added = slices.Concat(idea.Skills[:core], concept.Wishes{wish}, idea.Skills[core:]), 1
	}
	return idea
}

// isLanguage reports whether a skill is one language that the group has listed by name.
func (r Rules) isLanguage(s Skill) bool {
	if !s.Homemade || s.FillIn() {
		return false
	}
	field := strings.ToLower(r.FieldOf(s).Name)
	return strings.HasPrefix(field, "language") || strings.HasPrefix(field, "tongue")
}

// ownLanguages lists those that a group's characters speak, the commonest first, and then those on its skill list.
func ownLanguages(r Rules, characters []Character) (languages []string) {
	speakers := map[string]int{}
	add := func(language string, count int) {
		if !engine.HasName(languages, language) {
			languages = append(languages, language)
		}
		speakers[engine.Fold(language)] += count
	}
	for _, c := range characters {
		for _, language := range engine.NonBlank(c.Languages) {
			add(language, 1)
		}
	}
	for _, skill := range engine.Where(r.offeredSkills(), r.isLanguage) {
		add(skill.Name, 0)
	}
	slices.SortStableFunc(languages, func(a, b string) int { return speakers[engine.Fold(b)] - speakers[engine.Fold(a)] })
	return languages
}

// weaponFor is the weapon that one of a group's own skills is named after, or "".
func (r Rules) weaponFor(skill Skill, title string) string {
	if !skill.Homemade {
		return ""
	}
	words, weapons := strings.Fields(title), bookIdeas().Weapons
	if len(words) == 0 {
		return ""
	}
	named := func(word string) string {
		word = strings.ToLower(word)
		return cmp.Or(weapons[word], weapons[strings.TrimSuffix(word, "s")])
	}
	last := len(words) - 1
	// The words before the last say which kind: Laser Rifles. In Knife Fighting the weapon comes first.
	if weapon := named(words[last]); weapon != "" {
		return strings.Join(append(words[:last], weapon), " ")
	} else if weapon := named(words[0]); weapon != "" && engine.HasName(bookIdeas().WeaponUses, words[last]) {
		return weapon
	}
	field := strings.ToLower(r.FieldOf(skill).Name)
	if strings.HasSuffix(field, "weapons") && !engine.HasName(bookIdeas().WeaponUses, words[last]) {
		return title
	}
	return ""
}
