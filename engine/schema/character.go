package schema

import (
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// The parts of a character. A delver has abilities in place of skills.
const (
	SectionBackgrounds engine.Section = "Backgrounds"
	SectionSkills      engine.Section = "Skills"
	SectionAbilities   engine.Section = "Abilities"
	SectionLanguages   engine.Section = "Languages"
	SectionName        engine.Section = "Name"
	SectionCues        engine.Section = "Cues"
	SectionGear        engine.Section = "Gear"
	SectionConditions  engine.Section = "Conditions"
	SectionNotes       engine.Section = "Notes"
)

// SkillSection is [SectionSkills], or in Delvers [SectionAbilities].
func (r Rules) SkillSection() engine.Section {
	if r.Delvers {
		return SectionAbilities
	}
	return SectionSkills
}

// Character is everything that a player has chosen, and what play has done to it.
type Character struct {
	campaign.Profile
	Backgrounds []BackgroundPick `json:"backgrounds,omitempty"`
	// Descent is a kith among the character's ancestors. It gives nothing but
	// leave to take that kith's knack under [Rules.KnackNeedsKith].
	Descent engine.Pick `json:"descent,omitzero"`
	// Fields hold the skills, or for a delver are the abilities.
	Fields []FieldPick `json:"fields,omitempty"`
	// FreeSkills are still to be picked, for a background bought with XP that gives some.
	FreeSkills int `json:"free_skills,omitempty"`
	// Languages are the free ones; any more are skills.
	Languages []string `json:"languages,omitempty"`
	Cues      []string `json:"cues,omitempty"`
	// Conditions include gear.
	Conditions []Condition `json:"conditions,omitempty"`
	// Coin is a delver's money, in whatever units the table uses.
	Coin  string `json:"coin,omitempty"`
	Notes string `json:"notes,omitempty"`

	// LuckSpent, FeatPointsSpent and a delver's Damage count down from the maximum.
	LuckSpent       int `json:"luck_spent,omitempty"`
	FeatPointsSpent int `json:"feat_points_spent,omitempty"`
	Damage          int `json:"damage,omitempty"`
	// Invoked are the invocations that outlast one roll and still hold.
	Invoked []Invoked `json:"invoked,omitempty"`
}

// WithProfile returns the character under another profile.
func (c Character) WithProfile(profile campaign.Profile) Character {
	c.Profile = profile
	return c
}

// NewCharacter starts a character with what the rules give everyone: a
// delver's unrated abilities, and any position at court.
func NewCharacter(r Rules, id engine.ID) Character {
	c := listAbilities(r, Character{Profile: campaign.Profile{ID: id}})
	for _, boon := range read(r, c).grantedBoons() {
		c = AddBackground(c, boon)
	}
	return c
}

// Resolve tidies a character read from a file. Known picks get their keys and
// present names, stray space goes, and a delver's unlisted abilities are
// added. Whatever is unknown stays as typed.
func Resolve(r Rules, c Character) Character {
	s := read(r, Character{})
	c.Name, c.Player, c.Coin = strings.TrimSpace(c.Name), strings.TrimSpace(c.Player), strings.TrimSpace(c.Coin)
	find := s.allBackgrounds.Finder(len(c.Backgrounds))
	c.Backgrounds = engine.AllEdited(c.Backgrounds, func(b *BackgroundPick) {
		b.Pick = trimmed(b.Pick)
		if entry, ok := find(b.Pick); ok {
			b.Pick = engine.Catalogue[Background]{entry}.Resolve(b.Pick)
		}
	})
	c.Descent = s.allBackgrounds.Resolve(trimmed(c.Descent))
	c.Fields = engine.Map(c.Fields, s.resolveField)
	c.Languages = engine.Map(c.Languages, strings.TrimSpace)
	c.Cues = engine.Map(c.Cues, strings.TrimSpace)
	c.Conditions = engine.AllEdited(c.Conditions, func(condition *Condition) {
		condition.Name, condition.Note = strings.TrimSpace(condition.Name), strings.TrimSpace(condition.Note)
	})
	return listAbilities(r, c)
}

func (s sheet) resolveField(field FieldPick) FieldPick {
	field.Pick = s.allFields.Resolve(trimmed(field.Pick))
	own := skillsIn(s.allSkills, field.Key)
	field.Skills = engine.AllEdited(field.Skills, func(skill *SkillPick) {
		skill.Pick = trimmed(skill.Pick)
		if _, moved := s.allSkills.Keyed(skill.Key); moved {
			skill.Pick = s.allSkills.Resolve(skill.Pick)
		} else {
			skill.Pick = own.Resolve(asFillIn(own, skill.Pick))
		}
	})
	return field
}

// asFillIn reads a bare "Axe", as the book writes it, as the fill-in that suggests it.
func asFillIn(skills engine.Catalogue[Skill], pick engine.Pick) engine.Pick {
	if _, known := skills.Find(pick); known || pick.Answers() != "" {
		return pick
	}
	if skill, ok := engine.First(skills, func(s Skill) bool { return s.suggests(pick.Name) }); ok {
		return skill.Pick(pick.Name)
	}
	return pick
}

func trimmed(p engine.Pick) engine.Pick {
	p.Name, p.Choice, p.Detail = strings.TrimSpace(p.Name), strings.TrimSpace(p.Choice), strings.TrimSpace(p.Detail)
	return p
}
