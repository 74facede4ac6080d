package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// sheet is a character read against the rules, with every pick looked up once.
// Its backgrounds, fields and skills keep the character's order and indexes.
type sheet struct {
	rules          Rules
	allBackgrounds engine.Catalogue[Background]
	allFields      engine.Catalogue[Field]
	allSkills      engine.Catalogue[Skill]

	backgrounds []held[Background]
	descent     engine.Key
	fields      []heldField
	agreed      []engine.Rule
	advanced    bool
}

// held is a pick beside its entry, which is zero when the pick is unknown.
type held[E engine.Listed] struct {
	pick  engine.Pick
	entry E
	known bool
	// likely is the entry, or the nearest to an unknown name. It only ever
	// excuses a problem, so that a misspelling is no more than a warning.
	likely E
}

type heldField struct {
	held[Field]
	rating int
	skills []held[Skill]
}

func read(r Rules, c Character) sheet {
	s := sheet{rules: r, allBackgrounds: r.AllBackgrounds(), allFields: r.AllFields(),
		allSkills: r.AllSkills(), agreed: c.Agreed, advanced: c.Advanced}
	guesses := mostGuesses
	find := s.allBackgrounds.Finder(len(c.Backgrounds))
	s.backgrounds = engine.Map(c.Backgrounds, func(b BackgroundPick) held[Background] {
		if entry, ok := find(b.Pick); ok {
			return hold(entry, b.Pick)
		}
		return unknown(s.allBackgrounds, b.Pick, &guesses)
	})
	if c.Descent != (engine.Pick{}) {
		s.descent = lookUp(s.allBackgrounds, c.Descent, &guesses).entry.Key
	}
	s.fields = engine.Map(c.Fields, func(f FieldPick) heldField {
		field := heldField{held: lookUp(s.allFields, f.Pick, &guesses), rating: f.Rating}
		field.skills = engine.Map(f.Skills, func(skill SkillPick) held[Skill] {
			return s.lookUpSkill(field.likely.Key, skill.Pick, &guesses)
		})
		return field
	})
	return s
}

// mostGuesses is how many unknown names on one sheet may be misspellings. A guess is dear, and a sheet is read often.
const mostGuesses = 32

func lookUp[E engine.Listed](catalogue engine.Catalogue[E], pick engine.Pick, guesses *int) held[E] {
	if entry, ok := catalogue.Find(pick); ok {
		return hold(entry, pick)
	}
	return unknown(catalogue, pick, guesses)
}

func unknown[E engine.Listed](catalogue engine.Catalogue[E], pick engine.Pick, guesses *int) held[E] {
	if *guesses == 0 {
		return held[E]{pick: pick}
	}
	*guesses--
	likely, _ := catalogue.Nearest(pick.Name)
	return held[E]{pick: pick, likely: likely}
}

// lookUpSkill tries the field's own skills first, since two fields may use one name.
func (s sheet) lookUpSkill(field engine.Key, pick engine.Pick, guesses *int) held[Skill] {
	if skill, ok := s.allSkills.Keyed(pick.Key); ok {
		return hold(skill, pick)
	}
	if skill, ok := skillsIn(s.allSkills, field).Named(pick.Name); ok {
		return hold(skill, pick)
	}
	return lookUp(s.allSkills, pick, guesses)
}

// hold pairs an entry with its pick, under the entry's present name.
func hold[E engine.Listed](entry E, pick engine.Pick) held[E] {
	pick.Key, pick.Name = entry.Listing().Key, entry.Listing().Name
	return held[E]{pick: pick, entry: entry, known: true, likely: entry}
}

// id tells the entry from others in a rule's name.
func (h held[E]) id() string {
	if h.known {
		return string(h.pick.Key)
	}
	return engine.Fold(h.pick.Name)
}

// identity is shared by picks that are the same thing. An entry that asks a question may be
// taken again with another answer, and one whose answer is still owed might yet differ, so has none.
func (h held[E]) identity() (identity [2]string, ok bool) {
	questions := h.entry.Listing().Questions
	if h.known && len(questions) == 0 {
		return [2]string{h.id()}, true
	}
	owed := h.known && !questions[0].Optional && engine.Blank(h.pick.Choice)
	return [2]string{h.id(), engine.Fold(h.pick.Choice)}, !owed
}

// entries returns the known backgrounds that the character holds.
func (s sheet) entries() []Background {
	var entries []Background
	for _, b := range s.backgrounds {
		if b.known {
			entries = append(entries, b.entry)
		}
	}
	return entries
}

func (s sheet) ofKind(kind BackgroundKind) []Background {
	return engine.Where(s.entries(), func(b Background) bool { return b.Kind == kind })
}

func (s sheet) hasBackground(key engine.Key) bool {
	return slices.ContainsFunc(s.backgrounds, func(b held[Background]) bool { return b.likely.Key == key })
}

// bonus adds a term to the total for each background that gives one.
func (s sheet) bonus(total engine.Total, value func(Background) int) engine.Total {
	for _, b := range s.entries() {
		total = total.Plus(b.Name, value(b))
	}
	return total
}

func (s sheet) fieldIndex(key engine.Key) int {
	return slices.IndexFunc(s.fields, func(f heldField) bool { return f.known && f.entry.Key == key })
}

// skillsMatching returns the skills with the given keys, or the proficiencies that match them.
func (s sheet) skillsMatching(keys ...engine.Key) []Skill {
	return engine.FlatMap(keys, func(key engine.Key) []Skill {
		return engine.Where(s.allSkills, func(skill Skill) bool { return key != "" && (skill.Key == key || skill.Core == key) })
	})
}

func (s sheet) withBackground(b Background) sheet {
	s.backgrounds = engine.With(s.backgrounds, hold(b, b.Pick()))
	return s
}

// withSkill adds a skill, and leaves its field unrated if that is new.
func (s sheet) withSkill(skill Skill, choice string) sheet {
	i := s.fieldIndex(skill.Field)
	if i < 0 {
		field, _ := s.allFields.Keyed(skill.Field)
		i, s.fields = len(s.fields), engine.With(s.fields, heldField{held: hold(field, field.Pick())})
	}
	s.fields = engine.Edited(s.fields, i, func(f *heldField) { f.skills = engine.With(f.skills, hold(skill, skill.Pick(choice))) })
	return s
}

func (s sheet) withRating(i, rating int) sheet {
	s.fields = engine.Edited(s.fields, i, func(f *heldField) { f.rating = rating })
	return s
}
