package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// BackgroundKind is one of the book's categories of background.
type BackgroundKind string

// The kinds of background.
const (
	Boon      BackgroundKind = "boon"
	Kith      BackgroundKind = "kith"
	Feat      BackgroundKind = "feat"
	Knack     BackgroundKind = "knack"
	Signature BackgroundKind = "signature"
)

// BackgroundKinds lists the kinds in book order.
func BackgroundKinds() []BackgroundKind { return []BackgroundKind{Boon, Kith, Feat, Knack, Signature} }

// Title is the kind as a label: "Kith".
func (k BackgroundKind) Title() string { return engine.Capitalised(k) }

// UnmarshalText reads a kind's name.
func (k *BackgroundKind) UnmarshalText(text []byte) error {
	return words.Read(k, text, "a kind of background", BackgroundKinds()...)
}

// Background is a boon, kith, feat, knack or signature.
type Background struct {
	engine.Entry
	Kind BackgroundKind `json:"kind,omitempty" toml:"kind"`
	// Category is set if it is listed under one of the table's own, whose kind it then has.
	Category   engine.Key `json:"category,omitempty" toml:"-"`
	Supplement Supplement `json:"supplement,omitempty" toml:"supplement"`
	// MaxLuck is added to the most luck that its holder can have.
	MaxLuck int `json:"max_luck,omitempty" toml:"max_luck"`
	// FeatPoints pay for invoking other feats in place of luck.
	FeatPoints int `json:"feat_points,omitempty" toml:"feat_points"`
	// ExtraSkills are free skills in fields already held, or any proficiencies; 12 at most.
	ExtraSkills int `json:"extra_skills,omitempty" toml:"extra_skills"`
	// CallBonus is added to the dice from the condition that the pick names, up to three.
	CallBonus   int          `json:"call_bonus,omitempty" toml:"call_bonus"`
	Invocations []Invocation `json:"invocations,omitempty" toml:"invocations"`
	// Passives always hold and cost nothing; the table applies them.
	Passives []string `json:"passives,omitempty" toml:"passives"`
	// Roll is the skill for a knack's larger use. In Delvers it is DelverRoll,
	// or failing that the proficiency that matches Roll.
	Roll       engine.Key `json:"roll,omitempty" toml:"roll"`
	DelverRoll engine.Key `json:"delver_roll,omitempty" toml:"delver_roll"`
	// Link is a kith's own knack, or a knack's own kith.
	Link engine.Key `json:"link,omitempty" toml:"link"`
	// Supports are the skills, any one of which opens a feat under [Rules.FeatsNeedSkill].
	Supports []engine.Key `json:"supports,omitempty" toml:"supports"`
	Court    CourtRole    `json:"court,omitzero" toml:"court"`
}

// Invocation is one thing that a background does for a point of luck. One that
// has no effect among its fields is simply narrated.
type Invocation struct {
	Label string `json:"label" toml:"label"`
	// When is what has to be true first; the table judges it.
	When string `json:"when,omitempty" toml:"when"`
	// Play is an augment gained without a die, and Cancel a danger that loses a token.
	Play   engine.Key `json:"play,omitempty" toml:"play"`
	Cancel engine.Key `json:"cancel,omitempty" toml:"cancel"`
	// Dice join the pool.
	Dice int `json:"dice,omitempty" toml:"dice"`
	// Reduce lowers one condition of any of these sorts by 1.
	Reduce          []ConditionSort `json:"reduce,omitempty" toml:"reduce"`
	OncePerIncident bool            `json:"once_per_incident,omitempty" toml:"once_per_incident"`
	// RestDays is how many days of healing one night gives.
	RestDays int `json:"rest_days,omitempty" toml:"rest_days"`
	// Lasts is empty for a single use.
	Lasts Duration `json:"lasts,omitempty" toml:"lasts"`
	// LockStyle is the only style allowed while the effect lasts.
	LockStyle Style `json:"lock_style,omitempty" toml:"lock_style"`
}

// Duration is how long an invoked effect holds.
type Duration string

// The spans longer than one use.
const (
	ForScene   Duration = "scene"
	UntilEnded Duration = "until-ended"
)

// UnmarshalText reads a span's name.
func (s *Duration) UnmarshalText(text []byte) error {
	return words.Read(s, text, "a time that an effect lasts", ForScene, UntilEnded)
}

// BackgroundPick is a background that a character holds.
type BackgroundPick struct{ engine.Pick }

// AddBackground returns the character with one more background.
func AddBackground(c Character, background Background, answers ...string) Character {
	c.Backgrounds = engine.With(c.Backgrounds, BackgroundPick{background.Pick(answers...)})
	return c
}

// BackgroundQuota counts a character's backgrounds, a court's added boons among them.
func BackgroundQuota(r Rules, c Character) engine.Quota { return read(r, c).backgroundQuota() }

// KnackRoll is the roll for a knack's larger use, as one character would make it.
type KnackRoll struct {
	Skill Skill
	Field Field
	// Held is whether the character has that very skill.
	Held bool
	// Dice assumes that a character with another skill in the field is familiar with this one.
	Dice engine.Total
}

// RollFor returns the roll that a background calls for, if it has one.
func RollFor(r Rules, c Character, background Background) (KnackRoll, bool) {
	return read(r, c).rollFor(background)
}

// HeldBackground is one of a character's backgrounds, as a sheet shows it.
type HeldBackground struct {
	// Pick has the entry's present name. Background is zero for a pick that is in no catalogue.
	Pick       engine.Pick
	Background Background
	// Roll is what a Knack rolls, or nil.
	Roll *KnackRoll
}

// BackgroundsOf looks up all of a character's backgrounds at once, in its own order.
func BackgroundsOf(r Rules, c Character) []HeldBackground {
	s, rolls := read(r, c), map[engine.Key]*KnackRoll{}
	return engine.Map(s.backgrounds, func(b held[Background]) HeldBackground {
		if _, known := rolls[b.entry.Key]; !known {
			rolls[b.entry.Key] = nil
			if roll, ok := s.rollFor(b.entry); ok {
				rolls[b.entry.Key] = &roll
			}
		}
		return HeldBackground{b.pick, b.entry, rolls[b.entry.Key]}
	})
}

func (s sheet) rollFor(background Background) (KnackRoll, bool) {
	skill, ok := s.rolledSkill(background)
	if !ok {
		return KnackRoll{}, false
	}
	_, held := s.holding(skill, "")
	return KnackRoll{Skill: skill, Field: s.rules.FieldOf(skill), Held: held, Dice: s.dice(skill, "", true)}, true
}

func (s sheet) rolledSkill(background Background) (Skill, bool) {
	if matches := s.skillsMatching(background.DelverRoll, background.Roll); len(matches) > 0 {
		return matches[0], true
	}
	return Skill{}, false
}
