package screens

import (
	"slices"
	"testing"

	"github.com/tentfold/tentfold/engine/rosette"
)

func TestARecapListsAResourceThatATraitGives(t *testing.T) {
	var g rosette.Group
	entry, _ := g.Rules.Catalogue().Named("Ship Owner")
	if facts := standing(g, rosette.Character{}.Taking(entry.Kind.Section(), entry.Pick())); !slices.Contains(facts, "has Spaceship") {
		t.Errorf("a Ship Owner stands as %q", facts)
	}
}
