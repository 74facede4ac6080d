package rosette

import (
	"cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Difficulty sizes an Adversary. The zero value counts as Medium.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Difficulties lists the difficulties, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard} }

// Title is the difficulty as a label.
func (d Difficulty) Title() string { return engine.Capitalised(cmp.Or(d, Medium)) }

// Boxes is the Stress that an Adversary can take against a number of PCs.
func (d Difficulty) Boxes(pcs int) int {
	return max(pcs, 1) * cmp.Or(map[Difficulty]int{Easy: 2, Hard: 4}[d], 3)
}

// Skills is how many Skills an Adversary has.
func (d Difficulty) Skills() int { return cmp.Or(map[Difficulty]int{Easy: 5, Hard: 10}[d], 8) }

// UnmarshalText reads a difficulty, however it is capitalised.
func (d *Difficulty) UnmarshalText(text []byte) error {
	return words.Read(d, text, "a difficulty", Difficulties()...)
}

// NPC is what a Narrator notes of an actor. It has no Quirks, Ties or Secrets.
type NPC struct {
	Name       string     `json:"name,omitempty"`
	Attributes Attributes `json:"attributes,omitzero"`
	// Set holds hand-set Defenses; 0 is worked out as usual.
	Set       Defenses      `json:"defenses,omitzero"`
	Skills    []string      `json:"skills,omitempty"`
	Traits    []engine.Pick `json:"traits,omitempty"`
	Resources []engine.Pick `json:"resources,omitempty"`
}

// Character returns the NPC as a sheet, which the rules then treat like any other.
func (n NPC) Character(id engine.ID) Character {
	c := Character{
		Attributes: n.Attributes,
		Skills:     engine.Map(n.Skills, func(name string) Skill { return Skill{Name: name} }),
		Traits:     engine.Map(n.Traits, func(p engine.Pick) Trait { return Trait{Pick: p} }),
		Resources:  engine.Map(n.Resources, func(p engine.Pick) Resource { return Resource{Pick: p} }),
	}
	c.ID, c.Name = id, n.Name
	return c
}

// Adversary is everything that stands against the PCs, as one actor.
type Adversary struct {
	NPC
	Difficulty Difficulty      `json:"difficulty,omitempty"`
	Attacks    []ExampleAttack `json:"attacks,omitempty"`
	// Afflictions are those that it is likely to take.
	Afflictions []string `json:"afflictions,omitempty"`
	// MoreStress and MoreSkills are added to what its difficulty gives, and may be negative.
	MoreStress int `json:"more_stress,omitempty"`
	MoreSkills int `json:"more_skills,omitempty"`
}

// mostAdded keeps a hand-typed number from overflowing.
const mostAdded = 200

// Boxes is the Stress that it can take against a number of PCs.
func (a Adversary) Boxes(pcs int) int {
	return max(a.Difficulty.Boxes(pcs)+min(max(a.MoreStress, -mostAdded), mostAdded), 1)
}

// SkillCount is how many Skills it has, named or not.
func (a Adversary) SkillCount() int {
	return max(a.Difficulty.Skills()+min(max(a.MoreSkills, -mostAdded), mostAdded), 0)
}

// ExampleAttack is one that the Narrator has ready.
type ExampleAttack struct {
	Name      string    `json:"name,omitempty"`
	Attribute Attribute `json:"attribute,omitempty"`
	// Defense is the one attacked, or "" for a Crisis Attack.
	Defense Defense `json:"defense,omitempty"`
	Edge    string  `json:"edge,omitempty"`
}

// Helper is an Expert or some Extras. Without Attributes it has the Adversary's numbers.
type Helper struct {
	NPC
	Extras bool `json:"extras,omitempty"`
	// Levels is an Expert's Condition levels, or the number of Extras.
	Levels int `json:"levels,omitempty"`
}
