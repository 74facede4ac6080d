package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Field is a family of skills that share one rating, or a delver's ability.
type Field struct {
	engine.Entry
	// Ability marks a field that belongs to Delvers.
	Ability bool `json:"ability,omitempty" toml:"ability"`
	// AddsHealth marks an ability whose rating raises maximum health.
	AddsHealth bool `json:"adds_health,omitempty" toml:"adds_health"`
}

// Skill is a skill, or a delver's proficiency. One with a question is a
// fill-in: the player names it, and may take it again under another name.
type Skill struct {
	engine.Entry
	// Field is the key of its field or ability.
	Field engine.Key `json:"field" toml:"field"`
	// Core is the basic skill that a proficiency matches.
	Core engine.Key `json:"core,omitempty" toml:"core"`
	// Weapon marks a fill-in whose answer is a weapon.
	Weapon bool `json:"weapon,omitempty" toml:"weapon"`
	// GetsByAt is the field's rating from which this skill counts as familiar
	// whatever the table thinks, as with languages; 0 for never.
	GetsByAt int `json:"gets_by_at,omitempty" toml:"gets_by_at"`
}

// FillIn reports whether the player names the skill.
func (s Skill) FillIn() bool { return len(s.Questions) > 0 }

func (s Skill) suggests(name string) bool {
	return s.FillIn() && engine.HasName(possibleAnswers(s.Questions[0]), name)
}

func possibleAnswers(q engine.Question) []string {
	if len(q.Options) > 0 {
		return q.Options
	}
	return q.Examples
}

// FieldPick is a field or ability that a character has, with the skills in it.
type FieldPick struct {
	engine.Pick
	// Rating is 0 while the field is unrated.
	Rating int         `json:"rating,omitempty"`
	Skills []SkillPick `json:"skills,omitempty"`
}

// SkillPick is a skill or proficiency that a character has.
type SkillPick struct{ engine.Pick }

// Title is the skill's name on a sheet: for a fill-in, the choice alone ("Axe").
func (p SkillPick) Title() string { return cmp.Or(strings.TrimSpace(p.Choice), p.Name) }

// skills lists those of every field.
func (c Character) skills() []SkillPick {
	return engine.FlatMap(c.Fields, func(field FieldPick) []SkillPick { return field.Skills })
}

// SkillEntry returns the catalogue entry for one of a field's skills.
func (r Rules) SkillEntry(field FieldPick, skill SkillPick) (Skill, bool) {
	field.Skills = []SkillPick{skill}
	found := read(r, Character{Fields: []FieldPick{field}}).fields[0].skills[0]
	return found.entry, found.known
}

// AddSkill returns the character with one more skill or proficiency. A new
// field takes the best rating that is still free, or 1 for an advanced
// character; a delver's ability is left as it is.
func AddSkill(r Rules, c Character, skill Skill, answers ...string) Character {
	s := read(r, c)
	i := s.fieldIndex(skill.Field)
	if i < 0 {
		field := FieldPick{Pick: r.FieldOf(skill).Pick()}
		if free := s.array().free(); len(free) > 0 && !r.Delvers {
			field.Rating = free[0]
		} else if c.Advanced && !r.Delvers {
			field.Rating = 1
		}
		i, c.Fields = len(c.Fields), engine.With(c.Fields, field)
	}
	c.Fields = engine.Edited(c.Fields, i, func(f *FieldPick) { f.Skills = engine.With(f.Skills, SkillPick{skill.Pick(answers...)}) })
	return c
}

// RemoveSkill returns the character without one skill of one field, both given
// by index. An emptied field goes too, unless it is a delver's ability.
func RemoveSkill(r Rules, c Character, field, skill int) Character {
	if !c.hasSkillAt(field, skill) {
		return c
	}
	changed := c.Fields[field]
	changed.Skills = engine.Without(changed.Skills, skill)
	if entry, _ := r.AllFields().Find(changed.Pick); len(changed.Skills) == 0 && !entry.Ability {
		c.Fields = engine.Without(c.Fields, field)
	} else {
		c.Fields = engine.Replaced(c.Fields, field, changed)
	}
	return c
}

