package play_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// An Adversary with 1 in everything cannot reach a Defense of 9 but by Wear, and every Attack on it hits.
func TestThePlannerRehearsesAndFollowsEdits(t *testing.T) {
	g := rosette.Group{}.Putting(pc("Titan", 5, 5, 5))
	plan := scene.NewPlan("plan")
	plan.Adversary.Name, plan.Adversary.Attributes = "Breeze", rosette.Attributes{Mind: 1, Body: 1, Charm: 1}
	o := open(t, scene.Keeping(g, plan))
	o.Click("Conflict", "Edit Breeze")
	o.See("PCs win 100%", "An estimate", "Could not be hit: Titan.")
	o.While(func() {
		o.Fill("Goal", "Stay upright")
		o.See("PCs win 100%")
		o.Click("Raise Vigor")
		o.See("Playing it 4 times…")
	})
	o.See("PCs win 100%")
	o.Click("Make it harder…", "So that the PCs win 50%")
	o.See("With 11 Stress in place of 3, the PCs win 100%. To go further")
	o.Click("Use the proposal")
	o.See("Rebalanced to 11 Stress and 8 Skills.")
	o.Click("Start this Conflict")
	equal(t, "boxes", o.actor("adversary").Track(), 11)
}
