package rosette_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

func TestPickingSomeoneWhoIsTiedToMeTakesTheirBondOnce(t *testing.T) {
	mira := rosette.Character{Profile: campaign.Profile{ID: "mira", Name: "Mira"}}
	borin := rosette.Character{Profile: campaign.Profile{ID: "borin", Name: "Borin"}}
	borin.Ties = []rosette.Tie{{With: "Mira", Character: "mira", Bond: "partners in crime"}}
	before := rosette.Group{Characters: []rosette.Character{mira, borin}}
	mira.Ties = []rosette.Tie{{With: "Borin", Character: "borin"}}
	picked := rosette.Linked(before, before.Putting(mira))
	cleared := rosette.Linked(picked, picked.Putting(mira))
	first, second := picked.Characters[0].Ties[0].Bond, cleared.Characters[0].Ties[0].Bond
	if first != "partners in crime" || second != "" {
		t.Errorf("the bond is %q, and once cleared to be retyped, %q", first, second)
	}
}
