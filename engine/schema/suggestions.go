package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var suggestionsFile = shipped.List[struct {
	Names      []string  `toml:"names"`
	Languages  []string  `toml:"languages"`
	Gear       []string  `toml:"gear"`
	DelverGear []string  `toml:"delver_gear"`
	CueKinds   []CueKind `toml:"cue_kinds"`
}]("schema/suggestions.toml")

// CueKind is one of the book's five ways to write a cue, with cues of our own to show it.
type CueKind struct {
	engine.Entry
	Cues []string `toml:"cues"`
}

// CueKinds lists the kinds of cue in book order.
func CueKinds() []CueKind { return suggestionsFile().CueKinds }

// SuggestedNames lists names for a character.
func SuggestedNames() []string { return suggestionsFile().Names }

// SuggestedLanguages lists names for a free language.
func SuggestedLanguages() []string { return suggestionsFile().Languages }

// SuggestedGear lists starting gear: kits and outfits, or a delver's single items.
func SuggestedGear(r Rules) []string {
	if r.Delvers {
		return suggestionsFile().DelverGear
	}
	return suggestionsFile().Gear
}
