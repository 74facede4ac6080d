package schema

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/engine"
)

// skillFindings is the one judge of which skills and ratings go together.
func (s sheet) skillFindings() []finding {
	where := s.rules.SkillSection()
	return slices.Concat(
		repeatFindings(where, s.heldSkills(), func(p engine.Pick) string { return SkillPick{p}.Title() }),
		s.splitFieldFindings(),
		countFindings(where, "skill-count", s.rules.SkillNoun(), s.skillQuota()),
		s.arrayFindings(),
		s.unratedFindings(),
		s.fieldSizeFindings(),
	)
}

// skillSlips reports unknown or misplaced names, and fill-ins without one.
func (s sheet) skillSlips() engine.Problems {
	where := s.rules.SkillSection()
	var problems engine.Problems
	for _, field := range s.fields {
		if !field.known {
			problems = append(problems, s.allFields.Unknown(where, s.rules.FieldNoun(), field.pick))
		}
		for _, skill := range field.skills {
			if !skill.known {
				problems = append(problems, s.allSkills.Unknown(where, s.rules.SkillNoun(), skill.pick))
				continue
			}
			problems = append(problems, skill.entry.CheckAnswers(where, skill.pick)...)
			if home, _ := s.allFields.Keyed(skill.entry.Field); field.known && home.Key != field.entry.Key {
				problems = append(problems, engine.Problem{
					Severity: engine.Warning, Where: where, Rule: ruleFor("misplaced", skill.id()),
					Why:  fmt.Sprintf("%s belongs under %s, not %s.", skill.pick.Name, home.Name, field.pick.Name),
					Mend: fmt.Sprintf("Remove %s and pick it again.", skill.pick.Name),
				})
			}
		}
	}
	return problems
}

func (s sheet) splitFieldFindings() []finding {
	var findings []finding
	listings := map[string]int{}
	for _, field := range s.fields {
		listings[field.id()]++
		if listings[field.id()] == 2 {
			findings = append(findings, broken(s.rules.SkillSection(), ruleFor("split-field", field.id()),
				fmt.Sprintf("%s is listed more than once, but everything in it shares one rating.", field.pick.Name),
				fmt.Sprintf("List %s once.", field.pick.Name), ""))
		}
	}
	return findings
}

// arrayFindings reports whatever the starting array has no slot for.
func (s sheet) arrayFindings() []finding {
	if s.advanced {
		return s.ratingFindings()
	}
	where, a := s.rules.SkillSection(), s.array()
	all := engine.Series(engine.Map(s.rules.StartingRatings(), strconv.Itoa), "and")
	var findings []finding
	claims := map[Slot]int{}
	for _, claim := range a.unplaced {
		claims[claim]++
	}
	for _, claim := range slices.Compact(slices.Clone(a.unplaced)) {
		if !claim.Shared {
			why := fmt.Sprintf("%s is rated %d, and none of those is left: the ratings to give out are %s.", claim.By, claim.Rating, all)
			findings = append(findings, broken(where, ruleFor("rating", engine.Fold(claim.By)), why, a.mend(claim.By), why))
			continue
		}
		const rule = "Each further skill in a field uses up one of your 1s"
		short := claims[claim]
		findings = append(findings, broken(where, ruleFor("shared-slot", engine.Fold(claim.By)),
			fmt.Sprintf("%s, and %s needs %d more than you have left.", rule, claim.By, short),
			fmt.Sprintf("Drop %s from %s, or free a 1.", engine.Count(short, "skill"), claim.By),
			rule+", and none is left."))
	}
	if over := len(a.unrated) - len(a.free()); over > 0 {
		refusal := "Every rating is spoken for, so this has to be in a field that you already have."
		findings = append(findings, broken(where, "field-count",
			fmt.Sprintf("No rating is left for %s: the ratings to give out are %s.", engine.Count(over, s.rules.FieldNoun()), all),
			fmt.Sprintf("Drop %s.", engine.Count(over, s.rules.FieldNoun())), refusal))
	}
	return findings
}

func (a array) mend(field string) string {
	free := engine.Map(slices.Compact(a.free()), strconv.Itoa)
	if len(free) == 0 {
		return "Drop " + field + ", or free a rating for it."
	}
	return fmt.Sprintf("Rate %s %s.", field, engine.Series(free, "or"))
}

func (s sheet) unratedFindings() []finding {
	a := s.array()
	unrated := append(engine.Map(a.unrated, func(i int) string { return s.fields[i].pick.Name }), names(s.unlistedAbilities())...)
	if len(unrated) == 0 || len(a.free()) == 0 {
		return nil
	}
	return []finding{missing(s.rules.SkillSection(), "unrated",
		fmt.Sprintf("Still to give out: %s. A rating is how many dice you roll.", engine.Series(engine.Map(a.free(), strconv.Itoa), "and")),
		fmt.Sprintf("Rate %s.", engine.Series(unrated, "and")))}
}

// fieldSizeFindings reports a field without a skill, or an ability with more
// proficiencies than it can have. An ability with too few shows in the count.
func (s sheet) fieldSizeFindings() []finding {
	var findings []finding
	if !s.rules.Delvers {
		for _, field := range s.fields {
			if len(field.skills) == 0 {
				findings = append(findings, missing(SectionSkills, ruleFor("empty-field", field.id()),
					field.pick.Name+" has no skill in it.", "Pick a skill in "+field.pick.Name+"."))
			}
		}
		return findings
	}
	for i, quota := range s.proficiencyQuotas() {
		if field := s.fields[i]; quota.Over() > 0 {
			const rule = "An ability has as many proficiencies as its rating"
			findings = append(findings, broken(SectionAbilities, ruleFor("proficiencies", field.id()),
				fmt.Sprintf("%s, so %s has room for %d, not %d.", rule, field.pick.Name, quota.Want, quota.Have),
				fmt.Sprintf("Remove %s from %s.", engine.Count(quota.Over(), "proficiency"), field.pick.Name),
				rule+", and this one has no room left."))
		}
	}
	return findings
}
