package rosette_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func heldTrait(rules rosette.Rules, name string) rosette.Entry {
	c := rosette.Character{Traits: []rosette.Trait{{Pick: engine.Pick{Name: name}}}}
	return rosette.Holdings(rules, c, rosette.SectionTraits)[0].Entry
}

func TestTheBoostOfMagicAndTelekinesisCanBeSwitchedOff(t *testing.T) {
	off := rosette.Rules{UnboostedPowers: true}
	var changed []string
	for _, entry := range (rosette.Rules{}).Catalogue() {
		plain, _ := off.Catalogue().Keyed(entry.Key)
		if !slices.Equal(plain.Effects, entry.Effects) {
			changed = append(changed, entry.Name)
		}
	}
	if want := []string{"Magical Practitioner", "Telekinesis"}; !slices.Equal(changed, want) {
		t.Fatalf("the switch changes %q", changed)
	}
	for _, name := range changed {
		usual, plain := heldTrait(rosette.Rules{}, name), heldTrait(off, name)
		if !usual.Has(rosette.Story) || !strings.Contains(usual.Summary, "our ruling") {
			t.Errorf("%s is usually %+v", name, usual)
		}
		if plain.Has(rosette.Story) || !plain.Has(rosette.GainEdge) || strings.Contains(plain.Summary+plain.Reminder, "boost") {
			t.Errorf("with the switch, %s is %+v", name, plain)
		}
	}
}

func TestHighPoweredReachesTheSheetOfATableWithNoEntriesOfItsOwn(t *testing.T) {
	miracle := heldTrait(rosette.Rules{HighPowered: true}, "God-Touched").Effects[0]
	if miracle.Per != rosette.Scene {
		t.Errorf("the miracle is once a %s", miracle.Per)
	}
}
