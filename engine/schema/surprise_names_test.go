package schema_test

import (
	"math/rand/v2"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestSurpriseAvoidsTheGroupsNames(t *testing.T) {
	names := schema.SuggestedNames()
	others := engine.Map(names[1:], func(name string) campaign.Profile { return campaign.Profile{Name: name} })
	for seed := range uint64(5) {
		if got := schema.Surprise(schema.Rules{}, schema.Character{}, rand.New(rand.NewPCG(seed, 0)), others...).Name; got != names[0] {
			t.Errorf("got %q, but only %q is free", got, names[0])
		}
	}
}
