package sheet

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// makingACharacter is the steps of creation with this table's numbers, and then what XP buys.
func makingACharacter(rules schema.Rules) page.Block {
	ratings := engine.Series(engine.Map(rules.StartingRatings(), page.Number), "and")
	skills := page.Term("Pick "+engine.Count(len(rules.StartingRatings()), "skill")+",", "and rate them "+ratings+
		". A second skill in one field uses up a 1, but shares the first one's rating.")
	pools := "plus any that a background adds."
	raised := "A new skill costs %d, and takes its field's rating or starts at 1. Raising a field"
	if rules.Delvers {
		skills = page.Term("Rate the six abilities", ratings+". Under each, take as many proficiencies as its rating.")
		pools += fmt.Sprintf(" Your health is %d + Constitution.", rules.BaseHealth())
		raised = "A new proficiency costs %d. Raising an ability"
	}
	gear := page.Term("List a little gear,", "each item as a condition rated 1.")
	if rules.UnratedGear() {
		gear = page.Term(fmt.Sprintf("List about %d items,", rules.StartingGear()), "with no ratings.")
	}
	background := "as many XP as you will then have backgrounds"
	if rules.FlatBackgrounds {
		background = fmt.Sprint(schema.BackgroundPrice(rules, schema.Character{}))
	}
	return page.Section("Making a character", "hear the setting first, and agree what you do together", page.Steps(
		page.Term("Pick "+engine.Count(rules.StartingBackgrounds(), "background"), backgroundLimits(rules)),
		skills,
		page.Term("Note "+engine.Count(rules.StartingLanguages(), "language"), "that you know with no skill."),
		page.Term("Choose a name, and write a few cues:", "things that you will reward the other players for picking up on."),
		gear,
		page.Term(fmt.Sprintf("Start with %d %s,", rules.BaseLuck(), rules.Luck()), pools),
	), page.Term(fmt.Sprintf("Each session earns %d XP.", rules.SessionXP()),
		fmt.Sprintf(raised+" costs the new rating, up to %d. A background costs %s.", schema.SkillPrice, schema.MaxRating, background)))
}

func backgroundLimits(rules schema.Rules) string {
	offered := offeredBackgrounds(rules)
	listed := engine.Where(rules.AllCategories(), func(category schema.Category) bool {
		return slices.ContainsFunc(offered, func(b schema.Background) bool { return rules.CategoryOf(b).Key == category.Key })
	})
	var limits, said []string
	if len(listed) > 0 {
		said = append(said, "from the "+engine.Series(engine.Map(listed, schema.Category.Plural), "and")+" below.")
	}
	switch kith := rules.KindTitle(schema.Kith); {
	case rules.NoKiths:
	case rules.Delvers && rules.SeveralKiths:
		limits = append(limits, "at least one "+kith)
	case rules.Delvers:
		limits = append(limits, "one "+kith+", or two for mixed descent")
	case !rules.SeveralKiths:
		limits = append(limits, "at most one "+kith)
	}
	if !rules.NoKnacks && !rules.SeveralKnacks {
		limits = append(limits, "at most one "+rules.KindTitle(schema.Knack))
	}
	if len(limits) > 0 {
		said = append(said, "Take "+engine.Join(", and ", limits...)+".")
	}
	if boons := rules.StartingBoons(); boons > 0 {
		said = append(said, "Then add "+engine.Count(boons, "more "+rules.KindTitle(schema.Boon))+".")
	}
	if given := schema.NewCharacter(rules, "").Backgrounds; len(given) > 0 {
		names := engine.Map(given, func(b schema.BackgroundPick) string { return b.Name })
		said = append(said, "Everyone also has "+engine.Series(names, "and")+".")
	}
	return engine.Join(" ", said...)
}

// knackDice says what a Knack rolls. Nobody has a skill that is off the list, so the dice are those for lacking it.
func knackDice(rules schema.Rules, roll schema.KnackRoll) string {
	switch {
	case rules.Fields.Hides(roll.Field.Key):
		return "With no " + roll.Skill.Name + " here, only a condition gives dice."
	case rules.Skills.Hides(roll.Skill.Key):
		return "With no " + roll.Skill.Name + " here, roll " + roll.Field.Name + " less one die."
	}
	return "Rolls " + roll.Skill.Name + "."
}

// backgroundNeeds says what taking a background asks of a player, under the options in force.
func backgroundNeeds(rules schema.Rules, b schema.Background) string {
	said := engine.Map(b.Questions, page.Asked)
	if roll, rolls := schema.RollFor(rules, schema.Character{}, b); rolls {
		said = append(said, knackDice(rules, roll))
	}
	if link, linked := rules.AllBackgrounds().Keyed(b.Link); linked && b.Link != "" {
		switch {
		case b.Kind == schema.Knack && rules.KnackNeedsKith:
			said = append(said, "Needs "+link.Name+", or descent from one.")
		case b.Kind == schema.Kith && rules.KithNeedsKnack:
			said = append(said, "Needs "+link.Name+".")
		case b.Kind == schema.Kith && rules.KithKnackExempt:
			said = append(said, "Its own is "+link.Name+".")
		}
	}
	if b.Kind == schema.Feat && rules.FeatsNeedSkill {
		supports := engine.Where(offeredSkills(rules), func(s schema.Skill) bool {
			return slices.Contains(b.Supports, s.Key) || s.Core != "" && slices.Contains(b.Supports, s.Core)
		})
		if len(supports) > 0 {
			said = append(said, "Needs "+engine.Series(engine.Map(supports, func(s schema.Skill) string { return s.Name }), "or")+" at 2.")
		}
	}
	return engine.Join(" ", said...)
}
