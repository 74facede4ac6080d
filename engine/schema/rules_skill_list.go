package schema

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

// SkillList is a list of skills as text, to start from.
type SkillList struct {
	Name string `toml:"name"`
	Text string `toml:"text"`
}

var skillListsFile = shipped.List[struct {
	Lists []SkillList `toml:"lists"`
	// Summaries describe, by name, the skills that those lists add.
	Summaries map[string]string `toml:"summaries"`
}]("schema/skill_lists.toml")

// SkillLists returns our own lists for other settings.
func SkillLists() []SkillList { return skillListsFile().Lists }

// SkillListText writes out the skills on offer, with one "FIELD: Skill, Skill" on a line.
func (r Rules) SkillListText() string {
	var lines []string
	offered := r.offeredSkills()
	for _, field := range r.Fields.Offered(r.AllFields()) {
		skills := engine.Map(skillsIn(offered, field.Key), func(s Skill) string { return quoted(s.Name) })
		lines = append(lines, field.Name+": "+strings.Join(skills, ", "))
	}
	return strings.Join(lines, "\n")
}

func (r Rules) offeredSkills() engine.Catalogue[Skill] {
	return engine.Where(r.Skills.Offered(r.AllSkills()), func(s Skill) bool { return !r.Fields.Hides(s.Field) })
}

// SkillListChanges names what a list of skills changes.
type SkillListChanges struct {
	AddedFields, DroppedFields []string
	// Moved names each skill with its new field.
	Added, Moved, Dropped []string
	// Reordered is set if the same fields come in another order.
	Reordered bool
}

// WithSkillList returns the rules with exactly the skills of a text on offer. A field or skill that the
// table knows by name keeps its entry, and one that is left out is hidden, so no character loses anything.
// newKey gives a key for each entry that is new.
func (r Rules) WithSkillList(text string, newKey func() engine.Key) (Rules, SkillListChanges, error) {
	lines, err := parseSkillList(text, r.AllFields())
	if err != nil {
		return r, SkillListChanges{}, err
	}
	e := &skillListEdit{before: r, after: r, known: r.AllSkills(), newKey: newKey, listed: map[engine.Key]bool{}}
	fields := make([]Field, len(lines))
	for i, line := range lines {
		if fields[i], err = e.field(line); err != nil {
			return r, SkillListChanges{}, err
		}
	}
	// Skills that stay are settled first, so that none of them is taken for one that has moved.
	for i, line := range lines {
		lines[i].skills = engine.Where(line.skills, func(name string) bool { return !e.keep(fields[i], name) })
	}
	for i, line := range lines {
		for _, name := range line.skills {
			e.add(fields[i], name)
		}
	}
	e.hideTheRest()
	e.order(keysOf(fields))
	return e.after, changedSkills(r, e.after), nil
}

type skillListEdit struct {
	before, after Rules
	known         engine.Catalogue[Skill]
	newKey        func() engine.Key
	// listed has the keys of the fields and skills that the text names.
	listed map[engine.Key]bool
}

func (e *skillListEdit) field(line skillLine) (Field, error) {
	field, known := e.after.AllFields().Named(line.field)
	if !known {
		if e.before.Delvers {
			abilities := engine.Series(names(e.before.AllFields()), "or")
			return field, engine.Refuse("Line %d: a proficiency goes under %s.", line.number, abilities)
		}
		field = Field{Entry: engine.Entry{Key: e.newKey(), Name: line.field, Homemade: true}}
		e.after.Fields = e.after.Fields.Putting(field)
	}
	e.listed[field.Key] = true
	return field, nil
}

func (e *skillListEdit) keep(field Field, name string) bool {
	skill, ok := skillsIn(e.known, field.Key).Named(name)
	if ok {
		e.listed[skill.Key] = true
	}
	return ok
}

func (e *skillListEdit) add(field Field, name string) {
	skill, moved := engine.Where(e.known, func(s Skill) bool { return !e.listed[s.Key] }).Named(name)
	if !moved {
		skill = Skill{Entry: engine.Entry{Key: e.newKey(), Name: name, Summary: skillListsFile().Summaries[name], Homemade: true}}
		// Brackets mark a fill-in, as in the book.
		if strings.HasPrefix(name, "(") && strings.HasSuffix(name, ")") {
			skill.Questions = []engine.Question{{Prompt: "Which?"}}
		}
	}
	skill.Field, e.listed[skill.Key] = field.Key, true
	e.after.Skills = e.after.Skills.Putting(skill)
}

// hideTheRest hides a whole field as one, and never a delver's ability.
func (e *skillListEdit) hideTheRest() {
	for _, field := range e.before.AllFields() {
		if hide := !e.listed[field.Key] && !e.before.Delvers; hide != e.after.Fields.Hides(field.Key) {
			e.after.Fields = e.after.Fields.Hiding(field.Key, hide)
		}
	}
	for _, skill := range e.after.AllSkills() {
		if hide := !e.listed[skill.Key]; hide != e.after.Skills.Hides(skill.Key) && !e.after.Fields.Hides(skill.Field) {
			e.after.Skills = e.after.Skills.Hiding(skill.Key, hide)
		}
	}
}

func keysOf(fields []Field) []engine.Key {
	return engine.Map(fields, func(f Field) engine.Key { return f.Key })
}

// order keeps the typed order of the fields, unless they fall in it anyway. A delver's abilities keep the book's.
func (e *skillListEdit) order(typed []engine.Key) {
	e.after.FieldOrder = nil
	if !e.after.Delvers && !slices.Equal(typed, keysOf(e.after.Fields.Offered(e.after.AllFields()))) {
		e.after.FieldOrder = typed
	}
}

func changedSkills(before, after Rules) (changes SkillListChanges) {
	were, are := before.Fields.Offered(before.AllFields()), after.Fields.Offered(after.AllFields())
	changes.AddedFields, changes.DroppedFields = names(lacking(are, were)), names(lacking(were, are))
	changes.Reordered = len(changes.AddedFields)+len(changes.DroppedFields) == 0 && !slices.Equal(keysOf(were), keysOf(are))
	had, has := before.offeredSkills(), after.offeredSkills()
	changes.Added, changes.Dropped = names(lacking(has, had)), names(lacking(had, has))
	for _, skill := range has {
		if old, ok := had.Keyed(skill.Key); ok && old.Field != skill.Field {
			changes.Moved = append(changes.Moved, skill.Name+" to "+after.FieldOf(skill).Name)
		}
	}
	return changes
}

// lacking returns the entries that another list does not have.
func lacking[E engine.Listed](entries, other engine.Catalogue[E]) []E {
	return engine.Where(entries, func(e E) bool {
		_, has := other.Keyed(e.Listing().Key)
		return !has
	})
}
