package rosette

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Check lists what is wrong with a new character or still to do, in the order
// of the sheet. No problem holds a Secret's answer.
func Check(rules Rules, c Character) engine.Problems {
	r := newReferee(rules).of(c)
	quotas := r.tally(c)
	return slices.Concat(
		c.CheckName(SectionName),
		checkAttributes(c.Attributes, quotas.AttributePoints),
		r.checkPicks(c, SectionTraits),
		checkCount(SectionSkills, "skill-count", quotas.Skills, "Write", "Skill"),
		checkTwins(SectionSkills, "Skill", c.skillNames()),
		checkCount(SectionQuirks, "quirk-count", quotas.Quirks, "Write", "Quirk"),
		checkTwins(SectionQuirks, "Quirk", c.quirkNames()),
		checkTies(c, quotas.Ties),
		checkSecrets(c, quotas.Secrets),
		r.checkPicks(c, SectionResources),
		r.checkPicks(c, SectionSetbacks),
		r.checkPicks(c, SectionEdges),
		campaign.CheckCounts(counts, rules, c),
	).Agreeing(c.Agreed)
}

// checkCount words a shortfall as a thing to do: "Pick 2 more positive Traits."
func checkCount(where engine.Section, rule engine.Rule, quota engine.Quota, verb, noun string) engine.Problems {
	problems := quota.Check(where, rule, noun)
	if quota.Open() > 0 {
		problems[0].Mend = fmt.Sprintf("%s %s.", verb, words.Wanted(quota, noun))
	}
	return problems
}

func (r referee) checkPicks(c Character, section engine.Section) engine.Problems {
	held := r.holdings(c, section)
	var problems engine.Problems
	for _, s := range r.pickQuotas(section, held) {
		if s.quota.Open() > 0 {
			problems = append(problems, checkCount(section, s.rule, s.quota, "Pick", s.noun)...)
		}
	}
	for _, f := range r.judge(section, held) {
		problems = append(problems, f.Problem)
	}
	return problems
}

func checkAttributes(attributes Attributes, points engine.Quota) engine.Problems {
	total := engine.Problem{
		Severity: engine.Missing, Where: SectionAttributes, Rule: "attribute-total",
		Why: fmt.Sprintf("Mind, Body and Charm total %d, and should total %d.", points.Have, points.Want),
	}
	if attributes == (Attributes{}) {
		total.Mend = fmt.Sprintf("Share %d points among Mind, Body and Charm.", points.Want)
		return engine.Problems{total}
	}
	var problems engine.Problems
	for _, attribute := range AllAttributes() {
		score, name := attributes.Score(attribute), attribute.Title()
		problem := engine.Problem{
			Severity: engine.Broken, Where: SectionAttributes, Rule: engine.Rule("attribute-range:" + attribute),
			Why: fmt.Sprintf("%s is %d; an Attribute runs from %d to %d.", name, score, MinAttribute, MaxAttribute),
		}
		switch {
		case score > MaxAttribute:
			problem.Mend = fmt.Sprintf("Lower %s to %d or less.", name, MaxAttribute)
		case score < MinAttribute:
			problem.Mend = fmt.Sprintf("Raise %s to at least %d.", name, MinAttribute)
		default:
			continue
		}
		if score == 0 && points.Open() > 0 {
			problem.Severity = engine.Missing
		}
		problems = append(problems, problem)
	}
	switch {
	case points.Open() > 0:
		total.Mend = fmt.Sprintf("Spend %s.", engine.Count(points.Open(), "more Attribute point"))
	case points.Over() > 0:
		total.Severity, total.Mend = engine.Broken, fmt.Sprintf("Take back %s.", engine.Count(points.Over(), "Attribute point"))
	default:
		return problems
	}
	return append(problems, total)
}

// checkTwins warns of a Skill or Quirk written twice. They may overlap, so it is no broken rule.
func checkTwins(where engine.Section, noun string, names []string) engine.Problems {
	var problems engine.Problems
	seen := map[string]int{}
	for _, name := range names {
		folded := engine.Fold(name)
		seen[folded]++
		if seen[folded] == 2 {
			problems = append(problems, engine.Problem{
				Severity: engine.Warning, Where: where, Rule: engine.Rule("repeat-" + strings.ToLower(noun) + ":" + folded),
				Why: fmt.Sprintf("The %s “%s” is written twice.", noun, name), Mend: fmt.Sprintf("Change one “%s” %s.", name, noun),
			})
		}
	}
	return problems
}

func checkTies(c Character, quota engine.Quota) engine.Problems {
	problems := checkCount(SectionTies, "tie-count", quota, "Add", "Tie")
	report := func(severity engine.Severity, rule engine.Rule, why, mend string) {
		problems = append(problems, engine.Problem{Severity: severity, Where: SectionTies, Rule: rule, Why: why, Mend: mend})
	}
	ties := engine.Where(c.Ties, Tie.filled)
	// Only Ties that share a link or a name can be with the same partner.
	linked, named := map[engine.ID]bool{}, map[string][]Tie{}
	for _, tie := range ties {
		name := engine.Fold(tie.With)
		repeat := tie.Character != "" && linked[tie.Character] || slices.ContainsFunc(named[name], tie.samePartner)
		linked[tie.Character] = true
		if !repeat && name != "" {
			named[name] = append(named[name], tie)
		}
		partner := cmp.Or(strings.TrimSpace(tie.With), "the linked character")
		switch {
		case !tie.partnered():
			report(engine.Missing, "tie-partner", "A Tie joins you to another player's character.",
				fmt.Sprintf("Say who the “%s” Tie is with.", tie.Bond))
		case tie.Character != "" && tie.Character == c.ID:
			mend := fmt.Sprintf("Change your Tie with %s to someone else.", c.Title())
			report(engine.Broken, "tie-self", "A character cannot have a Tie with themself.", mend)
		case repeat:
			report(engine.Broken, engine.Rule("repeat-tie:"+engine.Fold(partner)), "Two characters share one Tie at most.",
				fmt.Sprintf("Keep one Tie with %s.", partner))
		case engine.Blank(tie.Bond):
			report(engine.Missing, "tie-bond", "A Tie needs a word or two for what you are to each other.",
				fmt.Sprintf("Describe your Tie with %s.", partner))
		case slices.Contains(Suggested().Partners, tie.With):
			report(engine.Reminder, "tie-stand-in", fmt.Sprintf("“%s” only stands in for another player's character.", partner),
				fmt.Sprintf("Your Tie is with “%s”. Put in their name once you know it.", partner))
		}
	}
	return problems
}

func checkSecrets(c Character, quota engine.Quota) engine.Problems {
	problems := checkCount(SectionSecrets, "secret-count", quota, "Add", "Secret")
	secrets := engine.Where(c.Secrets, Secret.filled)
	for i, secret := range secrets {
		which := "your Secret"
		if len(secrets) > 1 {
			which = fmt.Sprintf("Secret %d", i+1)
		}
		switch {
		case engine.Blank(secret.Question):
			problems = append(problems, engine.Problem{
				Severity: engine.Missing, Where: SectionSecrets, Rule: "secret-question",
				Why: "A Secret answers a question that everyone knows.", Mend: fmt.Sprintf("Write the question for %s.", which),
			})
		case engine.Blank(secret.KnownBy):
			problems = append(problems, engine.Problem{
				Severity: engine.Missing, Where: SectionSecrets, Rule: "secret-known-by",
				Why: "One other player's character knows or suspects each Secret.", Mend: fmt.Sprintf("Say who knows %s.", which),
			})
		}
	}
	return problems
}
