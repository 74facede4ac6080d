package schema

import (
	"slices"
	"strings"
	"sync"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/concept"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

// Setting is the kind of world that a table's skills point to: the book's, a modern one or science fiction.
// It decides what is suggested and invented, and no rule.
type Setting struct{ ideas *settingIdeas }

type settingIdeas struct {
	// Signs are parts of the names of skills that belong to it.
	Signs []string `toml:"signs"`

	Names     []string `toml:"names"`
	Languages []string `toml:"languages"`
	Gear      []string `toml:"gear"`
	Drives    []string `toml:"drives"`
	// Cues, if any, stand in for those of [CueKinds].
	Cues []string `toml:"cues"`
	// Plain skills and backgrounds suit anyone. They come after a concept's own.
	Plain            concept.Wishes `toml:"plain_skills"`
	PlainBackgrounds concept.Wishes `toml:"plain_backgrounds"`
	// Examples stand in for those of an entry's first question.
	Examples map[engine.Key][]string `toml:"examples"`
	// Tools is the gear that a skill is no use without, by the skill's title.
	Tools map[string]string `toml:"tools"`
	// Weapons are the gear for words in the names of a table's own skills, and WeaponUses words that may follow those.
	Weapons    map[string]string  `toml:"weapons"`
	WeaponUses []string           `toml:"weapon_uses"`
	Concepts   []characterConcept `toml:"concepts"`
}

var (
	bookIdeas = sync.OnceValue(func() *settingIdeas {
		ideas, suggested := shipped.List[settingIdeas]("schema/concepts.toml")(), suggestionsFile()
		ideas.Names, ideas.Languages, ideas.Gear = suggested.Names, suggested.Languages, suggested.Gear
		return &ideas
	})
	modernIdeas         = shipped.List[settingIdeas]("schema/concepts_modern.toml")
	scienceFictionIdeas = shipped.List[settingIdeas]("schema/concepts_science_fiction.toml")
)

// Setting is the book's, unless more of the skills on offer belong to later times than to that one.
// Science fiction has modern skills too, so two of its own are enough to tell it.
func (r Rules) Setting() Setting {
	if r.Delvers || len(r.Skills.Entries) == 0 {
		return Setting{bookIdeas()}
	}
	offered := engine.Map(r.offeredSkills(), func(s Skill) string { return strings.ToLower(s.Name) })
	signsOf := func(ideas *settingIdeas) int {
		return engine.CountOf(offered, func(name string) bool {
			return slices.ContainsFunc(ideas.Signs, func(sign string) bool { return strings.Contains(name, sign) })
		})
	}
	modern, future := modernIdeas(), scienceFictionIdeas()
	switch {
	case signsOf(&modern)+signsOf(&future) <= signsOf(bookIdeas()):
		return Setting{bookIdeas()}
	case signsOf(&future) >= 2:
		return Setting{&future}
	}
	return Setting{&modern}
}

// Languages lists names for a free language.
func (s Setting) Languages() []string { return s.ideas.Languages }

// suited returns an entry with examples that suit the setting. Those of a table's own entries stay.
func (s Setting) suited(entry engine.Entry) engine.Entry {
	if examples, ok := s.ideas.Examples[entry.Key]; ok && len(entry.Questions) > 0 {
		entry.Questions = engine.Edited(entry.Questions, 0, func(q *engine.Question) { q.Examples = examples })
	}
	return entry
}
