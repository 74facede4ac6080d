package schema

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestTakingHouseRulesKeepsTheGuidesOwnWork(t *testing.T) {
	var ours, theirs schema.Group
	ours.Rules.Tricks.Entries = []schema.Trick{{Entry: engine.Entry{Key: "trip", Name: "Trip", Homemade: true}}}
	ours.Rules.CraftPairs.Entries = []schema.CraftPair{{Entry: engine.Entry{Key: "loud", Name: "Loud", Homemade: true}}}
	storm := schema.Reference{Entry: engine.Entry{Key: "storm", Name: "Storm", Summary: "The mate did it."}}
	storm.Foes = []schema.Foe{{Name: "Mate"}}
	ours.Table.Prepared = []schema.Reference{storm}
	theirs.Table.Prepared = []schema.Reference{{Entry: engine.Entry{Key: "storm", Name: "Great storm"}}}

	got, want := Game.AdoptingHouseRules(ours, theirs), ours
	storm.Name = "Great storm"
	want.Table.Prepared = []schema.Reference{storm}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
