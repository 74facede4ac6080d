package campaign_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine/campaign"
)

func TestNothingIsUnpaidWhereNothingIsHeld(t *testing.T) {
	profile := campaign.Profile{Advanced: true, Baseline: campaign.Baseline{Set: true, Beyond: map[campaign.Sort]int{"hat": -3}}}
	hats := campaign.Count{Sort: "hat", Noun: "hat", Start: 2, Price: func(int) int { return 1 }}
	if unpaid := profile.Unpaid([]campaign.Count{hats}); len(unpaid) > 0 {
		t.Errorf("with no hat, these are unpaid: %v", unpaid)
	}
}