// NameSkill returns the character with a new choice for a fill-in skill.
func NameSkill(c Character, field, skill int, choice string) Character {
	if !c.hasSkillAt(field, skill) {
		return c
	}
	return c.withSkillAt(field, skill, c.Fields[field].Skills[skill].Answering(0, choice))
}

func (c Character) withSkillAt(field, skill int, pick engine.Pick) Character {
	c.Fields = engine.Edited(c.Fields, field, func(f *FieldPick) { f.Skills = engine.Replaced(f.Skills, skill, SkillPick{pick}) })
	return c
}

func (c Character) hasSkillAt(field, skill int) bool {
	return field >= 0 && field < len(c.Fields) && skill >= 0 && skill < len(c.Fields[field].Skills)
}

// SkillQuota counts a character's skills, or all of a delver's proficiencies,
// with any that backgrounds add.
func SkillQuota(r Rules, c Character) engine.Quota { return read(r, c).skillQuota() }

func (s sheet) skillQuota() engine.Quota {
	if s.advanced {
		return engine.Quota{Have: s.skillCount(), AtLeast: true}
	}
	return engine.Quota{Have: s.skillCount(), Want: s.baseSkills() + s.extraSkills()}
}

func (s sheet) skillCount() int {
	return engine.Sum(s.fields, func(field heldField) int { return len(field.skills) })
}

// baseSkills is one skill a slot, or for a delver one proficiency a point.
func (s sheet) baseSkills() int {
	ratings := s.rules.StartingRatings()
	if !s.rules.Delvers {
		return len(ratings)
	}
	return engine.Sum(ratings, func(points int) int { return points })
}

// extraSkills counts the free skills from backgrounds. A misspelt background
// covers those that have been taken, but asks for none.
func (s sheet) extraSkills() int {
	// The cap keeps a wild number in a file from asking for skills without end.
	const most = 12
	sure, doubtful := 0, 0
	for _, b := range s.backgrounds {
		extra := min(max(b.likely.ExtraSkills, 0), most)
		if b.known {
			sure += extra
		} else {
			doubtful += extra
		}
	}
	return sure + min(doubtful, max(s.skillCount()-s.baseSkills()-sure, 0))
}

// LanguageQuota counts a character's free languages.
func LanguageQuota(r Rules, c Character) engine.Quota {
	return engine.Quota{Have: len(engine.NonBlank(c.Languages)), Want: r.StartingLanguages()}
}

// SkillDice is what a skill adds to a roll: its field's rating if the
// character has it, and one less with only a neighbouring skill, provided that
// the table finds the character familiar with this one. A delver always is.
// Choice names a fill-in; left blank, any will do.
func SkillDice(r Rules, c Character, skill Skill, choice string, familiar bool) engine.Total {
	return read(r, c).dice(skill, choice, familiar)
}

func (s sheet) dice(skill Skill, choice string, familiar bool) engine.Total {
	if i, ok := s.holding(skill, choice); ok {
		return engine.Total{}.Plus(SkillPick{skill.Pick(choice)}.Title(), s.fields[i].rating).AtLeast(0)
	}
	i := s.fieldIndex(skill.Field)
	if i < 0 || s.fields[i].rating <= 0 {
		return nil
	}
	field := s.fields[i]
	total := engine.Total{}.Plus(field.pick.Name, field.rating)
	switch {
	case s.rules.Delvers:
		return total.Plus("not proficient", -1)
	case familiar, skill.GetsByAt > 0 && field.rating >= skill.GetsByAt:
		return total.Plus("familiarity", -1)
	}
	return nil
}

// holding returns the index of the field in which the character has a skill.
func (s sheet) holding(skill Skill, choice string) (int, bool) {
	i := slices.IndexFunc(s.fields, func(field heldField) bool {
		return slices.ContainsFunc(field.skills, func(h held[Skill]) bool {
			return h.known && h.entry.Key == skill.Key && (engine.Blank(choice) || engine.SameName(h.pick.Choice, choice))
		})
	})
	return i, i >= 0
}
