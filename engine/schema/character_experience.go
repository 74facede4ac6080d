package schema

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Advance is a purchase, priced and judged; [campaign.Group.Advancing] makes it.
type Advance = campaign.Advance[Character]

const (
	// SkillPrice is the XP for a new skill or proficiency.
	SkillPrice = 1
	// flatBackgroundPrice is the XP for any background under [Rules.FlatBackgrounds].
	flatBackgroundPrice = 3
)

// Pay is what a session earns at this table's pace.
func (r Rules) Pay() campaign.Pay { return campaign.Pay{Points: r.SessionXP()} }

// BackgroundPrice is the XP for a character's next background: as many as it will then have.
func BackgroundPrice(r Rules, c Character) int { return r.nthBackgroundPrice(len(c.Backgrounds) + 1) }

func (r Rules) nthBackgroundPrice(nth int) int {
	if r.FlatBackgrounds {
		return flatBackgroundPrice
	}
	return nth
}

// BuySkill adds a skill at its field's rating, or in a new field at 1. A delver's ability stays as it is.
func BuySkill(r Rules, c Character, skill Skill, choice string) Advance {
	c = campaign.Advancing(Counting(), r, c)
	s := read(r, c)
	a := Advance{
		Character: AddSkill(r, c, skill, choice), Cost: SkillPrice, Gained: campaign.Item{Sort: skillSort, Pick: skill.Pick(choice)},
		What:      fmt.Sprintf("buys the %s %s", r.SkillNoun(), SkillPick{skill.Pick(choice)}.Title()),
		Objection: s.refusal(s.skillFindings(), s.withSkill(skill, choice).skillFindings()),
	}
	if c.FreeSkills > 0 && (r.Delvers || s.fieldIndex(skill.Field) >= 0) {
		a.Character.FreeSkills--
		a.Gained.Sort = freeSkillSort
		a.Cost, a.What = 0, a.What+" with a background's free pick"
	}
	return a
}

// BuyRaise lifts the field or ability at an index by one, and with it every skill there. It costs the new rating.
func BuyRaise(c Character, field int) Advance {
	if field < 0 || field >= len(c.Fields) {
		return Advance{Character: c, Objection: errGone}
	}
	// One who is advanced but has no baseline stays uncounted, since setting one takes the rules.
	c.Baseline.Set = c.Baseline.Set || !c.Advanced
	c.Advanced = true
	name, rating := c.Fields[field].Name, clamp(c.Fields[field].Rating, 0, MaxRating)+1
	if rating > MaxRating {
		return Advance{Character: c, Objection: engine.Refuse("%s is at %d, and nothing goes higher.", name, MaxRating)}
	}
	return Advance{
		Character: rateField(c, field, rating), Cost: rating, What: fmt.Sprintf("raises %s to %d", name, rating),
		Gained: campaign.Item{Sort: ratingSort(rating), Pick: c.Fields[field].Pick},
	}
}

// BuyBackground adds a background. One that raises maximum luck gives none to spend until it is refilled.
func BuyBackground(r Rules, c Character, background Background, answers ...string) Advance {
	c = campaign.Advancing(Counting(), r, c)
	s, bought := read(r, c), c.withBackgrounds(r, AddBackground(c, background, answers...).Backgrounds)
	partner, needed := s.withBackground(background).missingPartner(background)
	var inborn error
	if r.InbornKnacks && background.Kind == Knack {
		inborn = engine.Refusal(r.Reword("Knacks are inborn in this game: experience cannot buy one."))
	} else if needed && r.InbornKnacks && partner.Kind == Knack {
		inborn = engine.Refuse("%s needs the %s %s, and %s are inborn in this game.",
			background.Name, r.KindTitle(Knack), partner.Name, r.CategoryOf(Background{Kind: Knack}).Plural())
	}
	return Advance{
		Character: bought, Cost: BackgroundPrice(r, c), Gained: campaign.Item{Sort: backgroundSort, Pick: background.Pick(answers...)},
		What:      "buys the background " + background.Pick(answers...).Label(),
		Objection: cmp.Or(inborn, s.backgroundRefusal(s.backgroundFindings(), background, read(r, bought))),
	}
}

// ratingFindings takes the place of the starting array for an advanced character.
func (s sheet) ratingFindings() []finding {
	var findings []finding
	for _, field := range s.fields {
		rule, mend := ruleFor("rating", engine.Fold(field.pick.Name)), fmt.Sprintf("Rate %s from 1 to %d.", field.pick.Name, MaxRating)
		if field.rating == 0 {
			findings = append(findings, missing(s.rules.SkillSection(), rule, field.pick.Name+" has no rating.", mend))
		} else if field.rating < 0 || field.rating > MaxRating {
			findings = append(findings, broken(s.rules.SkillSection(), rule,
				fmt.Sprintf("%s is rated %d.", field.pick.Name, field.rating), mend, ""))
		}
	}
	return findings
}
