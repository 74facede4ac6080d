package play

import (
	"slices"

	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// slotArticles names the article of the rules reference that explains each slot.
var slotArticles = map[rosette.Slot]string{
	rosette.Bold: "Bold Attack", rosette.Sure: "Sure Attack", rosette.Boosts: "Boost", rosette.Always: "Boost",
	rosette.WithEdge: "Edge", rosette.Blocks: "Block", rosette.Succeeds: "Automatic success", rosette.Singled: "Split Attack",
	rosette.Triggered: "Affliction", rosette.Afflicted: "Affliction", rosette.PaysAffliction: "Affliction",
}

// articleOn names the catalogue entry behind an option, or else its slot's article.
func articleOn(o scene.Option) string {
	listed := []rosette.SourceKind{rosette.FromEffect, rosette.FromEdge, rosette.FromResource, rosette.FromSetback}
	if slices.Contains(listed, o.Source.Kind) {
		return o.Source.Name
	}
	return slotArticles[o.Slot]
}
