package schema

import (
	"cmp"
	"slices"
	"sync"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
	"github.com/tentfold/tentfold/engine/internal/words"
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

// amend applies a table's amendments. An entry typed into a file without a key
// goes by its name, so that it is not mistaken for every pick without one.
func amend[E engine.Listed](printed engine.Catalogue[E], a engine.Amendments[E], entryOf func(*E) *engine.Entry) engine.Catalogue[E] {
	a.Entries = engine.AllEdited(a.Entries, func(e *E) {
		if entry := entryOf(e); entry.Key == "" {
			entry.Key, entry.Homemade = engine.Key("own:"+engine.Fold(entry.Name)), true
		}
	})
	return a.Over(printed)
}

// AllBackgrounds returns every background as this table plays it, even those
// that it does not offer. One that is not described has its mechanics for a summary.
func (r Rules) AllBackgrounds() engine.Catalogue[Background] {
	// Every check asks for this, and most tables change nothing that would need a copy.
	inOwnWords := r.printedBackgrounds()
	if len(r.Backgrounds.Entries) == 0 && !r.Court.Invocations {
		return inOwnWords
	}
	printed := backgroundsFile().Backgrounds
	all := r.BackgroundsAsWritten()
	for i := range all {
		if i < len(printed) && &inOwnWords[0] != &printed[0] {
			all[i] = reworded(all[i], printed[i], inOwnWords[i])
		}
		if engine.Blank(all[i].Summary) {
			all[i].Summary = all[i].inWords(r)
		}
		if r.Court.Invocations {
			all[i] = all[i].atCourt()
		}
	}
	return all
}

// BackgroundsAsWritten is [Rules.AllBackgrounds] with no summary supplied and nothing
// added at court. An editor starts from it, so that neither is saved as the table's own.
func (r Rules) BackgroundsAsWritten() engine.Catalogue[Background] {
	all := slices.Clone(amend(backgroundsFile().Backgrounds, r.Backgrounds, func(b *Background) *engine.Entry { return &b.Entry }))
	for i := range all {
		all[i].Kind = cmp.Or(all[i].Kind, Boon) // the book's catch-all
		if all[i].Category != "" {
			all[i].Kind = r.CategoryOf(all[i]).Kind
		}
	}
	return all
}

// AllFields returns the table's fields, or in Delvers its abilities, hidden ones included.
func (r Rules) AllFields() engine.Catalogue[Field] {
	if len(r.Fields.Entries)+len(r.FieldOrder) == 0 {
		return r.printedList().fields
	}
	all := amend(r.printedList().fields, r.Fields, func(f *Field) *engine.Entry { return &f.Entry })
	all = engine.Where(all, func(f Field) bool { return f.Ability == r.Delvers })
	if len(r.FieldOrder) > 0 {
		// Counting up to 0 leaves that for the fields that are not listed.
		places := make(map[engine.Key]int, len(r.FieldOrder))
		for i, key := range r.FieldOrder {
			places[key] = i - len(r.FieldOrder)
		}
		slices.SortStableFunc(all, func(a, b Field) int { return cmp.Compare(places[a.Key], places[b.Key]) })
	}
	return all
}

// AllSkills returns the table's skills, or in Delvers its proficiencies, field
// by field and with hidden ones included.
func (r Rules) AllSkills() engine.Catalogue[Skill] {
	printed := r.printedList().skills
	if len(r.Skills.Entries)+len(r.Fields.Entries)+len(r.FieldOrder) == 0 {
		return printed
	}
	amended := amend(printed, r.Skills, func(s *Skill) *engine.Entry { return &s.Entry })
	byField := map[engine.Key][]Skill{}
	for _, skill := range amended {
		byField[skill.Field] = append(byField[skill.Field], skill)
	}
	return engine.FlatMap(r.AllFields(), func(field Field) []Skill { return byField[field.Key] })
}

// FieldOf returns the field or ability that a skill of [Rules.AllSkills] is in.
func (r Rules) FieldOf(skill Skill) Field {
	field, _ := r.AllFields().Keyed(skill.Field)
	return field
}

func skillsIn(skills engine.Catalogue[Skill], field engine.Key) engine.Catalogue[Skill] {
	return engine.Where(skills, func(s Skill) bool { return s.Field == field })
}

// Supplement is the part of the book that an entry comes from.
type Supplement string

// The supplements. An entry that names none is always in play.
const (
	CourtSupplement      Supplement = "court"
	ReferencesSupplement Supplement = "references"
	DelversSupplement    Supplement = "delvers"
)

// UnmarshalText reads a supplement's name.
func (s *Supplement) UnmarshalText(text []byte) error {
	return words.Read(s, text, "a supplement", CourtSupplement, ReferencesSupplement, DelversSupplement)
}
