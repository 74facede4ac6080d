package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var suggestionsFile = shipped.List[struct {
	Names      []string  `toml:"names"`
	Languages  []string  `toml:"languages"`
	Gear       []string  `toml:"gear"`
	DelverGear []string  `toml:"delver_gear"`
	CueKinds   []CueKind `toml:"cue_kinds"`
	Conditions []struct {
		Sort  ConditionSort `toml:"sort"`
		Names []string      `toml:"names"`
	} `toml:"conditions"`
}]("schema/suggestions.toml")

// CueKind is one of the book's five ways to write a cue, with cues of our own to show it.
type CueKind struct {
	engine.Entry
	Cues []string `toml:"cues"`
}

// CueKinds lists the kinds of cue in book order.
func CueKinds() []CueKind { return suggestionsFile().CueKinds }

// SuggestedGear lists starting gear: kits and outfits, or a delver's single items.
func SuggestedGear(r Rules) []string {
	if r.Delvers {
		return suggestionsFile().DelverGear
	}
	return r.Setting().ideas.Gear
}

// Starters are the conditions of clusters that can be gained from nothing.
func (r Rules) Starters() (stages []Stage) {
	for _, cluster := range r.AllClusters() {
		steps := cluster.InRole(Step)
		stages = slices.Concat(stages, steps[:min(len(steps), 1)], cluster.InRole(Apart), cluster.InRole(Shield))
	}
	return stages
}

// CommonHarms names the conditions that dangers usually raise: the first step of each cluster, and any that a danger names.
func CommonHarms(r Rules) (names []string) {
	for _, cluster := range r.AllClusters() {
		if steps := cluster.InRole(Step); len(steps) > 0 {
			names = append(names, steps[0].Name)
		}
	}
	for _, danger := range Dangers() {
		if danger.Condition != "" && (Landing{Sort: danger.Raises}).condition(r) == danger.Condition {
			names = append(names, danger.Condition)
		}
	}
	return names
}

// ExampleOf is the condition that a landing moves if nobody names one, or else one that it might. It may be "".
func (r Rules) ExampleOf(l Landing) (name string, usual bool) {
	if name := l.condition(r); name != "" {
		return name, true
	}
	for _, ideas := range suggestionsFile().Conditions {
		if ideas.Sort == l.Sort {
			return ideas.Names[0], false
		}
	}
	return "", false
}
