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
	o.Click("Board", "Edit Breeze")
	o.See("PCs win 100%", "An estimate", "Could not be hit: Titan.")
	o.While(func() {
		o.Fill("Goal", "Stay upright")
		o.See("PCs win 100%")
		o.Click("Raise Vigor")
		o.See("Playing it 4 times…")
	})
	o.See("PCs win 100%")
}

// The Gale always hits, and never can be. Only the book's 7 points give Titan a chance.
func TestAProposalIsUsedByOneClick(t *testing.T) {
	plan := scene.NewPlan("plan")
	plan.Adversary.Name, plan.Adversary.Attributes = "Gale", rosette.Attributes{Mind: 20, Body: 20, Charm: 20}
	o := open(t, scene.Keeping(rosette.Group{}.Putting(pc("Titan", 5, 5, 5)), plan))
	o.Click("Board", "Edit Gale", "Make it easier…", "So that the PCs win 95%")
	o.See("Mind 3 in place of 20", "the PCs win 100%", "It would have Vigor 4, Wits 4 and Nerve 3.")
	o.SeeNo("would total")
	o.Click("Use the proposal")
	o.See("PCs win 100%", "Give or take 49 points, after 4 runs.")
	o.Click("Start this Conflict")
	equal(t, "Mind", o.actor("adversary").Sheet.Attributes.Mind, 3)
}

// A Hard Adversary has 4 Stress against one PC, and can spend three.
func TestThePlannerSaysWhoCannotBePaidFor(t *testing.T) {
	plan := scene.NewPlan("plan")
	plan.Adversary.Name, plan.Adversary.MoreSkills = "Cellar", 1
	plan.Adversary.Difficulty, plan.Helpers = rosette.Hard, []rosette.Helper{{Extras: true, Levels: 27}}
	o := open(t, scene.Keeping(rosette.Group{}.Putting(pc("Ada", 2, 2, 2)), plan))
	o.Click("Board", "Edit Cellar", "Reset Stress and Skills")
	o.See("Cellar pays 3 of its 4 Stress for help, which brings in only 9 of 27 Extras")
}

func TestARehearsalThatWasLeftStartsAgainOnReturn(t *testing.T) {
	plan := scene.NewPlan("plan")
	plan.Adversary.Name = "Breeze"
	o := open(t, scene.Keeping(rosette.Group{}.Putting(pc("Titan", 5, 5, 5)), plan))
	o.While(func() { o.Click("Board", "Edit Breeze", "All Conflicts") })
	o.While(func() {
		o.Click("Edit Breeze")
		o.See("Playing it 4 times…")
	})
	o.See("PCs win 100%")
}

func TestTheSearchForAProposalCanBeCancelled(t *testing.T) {
	plan := scene.NewPlan("plan")
	plan.Adversary.Name, plan.Adversary.Attributes = "Gale", rosette.Attributes{Mind: 20, Body: 20, Charm: 20}
	o := open(t, scene.Keeping(rosette.Group{}.Putting(pc("Ada", 2, 2, 2)), plan))
	o.Click("Board", "Edit Gale")
	o.While(func() {
		o.Click("Make it easier…", "So that the PCs win 50%")
		o.See("Looking for 50%…")
		o.Click("Cancel the proposal")
	})
	o.SeeNo("Looking for", "in place of")
}
