package sheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func readFields(rules schema.Rules, sent []schema.FieldPick, f *form.Form) (fields []schema.FieldPick) {
	for i, field := range form.Padded(f, fieldList, sent) {
		row := fieldList.Row(i)
		lines := make([]page.FieldName, f.Rows(row.Part(skillPart), 0))
		for line := range lines {
			lines[line] = row.Part(skillPart).Row(line)
		}
		if !f.Take(append(lines, row, row.Part(ratingPart))...) {
			if i < len(sent) {
				fields = append(fields, field)
			}
			continue
		}
		for _, read := range readBlock(rules, field, row, lines, f) {
			fields = addField(fields, read)
		}
	}
	return fields
}

// readBlock gives the field in a block. One that names no field gives those of its skills.
func readBlock(rules schema.Rules, field schema.FieldPick, row page.FieldName, lines []page.FieldName, f *form.Form) []schema.FieldPick {
	typed := form.List(strings.Join(engine.Map(lines, f.Value), "\n"))
	had, skillsChanged := field.Skills, f.Take(lines...)
	if name, changed := readName(f, row, &field.Rating); changed {
		field.Pick = engine.Pick{Name: name}
		if entry, known := rules.AllFields().Named(name); known {
			field.Pick = entry.Pick()
		} else if _, skill := findSkill(rules, "", name); skill {
			field.Pick, typed, skillsChanged = engine.Pick{}, slices.Insert(typed, 0, name), true
		}
	}
	if field.Name != "" {
		if skillsChanged {
			field.Skills = engine.Map(typed, func(name string) schema.SkillPick { return readSkill(rules, field.Key, had, name) })
		}
		return []schema.FieldPick{field}
	}
	var fields []schema.FieldPick
	for _, name := range typed {
		pick := readSkill(rules, "", had, name)
		skill, known := rules.AllSkills().Keyed(pick.Key)
		home := rules.FieldOf(skill).Pick()
		switch {
		case !known && len(fields) > 0:
			home = fields[0].Pick
		case !known:
			// A misspelt skill still needs a field, and the check names the slip.
			nearest, _ := rules.AllSkills().Nearest(pick.Name)
			home = rules.FieldOf(nearest).Pick()
		}
		fields = addField(fields, schema.FieldPick{Pick: home, Rating: field.Rating, Skills: []schema.SkillPick{pick}})
	}
	if len(fields) == 0 && field.Rating != 0 && f.Take(row.Part(ratingPart)) {
		f.Keep("A field's rating", strconv.Itoa(field.Rating), "has no field or skill beside it")
	}
	return fields
}

// addField joins a field to an earlier block of the same one, as the book writes a second skill, unless their ratings differ.
func addField(fields []schema.FieldPick, field schema.FieldPick) []schema.FieldPick {
	i := slices.IndexFunc(fields, func(other schema.FieldPick) bool {
		return engine.SameName(other.Name, field.Name) && (other.Rating == field.Rating || other.Rating == 0 || field.Rating == 0)
	})
	if i < 0 {
		return append(fields, field)
	}
	fields[i].Rating, fields[i].Skills = max(fields[i].Rating, field.Rating), engine.With(fields[i].Skills, field.Skills...)
	return fields
}

// readSkill keeps a skill that the block had already, whatever else is known by its title.
func readSkill(rules schema.Rules, field engine.Key, had []schema.SkillPick, typed string) schema.SkillPick {
	if i := slices.IndexFunc(had, func(skill schema.SkillPick) bool { return skill.Title() == typed }); i >= 0 {
		return had[i]
	}
	pick, _ := findSkill(rules, field, typed)
	return schema.SkillPick{Pick: pick}
}

// findSkill looks in a field first, and then in all. A fill-in may be given as "Axe", "Weapon: axe" or "(Weapon) axe".
func findSkill(rules schema.Rules, field engine.Key, typed string) (engine.Pick, bool) {
	all := engine.Map(rules.AllSkills(), func(skill schema.Skill) schema.Skill {
		skill.Aliases = engine.With(skill.Aliases, strings.Trim(skill.Name, "()"))
		return skill
	})
	own := engine.Where(all, func(skill schema.Skill) bool { return skill.Field == field })
	for _, skills := range []engine.Catalogue[schema.Skill]{own, all} {
		if skill, ok := skills.Named(typed); ok {
			return skill.Pick(), true
		}
		for _, skill := range skills {
			suggested := skillChoices([]schema.Skill{skill})
			if i := slices.IndexFunc(suggested, func(name string) bool { return engine.SameName(name, typed) }); i >= 0 {
				return skill.Pick(suggested[i]), true
			}
		}
		// A sheet shows a skill's choice in place of its name, so only a fill-in may have one.
		if pick := form.ParsePick(engine.Where(skills, schema.Skill.FillIn), typed); pick.Key != "" {
			return pick, true
		}
	}
	if len(own) == 1 && own[0].FillIn() {
		return own[0].Pick(typed), true
	}
	return engine.Pick{Name: typed}, false
}
