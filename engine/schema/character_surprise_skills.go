package schema

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/concept"
)

// fillSkills takes the skills that backgrounds need or use, and the concept's
// core, then gives out the ratings, then fills the room that is left.
func (d *draft) fillSkills() {
	// The first skill taken gets the best rating, so it is the concept's if there is room to spare.
	if s := d.sheet(); s.skillQuota().Open() > len(s.backgrounds) && len(s.shutGates()) == 0 {
		d.takeWished(1)
	}
	d.passGates()
	for _, b := range d.sheet().entries() {
		if s := d.sheet(); s.lacksSkill(b) && s.skillQuota().Open() > 0 {
			d.takeSkill(s.usefulWith(b))
		}
	}
	d.takeWished(d.idea.core())
	d.nameFillIns()
	d.rateFields()
	for s := d.sheet(); s.skillQuota().Open() > 0; s = d.sheet() {
		if !d.takeSkill(engine.Where(s.allSkills, s.offersSkill)) {
			return
		}
	}
}

// takeWished takes those of the concept's first few skills that the character lacks.
func (d *draft) takeWished(few int) {
	for rank := range min(few, len(d.idea.Skills)) {
		s := d.sheet()
		if s.skillQuota().Open() > 0 {
			d.takeSkill(engine.Where(s.allSkills, func(skill Skill) bool { return d.skillRank(s, skill) == rank && s.offersSkill(skill) }))
		}
	}
}

// skillRank is a skill's place among the concept's. One that is held already, under any name, comes after all others.
func (d *draft) skillRank(s sheet, skill Skill) int {
	rank := d.idea.Skills.Rank(skill.conceptKeys()...)
	sameWish := func(h held[Skill]) bool { return d.idea.Skills.Rank(h.entry.conceptKeys()...) == rank }
	if rank < len(d.idea.Skills) && slices.ContainsFunc(s.heldSkills(), sameWish) {
		return len(d.idea.Skills) + 1
	}
	return rank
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
	return engine.Map(d.c.skills(), func(skill SkillPick) string { return skill.Choice })
}

// nameFillIns answers the open questions of skills already held.
func (d *draft) nameFillIns() {
	for i, field := range d.sheet().fields {
		for j, skill := range field.skills {
			pick, _ := d.answeredSkill(skill.entry, d.c.Fields[i].Skills[j].Pick)
			d.c = d.c.withSkillAt(i, j, pick)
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
	wished := d.idea.Skills.Answer(skill.conceptKeys()...)
	if skill.GetsByAt > 0 {
		given = append(given, d.c.Languages...)
		unspoken := engine.Where(d.idea.languages, func(language string) bool { return !engine.HasName(given, language) })
		wished = cmp.Or(append(unspoken, wished)...)
	}
	return d.answered(skill.Entry, pick, wished, given)
}

// rateFields gives the best free ratings to the fields with the most skills,
// which is what a delver's proficiencies need.
func (d *draft) rateFields() {
	s := d.sheet()
	a := s.array()
	free := a.free()
	suitedFirst := concept.Ranked(d.random, a.unrated, func(i int) int {
		return slices.Min(append(engine.Map(s.fields[i].skills, func(h held[Skill]) int {
			return d.idea.Skills.Rank(h.entry.conceptKeys()...)
		}), len(d.idea.Skills)))
	})
	for place, i := range s.fullestFirst(suitedFirst) {
		if place < len(free) {
			d.c = rateField(d.c, i, free[place])
		}
	}
}

// takeSkill takes the one of the pool that suits best, among those that the character can have.
func (d *draft) takeSkill(pool []Skill) bool {
	s := d.sheet()
	before := s.skillFindings()
	ranked := concept.Ranked(d.random, pool, func(skill Skill) int { return d.skillRank(s, skill) })
	return slices.ContainsFunc(ranked, func(skill Skill) bool {
		if engine.HasName(d.c.Languages, skill.Name) || s.refusal(before, s.withSkill(skill, "").skillFindings()) != nil {
			return false
		}
		pick, ok := d.answeredSkill(skill, skill.Pick())
		if ok {
			d.c = AddSkill(d.rules, d.c, skill, pick.Choice, pick.Detail)
		}
		return ok
	})
}
