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
}

// The Gale always hits, and never can be, so the most that it can be weakened is proposed: 5 off each Attribute, and all but 1 Stress.
func TestAProposalIsUsedByOneClick(t *testing.T) {
	plan := scene.NewPlan("plan")
	plan.Adversary.Name, plan.Adversary.Attributes = "Gale", rosette.Attributes{Mind: 20, Body: 20, Charm: 20}
	o := open(t, scene.Keeping(rosette.Group{}.Putting(pc("Ada", 2, 2, 2)), plan))
	o.Click("Conflict", "Edit Gale", "Make it easier…", "So that the PCs win 50%")
	o.See("Mind 15 in place of 20", "1 Stress in place of 3, the PCs win 0%", "Its Attributes would total 45", "To go further")
	o.Click("Use the proposal")
	o.See("Rebalanced to 1 Stress and 8 Skills.")
	o.Click("Start this Conflict")
	equal(t, "boxes", o.actor("adversary").Track(), 1)
}

func TestTheSearchForAProposalCanBeCancelled(t *testing.T) {
	plan := scene.NewPlan("plan")
	plan.Adversary.Name, plan.Adversary.Attributes = "Gale", rosette.Attributes{Mind: 20, Body: 20, Charm: 20}
	o := open(t, scene.Keeping(rosette.Group{}.Putting(pc("Ada", 2, 2, 2)), plan))
	o.Click("Conflict", "Edit Gale")
	o.While(func() {
		o.Click("Make it easier…", "So that the PCs win 50%")
		o.See("Looking for 50%…")
		o.Click("Cancel the proposal")
	})
	o.SeeNo("Looking for", "in place of")
}
