package rehearsal

import (
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Against three PCs a Medium Adversary has 9 Stress. It cannot spend the last, so it can pay for 24 levels.
func TestAsManyHelpersComeAsCanBePaidFor(t *testing.T) {
	const pays = "The Adversary pays 8 of its 9 Stress for help, which brings in only "
	const orLess = ", or less if it is hit before its first turn."
	rats := func(n int) rosette.Helper {
		return rosette.Helper{NPC: rosette.NPC{Name: "Rat"}, Extras: true, Levels: n}
	}
	ogre := rosette.Helper{NPC: rosette.NPC{Name: "Ogre"}, Levels: 6}
	for want, helpers := range map[string][]rosette.Helper{
		"":                                      {rats(24)},
		pays + "24 of 27 Extras (Rat)" + orLess: {rats(27)},
		pays + "24 of 9999 Extras (Rat)" + orLess:                {rats(9999)},
		pays + "4 of Ogre's 6 Stress and 0 of 2 Extras" + orLess: {rats(20), ogre, {Extras: true, Levels: 2}},
	} {
		plan := scene.NewPlan("plan")
		plan.Helpers = helpers
		if r := run(t, party(1, 3), plan, Config{Runs: 20, Seed: 1, Openings: Some}); r.Helpers() != want || r.Chance() > 10 {
			t.Errorf("%d%%, and %q; want %q", r.Chance(), r.Helpers(), want)
		}
	}
}

// Forty PCs and the Adversary leave room for 159 more.
func TestAsManyExtrasComeAsAConflictHolds(t *testing.T) {
	plan := scene.NewPlan("plan")
	plan.Guests, plan.Helpers = make([]rosette.Guest, 40), []rosette.Helper{{Extras: true, Levels: 200}}
	if r := run(t, rosette.Group{}, plan, Config{Runs: 1}); !strings.Contains(r.Helpers(), "only 159 of 200 Extras") {
		t.Error(r.Helpers())
	}
}

func TestMoreHelpersNeverMakeItMuchEasierUnexplained(t *testing.T) {
	// Three standard errors of the difference between two shares of 60 runs are at most 27 points.
	const runs, sampling = 60, 27
	feeble, wall := rosette.NPC{Attributes: rosette.Attributes{Mind: 1, Body: 1, Charm: 1}}, rosette.Defenses{Vigor: 9, Wits: 9, Nerve: 9}
	explained := 0
	for seed := range uint64(8) {
		g, plan, helper := party(seed, 2+int(seed%2)), scene.NewPlan("plan"), rosette.Helper{Extras: seed%2 == 0}
		// Feeble helpers are a poor use of Stress that is hard to take from the Adversary. Its equals never are.
		if seed >= 4 {
			helper.NPC, plan.Adversary.Attributes, plan.Adversary.Set = feeble, even, wall
		}
		hardest := 100
		for _, helper.Levels = range []int{0, 3, 9, 15, 27, 60} {
			plan.Helpers = []rosette.Helper{helper}
			r := run(t, g, plan, Config{Runs: runs, Seed: seed, Openings: Some})
			if r.Chance() > hardest+sampling {
				explained++
				if seed < 4 || !strings.Contains(r.Helpers(), "more of them may favour the PCs") {
					t.Errorf("party %d wins %d%% against %d levels, and %d%% against fewer. %s",
						seed, r.Chance(), helper.Levels, hardest, r.Helpers())
				}
			}
			hardest = min(hardest, r.Chance())
		}
	}
	if explained == 0 {
		t.Error("no case needed an explanation")
	}
}
