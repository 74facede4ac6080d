package rosette

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// The parts of a character sheet.
const (
	SectionName       engine.Section = "Name and appearance"
	SectionAttributes engine.Section = "Attributes"
	SectionTraits     engine.Section = "Traits"
	SectionSkills     engine.Section = "Skills"
	SectionQuirks     engine.Section = "Quirks"
	SectionTies       engine.Section = "Ties"
	SectionSecrets    engine.Section = "Secrets"
	SectionResources  engine.Section = "Resources"
	SectionSetbacks   engine.Section = "Setbacks"
	SectionEdges      engine.Section = "Edges"
	SectionNotes      engine.Section = "Notes"
)

// Sections lists the parts of a character sheet in book order.
func Sections() []engine.Section {
	return []engine.Section{
		SectionName, SectionAttributes, SectionTraits, SectionSkills, SectionQuirks, SectionTies,
		SectionSecrets, SectionResources, SectionSetbacks, SectionEdges, SectionNotes,
	}
}

// Character is what a player has chosen. It holds Secret answers, so anything
// that others may see is made from its [View]. Any list may have blank rows.
type Character struct {
	campaign.Profile
	Appearance string     `json:"appearance,omitempty"`
	Attributes Attributes `json:"attributes,omitzero"`
	Traits     []Trait    `json:"traits,omitempty"`
	Skills     []Skill    `json:"skills,omitempty"`
	Quirks     []Quirk    `json:"quirks,omitempty"`
	Ties       []Tie      `json:"ties,omitempty"`
	Secrets    []Secret   `json:"secrets,omitempty"`
	Resources  []Resource `json:"resources,omitempty"`
	Setbacks   []Setback  `json:"setbacks,omitempty"`
	Edges      []Edge     `json:"edges,omitempty"`
	Notes      string     `json:"notes,omitempty"`
	// Outfitted is set once play has changed the character's Resources, which
	// are then no longer held to what a new character starts with.
	Outfitted bool  `json:"outfitted,omitempty"`
	Marks     Marks `json:"marks,omitzero"`
}

// WithProfile returns the character under another profile.
func (c Character) WithProfile(profile campaign.Profile) Character {
	c.Profile = profile
	return c
}

// Trait is a special ability or weakness that a character has.
type Trait struct{ engine.Pick }

// Resource is an item or advantage that a character has for now.
type Resource struct {
	engine.Pick
	// From names the Trait that produced it in play, and Lasts is when it then vanishes, if it does.
	From  string `json:"from,omitempty"`
	Lasts Span   `json:"lasts,omitempty"`
}

// Setback is a lasting trouble that a character has for now.
type Setback struct{ engine.Pick }

// Edge is one of the Edges open to everyone, noted on the sheet as a reminder.
type Edge struct{ engine.Pick }

// Skill is a field of expertise, in the player's own words.
type Skill struct {
	Name string `json:"name,omitempty"`
}

// Quirk is a memorable detail, in the player's own words.
type Quirk struct {
	Name string `json:"name,omitempty"`
}

// Tie is a bond with another player's character.
type Tie struct {
	// With names the other character, who need not be in the group.
	With string `json:"with,omitempty"`
	// Character links the Tie to them when they are.
	Character engine.ID `json:"character,omitempty"`
	Bond      string    `json:"bond,omitempty"`
}

// Secret is the hidden answer to a question that everyone knows.
type Secret struct {
	Question string `json:"question,omitempty"`
	// KnownBy names the one other character who knows or suspects the answer.
	KnownBy string `json:"known_by,omitempty"`
	// Confidant links KnownBy to that character, when they are in the group.
	Confidant engine.ID `json:"known_by_character,omitempty"`
	// Answer need not be written down at all.
	Answer string `json:"answer,omitempty"`
}

func (s Skill) filled() bool { return !engine.Blank(s.Name) }
func (q Quirk) filled() bool { return !engine.Blank(q.Name) }
func (t Tie) filled() bool   { return t.partnered() || !engine.Blank(t.Bond) }

func (t Tie) partnered() bool { return t.Character != "" || !engine.Blank(t.With) }

func (t Tie) samePartner(other Tie) bool {
	if t.Character != "" && other.Character != "" {
		return t.Character == other.Character
	}
	return !engine.Blank(t.With) && engine.SameName(t.With, other.With)
}

func (s Secret) filled() bool { return !engine.Blank(s.Question + s.KnownBy + s.Answer) }

func (c Character) skillNames() []string {
	return engine.Map(engine.Where(c.Skills, Skill.filled), func(s Skill) string { return s.Name })
}

func (c Character) quirkNames() []string {
	return engine.Map(engine.Where(c.Quirks, Quirk.filled), func(q Quirk) string { return q.Name })
}
