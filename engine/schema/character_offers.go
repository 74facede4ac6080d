package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// BackgroundOffers lists the backgrounds in play for a picker, each with the
// reason, if any, why this character should not take it next.
func BackgroundOffers(r Rules, c Character) []engine.Offer[Background] {
	s := read(r, c)
	before, in := s.backgroundFindings(), r.Setting()
	return engine.Map(s.offered(func(Background) bool { return true }), func(b Background) engine.Offer[Background] {
		b.Entry = in.suited(b.Entry)
		return engine.Offer[Background]{Entry: b, Refusal: s.backgroundRefusal(before, b, s.withBackground(b))}
	})
}

// backgroundRefusal judges the sheet that taking b leads to.
func (s sheet) backgroundRefusal(before []finding, b Background, taken sheet) error {
	// A kith and a knack that need each other are judged as a pair, or
	// neither could ever come first.
	if partner, ok := taken.missingPartner(b); ok && s.withheld(partner) == "" && !s.rules.Backgrounds.Hides(partner.Key) {
		if back, mutual := s.missingPartner(partner); mutual && back.Key == b.Key &&
			s.refusal(before, taken.withBackground(partner).backgroundFindings()) == nil {
			return nil
		}
	}
	return s.refusal(before, taken.backgroundFindings())
}

// SkillOffers lists the skills or proficiencies in play, field by field, each
// with the reason, if any, why this character should not take it next.
// [Rules.FieldOf] gives each one's field.
func SkillOffers(r Rules, c Character) []engine.Offer[Skill] {
	s := read(r, c)
	before, in := s.skillFindings(), r.Setting()
	return engine.Map(engine.Where(s.allSkills, s.offersSkill), func(skill Skill) engine.Offer[Skill] {
		skill.Entry = in.suited(skill.Entry)
		return engine.Offer[Skill]{Entry: skill, Refusal: s.refusal(before, s.withSkill(skill, "").skillFindings())}
	})
}

func (s sheet) offersSkill(skill Skill) bool {
	return !s.rules.Skills.Hides(skill.Key) && !s.rules.Fields.Hides(skill.Field)
}

// refusal words the first objection that a change would bring, or is nil.
func (s sheet) refusal(before, after []finding) error {
	if objections := s.objections(before, after); len(objections) > 0 {
		return engine.Refusal(objections[0].refusal)
	}
	return nil
}

// objections are the findings that a change adds or worsens, apart from those
// that the table has agreed to.
func (s sheet) objections(before, after []finding) []finding {
	return engine.Where(after, func(f finding) bool {
		return f.refusal != "" && !slices.Contains(before, f) && !slices.Contains(s.agreed, f.Rule)
	})
}
