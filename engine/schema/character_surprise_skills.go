package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/chance"
)

// fillSkills takes the skills that backgrounds need or roll, then gives out
// the ratings, then fills the room that is left.
func (d *draft) fillSkills() {
	d.passGates()
	for _, b := range d.sheet().entries() {
		s := d.sheet()
		if skill, ok := s.rolledSkill(b); ok && s.offersSkill(skill) {
			if _, held := s.holding(skill, ""); !held {
				d.takeSkill([]Skill{skill})
			}
		}
	}
	d.nameFillIns()
	d.rateFields()
	for s := d.sheet(); s.skillQuota().Open() > 0; s = d.sheet() {
		if !d.takeSkill(engine.Where(s.allSkills, s.offersSkill)) {
			return
		}
	}
}

func (d *draft) passGates() {
	for range d.c.Backgrounds {
		s := d.sheet()
		var ways []way
		for _, g := range s.shutGates() {
			ways = s.ways(g)
			if len(ways) > 0 {
				break
			}
		}
		if len(ways) == 0 {
			return
		}
		w := ways[d.random.IntN(len(ways))]
		switch {
		case w.take:
			d.c = AddSkill(d.rules, d.c, w.skill, w.choice)
		case w.blank >= 0:
			d.c = NameSkill(d.c, w.field, w.blank, w.choice)
		}
		d.c = rateField(d.c, w.field, w.rating)
	}
}

func (d *draft) skillAnswers() []string {
	var given []string
	for _, field := range d.c.Fields {
		given = append(given, engine.Map(field.Skills, func(skill SkillPick) string { return skill.Choice })...)
	}
	return given
}

// nameFillIns answers the open questions of skills already held.
func (d *draft) nameFillIns() {
	for i, field := range d.sheet().fields {
		for j, skill := range field.skills {
			changed := d.c.Fields[i]
			pick := changed.Skills[j]
			pick.Pick, _ = d.answeredSkill(skill.entry, pick.Pick)
			changed.Skills = engine.Replaced(changed.Skills, j, pick)
			d.c.Fields = engine.Replaced(d.c.Fields, i, changed)
		}
	}
}

// answeredSkill prefers a weapon that one of the backgrounds already names.
func (d *draft) answeredSkill(skill Skill, pick engine.Pick) (engine.Pick, bool) {
	given := d.skillAnswers()
	for _, named := range d.backgroundAnswers() {
		if skill.Weapon && engine.Blank(pick.Choice) && skill.suggests(named) && !engine.HasName(given, named) {
			pick.Choice = named
		}
	}
	return d.answered(skill.Entry, pick, given)
}

// rateFields gives the best free ratings to the fields with the most skills,
// which is what a delver's proficiencies need.
func (d *draft) rateFields() {
	s := d.sheet()
	a := s.array()
	free := a.free()
	for place, i := range s.fullestFirst(chance.Shuffled(d.random, a.unrated)) {
		if place < len(free) {
			d.c = rateField(d.c, i, free[place])
		}
	}
}

// takeSkill takes one of the pool that the character can have, at random.
func (d *draft) takeSkill(pool []Skill) bool {
	s := d.sheet()
	before := s.skillFindings()
	return slices.ContainsFunc(chance.Shuffled(d.random, pool), func(skill Skill) bool {
		if s.refusal(before, s.withSkill(skill, "").skillFindings()) != nil {
			return false
		}
		pick, ok := d.answeredSkill(skill, skill.Pick())
		if ok {
			d.c = AddSkill(d.rules, d.c, skill, pick.Choice, pick.Detail)
		}
		return ok
	})
}
