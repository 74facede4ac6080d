package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// The ratings that the optional skill gates ask for.
const (
	featGate      = 2
	signatureGate = 3
)

// gate is a skill that one of the character's backgrounds asks for.
type gate struct {
	holder Background
	rating int
	// skills are the ones that would do. With a name, the skill has to go by it.
	skills []Skill
	name   string
}

// shutGates lists the gates that the character does not pass, the highest first.
func (s sheet) shutGates() []gate {
	var gates []gate
	for _, b := range s.backgrounds {
		switch name := strings.TrimSpace(b.pick.Detail); {
		case b.entry.Kind == Feat && s.rules.FeatsNeedSkill:
			if skills := s.skillsMatching(b.entry.Supports...); len(skills) > 0 {
				gates = append(gates, gate{holder: b.entry, rating: featGate, skills: skills})
			}
		case b.entry.Kind == Signature && s.rules.SignaturesNeedSkill && name != "":
			gates = append(gates, gate{holder: b.entry, rating: signatureGate, skills: s.skillsCalled(name), name: name})
		}
	}
	gates = slices.DeleteFunc(gates, func(g gate) bool {
		return slices.ContainsFunc(s.fields, func(f heldField) bool {
			return f.rating >= g.rating && slices.ContainsFunc(f.skills, g.accepts)
		})
	})
	slices.SortStableFunc(gates, func(a, b gate) int { return cmp.Compare(b.rating, a.rating) })
	return gates
}

// skillsCalled returns the skills that could go by a name. One that no list
// has is taken for a weapon.
func (s sheet) skillsCalled(name string) []Skill {
	if skills := engine.Where(s.allSkills, func(skill Skill) bool { return skill.Called(name) || skill.suggests(name) }); len(skills) > 0 {
		return skills
	}
	return engine.Where(s.allSkills, func(skill Skill) bool { return skill.Weapon })
}

func (g gate) accepts(skill held[Skill]) bool {
	if g.name != "" {
		return engine.SameName(SkillPick{skill.pick}.Title(), g.name) || skill.likely.Called(g.name)
	}
	return slices.ContainsFunc(g.skills, func(s Skill) bool { return s.Key == skill.likely.Key })
}

// way is one means of passing a gate without undoing a choice.
type way struct {
	// field is the index that the skill's field has, or will have.
	field, rating int
	// skill is taken under choice, unless the field already has what the gate wants.
	skill  Skill
	choice string
	take   bool
	// blank is the index of an unnamed fill-in that takes the choice instead, or -1.
	blank int
}

// ways lists the legal means of passing a gate.
func (s sheet) ways(g gate) []way {
	var ways []way
	before := s.skillFindings()
	try := func(t sheet, w way) {
		ratings := []int{t.fields[w.field].rating}
		if ratings[0] == 0 {
			ratings = slices.Compact(t.array().free())
		}
		for _, w.rating = range ratings {
			if w.rating >= g.rating && s.refusal(before, t.withRating(w.field, w.rating).skillFindings()) == nil {
				ways = append(ways, w)
			}
		}
	}
	for i, field := range s.fields {
		if slices.ContainsFunc(field.skills, g.accepts) {
			try(s, way{field: i, blank: -1})
		}
	}
	for _, skill := range engine.Where(g.skills, s.offersSkill) {
		w := way{field: s.fieldIndex(skill.Field), skill: skill, blank: -1}
		if skill.FillIn() {
			w.choice = g.name
		}
		if w.field >= 0 && w.choice != "" {
			w.blank = slices.IndexFunc(s.fields[w.field].skills, func(h held[Skill]) bool {
				return h.entry.Key == skill.Key && engine.Blank(h.pick.Choice)
			})
		}
		if w.blank >= 0 {
			try(s, w)
			continue
		}
		t := s.withSkill(skill, w.choice)
		w.field, w.take = t.fieldIndex(skill.Field), true
		try(t, w)
	}
	return ways
}

// gateFindings reports a gate as missing while the open choices could still
// pass it, and as broken otherwise.
func (s sheet) gateFindings() []finding {
	return engine.Map(s.shutGates(), func(g gate) finding {
		wanted := fmt.Sprintf("%s at %d", cmp.Or(g.name, engine.Series(names(g.skills), "or")), g.rating)
		why := fmt.Sprintf("In this game %s needs %s.", g.holder.Name, wanted)
		f := broken(SectionBackgrounds, ruleFor("gate", g.holder.Key), why, fmt.Sprintf("Get %s, or drop %s.", wanted, g.holder.Name), why)
		if len(s.ways(g)) > 0 {
			f.Severity, f.Mend = engine.Missing, fmt.Sprintf("Get %s for %s.", wanted, g.holder.Name)
		}
		return f
	})
}
