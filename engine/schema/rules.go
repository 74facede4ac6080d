package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// MaxRating is the highest rating of any field, ability or condition.
const MaxRating = 3

// Rules are one table's options and amendments. The zero value is the book's
// basic game. [Switches] explains each option that is simply on or off.
type Rules struct {
	Delvers bool `json:"delvers,omitempty"`

	NoKiths       bool `json:"no_kiths,omitempty"`
	NoKnacks      bool `json:"no_knacks,omitempty"`
	OneBackground bool `json:"one_background,omitempty"`
	Signatures    bool `json:"signatures,omitempty"`
	SeveralKiths  bool `json:"several_kiths,omitempty"`
	SeveralKnacks bool `json:"several_knacks,omitempty"`
	FeatOrKnack   bool `json:"feat_or_knack,omitempty"`
	InbornKnacks  bool `json:"inborn_knacks,omitempty"`

	KnackNeedsKith  bool `json:"knack_needs_kith,omitempty"`
	KithNeedsKnack  bool `json:"kith_needs_knack,omitempty"`
	KithKnackExempt bool `json:"kith_knack_exempt,omitempty"`

	FeatsNeedSkill      bool `json:"feats_need_skill,omitempty"`
	SignaturesNeedSkill bool `json:"signatures_need_skill,omitempty"`

	Court Court `json:"court,omitzero"`

	// WellEquipped is read through [Rules.UnratedGear], since Delvers implies it.
	WellEquipped bool `json:"well_equipped,omitempty"`
	// FreeLanguages is read through [Rules.StartingLanguages]; 0 means the usual one.
	FreeLanguages int `json:"free_languages,omitempty"`
	// LuckName is read through [Rules.Luck]; blank means the book's word.
	LuckName string `json:"luck_name,omitempty"`
	// Cinematic heals a delver in full each night, rather than by 1.
	Cinematic bool `json:"cinematic,omitempty"`
	// Pace is read through [Rules.SessionXP]; 0 means the moderate one.
	Pace int `json:"pace,omitempty"`
	// FlatBackgrounds prices every background alike, however many a character has.
	FlatBackgrounds bool `json:"flat_backgrounds,omitempty"`

	// More is added to the book's starting numbers, and may be negative.
	More More `json:"more,omitzero"`
	// Ratings is read through [Rules.StartingRatings]; empty means the book's array.
	Ratings []int `json:"ratings,omitempty"`

	Backgrounds engine.Amendments[Background] `json:"backgrounds,omitzero"`
	Fields      engine.Amendments[Field]      `json:"fields,omitzero"`
	Skills      engine.Amendments[Skill]      `json:"skills,omitzero"`
	Clusters    engine.Amendments[Cluster]    `json:"clusters,omitzero"`
	Tricks      engine.Amendments[Trick]      `json:"tricks,omitzero"`
	CraftPairs  engine.Amendments[CraftPair]  `json:"craft_pairs,omitzero"`
	// FieldOrder is the order of a list that was typed. Fields that it lacks come last.
	FieldOrder []engine.Key `json:"field_order,omitempty"`
	// Stakes stand in for the cells of the stakes sheet, the spare ones too. None can be hidden.
	Stakes     engine.Amendments[Stake]    `json:"stakes,omitzero"`
	Categories engine.Amendments[Category] `json:"categories,omitzero"`
}

// More holds a table's changes to the numbers that a character starts with.
type More struct {
	Backgrounds int `json:"backgrounds,omitempty"`
	Luck        int `json:"luck,omitempty"`
	Health      int `json:"health,omitempty"`
}

// StartingBackgrounds is how many backgrounds of any kind a new character picks.
func (r Rules) StartingBackgrounds() int {
	usual := 2
	if r.OneBackground {
		usual = 1
	} else if r.Delvers {
		usual = 3
	}
	return clamp(usual+r.More.Backgrounds, 0, 8)
}

// StartingBoons is how many further slots a new character has for boons alone.
func (r Rules) StartingBoons() int {
	if r.Court.ExtraBoons {
		return 2
	}
	return 0
}

// StartingRatings is the array that a new character's skills or abilities take, best first.
func (r Rules) StartingRatings() []int {
	if len(r.Ratings) == 0 {
		return []int{3, 2, 2, 1, 1, 1}
	}
	const mostSkills, abilities = 18, 6
	ratings := engine.Map(r.Ratings[:min(len(r.Ratings), mostSkills)], func(rating int) int { return clamp(rating, 1, MaxRating) })
	slices.Sort(ratings)
	slices.Reverse(ratings)
	if r.Delvers {
		return append(ratings, slices.Repeat([]int{1}, abilities)...)[:abilities]
	}
	return ratings
}

// StartingLanguages is how many languages a character knows without a skill.
func (r Rules) StartingLanguages() int { return clamp(r.FreeLanguages, 1, 6) }

// StartingGear is roughly how many items a new character carries.
func (r Rules) StartingGear() int {
	if r.Delvers {
		return 6
	}
	return 3
}

// BaseLuck is maximum luck before backgrounds.
func (r Rules) BaseLuck() int { return clamp(5+r.More.Luck, 1, 12) }

// BaseHealth is a delver's maximum health before Constitution.
func (r Rules) BaseHealth() int { return clamp(6+r.More.Health, 1, 20) }

// SessionXP is what each character earns for a session: 1, 2 or 3.
func (r Rules) SessionXP() int { return clamp(cmp.Or(r.Pace, 2), 1, 3) }

// UnratedGear reports whether the Well-Equipped option is in force: gear has
// no rating, and having the right gear gives one die.
func (r Rules) UnratedGear() bool { return r.WellEquipped || r.Delvers }

// Luck is what this table calls luck.
func (r Rules) Luck() string { return cmp.Or(strings.TrimSpace(r.LuckName), "Luck") }

// SkillNoun is "skill", or in Delvers "proficiency".
func (r Rules) SkillNoun() string {
	if r.Delvers {
		return "proficiency"
	}
	return "skill"
}

// FieldNoun is "field", or in Delvers "ability".
func (r Rules) FieldNoun() string {
	if r.Delvers {
		return "ability"
	}
	return "field"
}
