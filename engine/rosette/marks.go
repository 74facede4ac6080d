package rosette

import "github.com/tentfold/tentfold/engine"

// Marks are what play pencils on a character. The zero value is a fresh one.
type Marks struct {
	Stress      int          `json:"stress,omitempty"`
	Afflictions []Affliction `json:"afflictions,omitempty"`
	// Spent has an item for each use, so a thing used twice is there twice.
	Spent []Spent `json:"spent,omitempty"`
	// UnnamedBoosts counts those for which nobody has yet ticked what paid. UnnamedEdges does so for this scene's Edges.
	UnnamedBoosts int `json:"unnamed_boosts,omitempty"`
	UnnamedEdges  int `json:"unnamed_edges,omitempty"`
	// FocusSpent is the ordinary Focus; FoilFocusSpent counts those that serve only a foil.
	FocusSpent     bool `json:"focus_spent,omitempty"`
	FoilFocusSpent int  `json:"foil_focus_spent,omitempty"`
	// Foils have refreshed this character since its Focus last returned.
	Foils []engine.ID `json:"foils,omitempty"`
	// FreeChangeSpent is the session's one free Resource or Setback removal.
	FreeChangeSpent bool      `json:"free_change_spent,omitempty"`
	Grants          []Grant   `json:"grants,omitempty"`
	Awaited         []Awaited `json:"awaited,omitempty"`
	// Untracked is what a Conflict that is run elsewhere has left on the sheet.
	Untracked ConflictMarks `json:"conflict,omitzero"`
}

// ConflictMarks last until a Conflict ends. One in the tracker keeps them on each [Combatant].
type ConflictMarks struct {
	Wear     Defenses `json:"wear,omitzero"`
	Gaining  []string `json:"gaining,omitempty"`
	Blocking []string `json:"blocking,omitempty"`
	Armor    string   `json:"armor,omitempty"`
}

// Affliction is a lasting effect taken in place of a point of Stress. It may be named later.
type Affliction struct {
	Name string `json:"name,omitempty"`
	// Crossed marks one that has been triggered.
	Crossed bool `json:"crossed,omitempty"`
}

// Spent is one use of something, which returns when its span ends.
type Spent struct {
	Source
	Per Span `json:"per,omitempty"`
}

// Grant is an Edge that a Trait has promised to a coming Attack.
type Grant struct {
	Trait   string `json:"trait"`
	Boosted bool   `json:"boosted,omitempty"`
	// Against is the one target that it is good for, or "" for any.
	Against engine.ID `json:"against,omitempty"`
	Lasts   Span      `json:"lasts,omitempty"`
}

// Awaited is a lost Resource that a Trait will replace.
type Awaited struct {
	Trait string `json:"trait"`
	Item  string `json:"item"`
	// Sessions is how many more the character must play to their end, this one included.
	Sessions int `json:"sessions,omitempty"`
}

// Source names something that can be used in a Challenge.
type Source struct {
	Kind SourceKind `json:"kind,omitempty"`
	// Name is that of the Skill, Quirk, entry or Edge; a Tie's partner; or a Secret's question.
	Name string `json:"name,omitempty"`
	// Place tells apart an entry's effects, or a character's Afflictions, Secrets or Resources.
	Place int `json:"place,omitempty"`
	// Via is the Trait that earns an Edge which needs one.
	Via string `json:"via,omitempty"`
	// Owner is who spends a Tie.
	Owner engine.ID `json:"owner,omitempty"`
}

// SourceKind is a sort of [Source].
type SourceKind string

// The kinds of source.
const (
	// Unnamed is whatever the player ticks off on paper. An NPC's boost takes a Skill, and a PC's is owed.
	Unnamed      SourceKind = "unnamed"
	FromSkill    SourceKind = "skill"
	FromQuirk    SourceKind = "quirk"
	FromTie      SourceKind = "tie"
	FromReminder SourceKind = "secret-reminder"
	FromReveal   SourceKind = "secret-revealed"
	// FromEffect is one effect of a Trait or other entry.
	FromEffect SourceKind = "effect"
	FromEdge   SourceKind = "edge"
	// FromResource is a Resource that blocks an Edge.
	FromResource   SourceKind = "resource"
	FromSetback    SourceKind = "setback"
	FromSacrifice  SourceKind = "sacrifice"
	FromGrant      SourceKind = "grant"
	FromAffliction SourceKind = "affliction"
	// FromCostlyTrait is the session's free use of a Trait that has a price.
	FromCostlyTrait SourceKind = "costly-trait"
)
