package schema

import (
	"slices"
	"sync"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var backgroundsFile = shipped.List[struct {
	Backgrounds engine.Catalogue[Background] `toml:"backgrounds"`
}]("schema/backgrounds.toml")

// skillList is a set of fields and the skills in them.
type skillList struct {
	fields engine.Catalogue[Field]
	skills engine.Catalogue[Skill]
}

var (
	basicList  = sync.OnceValue(func() skillList { return readSkillList("schema/skills.toml", nil) })
	delverList = sync.OnceValue(func() skillList { return readSkillList("schema/proficiencies.toml", basicList().skills) })
)

func readSkillList(path string, basic engine.Catalogue[Skill]) skillList {
	type section struct {
		Field
		Skills []Skill `toml:"skills"`
	}
	file := shipped.List[struct {
		Fields []section `toml:"fields"`
	}](path)()
	var list skillList
	for _, field := range file.Fields {
		list.fields = append(list.fields, field.Field)
		for _, skill := range field.Skills {
			skill.Field, skill.Page = field.Key, field.Page
			if core, ok := basic.Keyed(skill.Core); ok && skill.Summary == "" {
				skill.Summary = core.Summary
			}
			list.skills = append(list.skills, skill)
		}
	}
	return list
}

func (r Rules) printedList() skillList {
	if r.Delvers {
		return delverList()
	}
	return basicList()
}

// AllBackgrounds returns every background as this table has amended it, even
// those that it does not offer.
func (r Rules) AllBackgrounds() engine.Catalogue[Background] {
	all := slices.Clone(r.Backgrounds.Over(backgroundsFile().Backgrounds))
	for i := range all {
		if all[i].Kind == "" {
			all[i].Kind = Boon // the book's catch-all
		}
		if r.Court.Invocations {
			all[i] = all[i].atCourt()
		}
	}
	return all
}

// AllFields returns the table's fields, or in Delvers its abilities, hidden ones included.
func (r Rules) AllFields() engine.Catalogue[Field] {
	return engine.Where(r.Fields.Over(r.printedList().fields), func(f Field) bool { return f.Ability == r.Delvers })
}

// AllSkills returns the table's skills, or in Delvers its proficiencies, field
// by field and with hidden ones included.
func (r Rules) AllSkills() engine.Catalogue[Skill] {
	printed := r.printedList().skills
	if len(r.Skills.Entries)+len(r.Fields.Entries) == 0 {
		return printed
	}
	amended := r.Skills.Over(printed)
	var all engine.Catalogue[Skill]
	for _, field := range r.AllFields() {
		all = append(all, skillsIn(amended, field.Key)...)
	}
	return all
}

// FieldOf returns the field or ability that a skill of [Rules.AllSkills] is in.
func (r Rules) FieldOf(skill Skill) Field {
	field, _ := r.AllFields().Keyed(skill.Field)
	return field
}

func skillsIn(skills engine.Catalogue[Skill], field engine.Key) engine.Catalogue[Skill] {
	return engine.Where(skills, func(s Skill) bool { return s.Field == field })
}
