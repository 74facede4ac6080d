package schema

import (
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// InventBackground returns the rules with a typed-in background, and that
// background. It refuses a blank name or one that is already listed.
func InventBackground(r Rules, key engine.Key, kind BackgroundKind, name, summary string) (Rules, Background, error) {
	entry, err := homemade(r.AllBackgrounds(), "background", key, name, summary)
	if err != nil {
		return r, Background{}, err
	}
	background := Background{Entry: entry, Kind: kind}
	r.Backgrounds = r.Backgrounds.Putting(background)
	return r, background, nil
}

// InventSkill returns the rules with a typed-in skill or proficiency, and that
// skill. Its field is found by key or name, or else made under that key and
// name; a delver's abilities are fixed.
func InventSkill(r Rules, key engine.Key, field engine.Pick, name, summary string) (Rules, Skill, error) {
	amended := r
	home, known := r.AllFields().Find(field)
	if !known {
		if r.Delvers {
			return r, Skill{}, engine.Refuse("A proficiency goes under %s.", engine.Series(names(r.AllFields()), "or"))
		}
		entry, err := homemade(r.AllFields(), "field", field.Key, field.Name, "")
		if err != nil {
			return r, Skill{}, err
		}
		home = Field{Entry: entry}
		amended.Fields = r.Fields.Putting(home)
	}
	entry, err := homemade(skillsIn(r.AllSkills(), home.Key), r.SkillNoun(), key, name, summary)
	if err != nil {
		return r, Skill{}, err
	}
	skill := Skill{Entry: entry, Field: home.Key}
	amended.Skills = r.Skills.Putting(skill)
	return amended, skill, nil
}

func homemade[E engine.Listed](beside engine.Catalogue[E], noun string, key engine.Key, name, summary string) (engine.Entry, error) {
	if engine.Blank(name) {
		return engine.Entry{}, engine.Refuse("Give the %s a name.", noun)
	}
	if taken, ok := beside.Named(name); ok {
		return engine.Entry{}, engine.Refuse("There is already a %s called %s.", noun, taken.Listing().Name)
	}
	if _, taken := beside.Keyed(key); taken || key == "" {
		return engine.Entry{}, engine.Refuse("A new %s needs a key of its own.", noun)
	}
	return engine.Entry{Key: key, Name: strings.TrimSpace(name), Summary: strings.TrimSpace(summary), Homemade: true}, nil
}

// NeededBy returns the rules with only the home-made entries that a character
// depends on, for that character's own file. Options and changes to printed
// entries all stay.
func (r Rules) NeededBy(c Character) Rules {
	s := read(r, c)
	backgrounds := map[engine.Key]bool{s.descent: true}
	fields, skills := map[engine.Key]bool{}, map[engine.Key]bool{}
	needSkill := func(skill Skill) { skills[skill.Key], fields[skill.Field] = true, true }
	for _, b := range append(s.entries(), s.grantedBoons()...) {
		backgrounds[b.Key], backgrounds[b.Link] = true, true
		for _, skill := range s.skillsMatching(engine.With(b.Supports, b.Roll, b.DelverRoll)...) {
			needSkill(skill)
		}
	}
	for _, field := range s.fields {
		fields[field.entry.Key] = true
		for _, skill := range field.skills {
			needSkill(skill.entry)
		}
	}
	r.Backgrounds.Entries = needed(r.Backgrounds.Entries, backgrounds)
	r.Skills.Entries = needed(r.Skills.Entries, skills)
	for _, skill := range r.Skills.Entries {
		fields[skill.Field] = true // a printed skill may have moved to a home-made field
	}
	r.Fields.Entries = needed(r.Fields.Entries, fields)
	return r
}

func needed[E engine.Listed](entries []E, keys map[engine.Key]bool) []E {
	return engine.Where(entries, func(e E) bool { return !e.Listing().Homemade || keys[e.Listing().Key] })
}
