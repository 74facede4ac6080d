package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Check lists what is wrong with a new character, or still to do, in the order of the sheet.
func Check(r Rules, c Character) engine.Problems {
	s := read(r, c)
	return slices.Concat(
		problemsOf(s.backgroundFindings()), s.backgroundSlips(),
		problemsOf(s.skillFindings()), s.skillSlips(),
		campaign.CheckCounts(counts, r, c),
		checkLanguages(r, c),
		c.CheckName(SectionName),
		checkCues(c),
		checkGear(r, c),
		checkRatings(SectionConditions, c.PersonalConditions()),
	).Agreeing(c.Agreed)
}

// finding is a problem with a character's picks. Check reports it, and a
// picker refuses whatever would bring it about.
type finding struct {
	engine.Problem
	// refusal words it for a pick not yet made. It is empty for a mere
	// shortfall, which stands in the way of no pick.
	refusal string
}

func problemsOf(findings []finding) engine.Problems {
	return engine.Map(findings, func(f finding) engine.Problem { return f.Problem })
}

func broken(where engine.Section, rule engine.Rule, why, mend, refusal string) finding {
	return finding{engine.Problem{Severity: engine.Broken, Where: where, Rule: rule, Why: why, Mend: mend}, refusal}
}

func missing(where engine.Section, rule engine.Rule, why, mend string) finding {
	return finding{Problem: engine.Problem{Severity: engine.Missing, Where: where, Rule: rule, Why: why, Mend: mend}}
}

func reminder(where engine.Section, rule engine.Rule, why, mend string) engine.Problem {
	return engine.Problem{Severity: engine.Reminder, Where: where, Rule: rule, Why: why, Mend: mend}
}

// ruleFor names a rule as it bears on one entry.
func ruleFor[S ~string](rule engine.Rule, subject S) engine.Rule {
	return rule + ":" + engine.Rule(subject)
}

// countFindings reports too few or too many of the thing that noun names.
func countFindings(where engine.Section, rule engine.Rule, noun string, quota engine.Quota) []finding {
	return engine.Map(quota.Check(where, rule, noun), func(p engine.Problem) finding {
		if quota.Open() > 0 {
			p.Mend = fmt.Sprintf("Pick %s.", words.Wanted(quota, noun))
			return finding{Problem: p}
		}
		return finding{p, fmt.Sprintf("You already have your %s.", engine.Count(quota.Want, noun))}
	})
}

// repeatFindings reports each pick that is held more than once.
func repeatFindings[E engine.Listed](where engine.Section, picks []held[E], title func(engine.Pick) string) []finding {
	var findings []finding
	counts := make(map[[2]string]int, len(picks))
	for _, pick := range picks {
		if identity, ok := pick.identity(); ok {
			counts[identity]++
		}
	}
	for _, pick := range picks {
		identity, _ := pick.identity()
		if copies := counts[identity]; copies > 1 {
			delete(counts, identity)
			name := title(pick.pick)
			mend := fmt.Sprintf("Keep only one %s.", name)
			if len(pick.entry.Listing().Questions) > 0 {
				mend = fmt.Sprintf("Give each %s a different answer.", pick.pick.Name)
			}
			findings = append(findings, broken(where, ruleFor("repeat", pick.id()),
				fmt.Sprintf("%s is taken %d times.", name, copies), mend, fmt.Sprintf("You already have %s.", name)))
		}
	}
	return findings
}

func checkLanguages(r Rules, c Character) engine.Problems {
	quota := LanguageQuota(r, c)
	why := fmt.Sprintf("Everyone knows %s without needing a %s.", engine.Count(quota.Want, "language"), r.SkillNoun())
	switch {
	case quota.Open() > 0:
		return engine.Problems{
			reminder(SectionLanguages, "languages", why, fmt.Sprintf("Name %s.", engine.Count(quota.Open(), "free language"))),
		}
	case quota.Over() > 0:
		return engine.Problems{{
			Severity: engine.Broken, Where: SectionLanguages, Rule: "language-count",
			Why:  fmt.Sprintf("Lists %d. %s", quota.Have, why),
			Mend: fmt.Sprintf("Remove %s.", engine.Count(quota.Over(), "free language")),
		}}
	}
	return nil
}

func checkCues(c Character) engine.Problems {
	if len(engine.NonBlank(c.Cues)) > 0 {
		return nil
	}
	return engine.Problems{reminder(SectionCues, "cues", "A cue tells the other players what you will reward them for.", "Write a cue.")}
}

func checkGear(r Rules, c Character) engine.Problems {
	gear := c.Gear()
	if len(gear) == 0 {
		return engine.Problems{reminder(SectionGear, "gear",
			fmt.Sprintf("A new character carries about %s.", engine.Count(r.StartingGear(), "item")), "Note some gear.")}
	}
	problems := checkRatings(SectionGear, gear)
	for _, item := range gear {
		rule := ruleFor("gear-scale", engine.Fold(item.Name))
		switch {
		case r.UnratedGear() && item.Rating > 0:
			problems = append(problems, reminder(SectionGear, rule,
				"In this game the right gear gives one die, whatever its rating.", fmt.Sprintf("Leave %s unrated.", item.Name)))
		case !r.UnratedGear() && item.Rating == 0:
			problems = append(problems, reminder(SectionGear, rule,
				"Unrated gear gives no dice; anything hand-held is a 1.", fmt.Sprintf("Rate %s.", item.Name)))
		}
	}
	return problems
}

func checkRatings(where engine.Section, conditions []Condition) engine.Problems {
	var problems engine.Problems
	for _, condition := range conditions {
		if condition.Rating < 0 || condition.Rating > MaxRating {
			problems = append(problems, engine.Problem{
				Severity: engine.Broken, Where: where, Rule: ruleFor("condition-rating", engine.Fold(condition.Name)),
				Why:  fmt.Sprintf("%s is rated %d, but ratings run from 1 to %d.", condition.Name, condition.Rating, MaxRating),
				Mend: fmt.Sprintf("Rate %s from 1 to %d.", condition.Name, MaxRating),
			})
		}
	}
	return problems
}
