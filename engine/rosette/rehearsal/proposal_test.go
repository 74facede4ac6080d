package rehearsal

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// With no openings, Ada drops at the sixth hit, and hits every time. The Adversary takes one Affliction and then its Stress.
func TestProposalsWorkedOutByHand(t *testing.T) {
	usual := rosette.Attributes{Mind: 2, Body: 3, Charm: 2}
	for name, c := range map[string]struct {
		attributes         rosette.Attributes
		moreStress, wanted int
		change             string
	}{
		"Hard has 4 Stress, which is too few, and with 6 it outlasts her": {usual, 0, 5, "6 Stress in place of 2"},
		"with 5 Stress the shuffle decides, which is nearest":             {usual, 0, 35, "5 Stress in place of 2"},
		"the book's own Stress comes before the least change":             {usual, 6, 95, "2 Stress in place of 8"},
		"one point lets an Adversary hit her that never could":            {even, 6, 5, "Mind 3 in place of 2"},
	} {
		g, plan := duel(even, c.attributes, 2)
		plan.Adversary.MoreStress = c.moreStress
		if p, err := Propose(t.Context(), g, plan, c.wanted, Config{Runs: 100, Seed: 1}); err != nil || p.Change != c.change {
			t.Errorf("%s: %+v, %v", name, p, err)
		}
	}
}

// She always wins against 4 Stress, and half the time against 5, which is further from 90%.
func TestNothingIsProposedIfEveryChangeOvershoots(t *testing.T) {
	g, plan := duel(even, strong, 2)
	plan.Adversary.MoreStress = 2
	p, err := Propose(t.Context(), g, plan, 90, Config{Runs: 100, Seed: 1})
	if err == nil || !strings.Contains(err.Error(), "nearer than the present 100%") {
		t.Errorf("%+v, %v", p, err)
	}
}

// With 2 Stress marked she drops at the fourth hit. Easy needs three, Medium four and Hard five.
func TestAnotherDifficultyComesBeforeAPointOfStress(t *testing.T) {
	g, plan := duel(even, rosette.Attributes{Mind: 2, Body: 3, Charm: 2}, 2)
	g.Characters[0].Marks.Stress = 2
	p, err := Propose(t.Context(), g, plan, 5, Config{Runs: 100, Seed: 1})
	want := Proposal{
		Difficulty: rosette.Hard, Attributes: plan.Adversary.Attributes, Set: plan.Adversary.Set,
		Change: "the 4 Stress and 10 Skills of Hard in place of Easy", Rounds: 4, Near: true,
	}
	if err != nil || p != want {
		t.Errorf("%+v, %v", p, err)
	}
}

// She cannot be hit, and of its Vigor 4, Wits 3 and Nerve 4 can hit only Wits. With that raised she never wins.
func TestOneHighDefenseComesBeforeAnEighthPoint(t *testing.T) {
	g, plan := duel(strong, rosette.Attributes{Mind: 2, Body: 3, Charm: 2}, 0)
	plan.Adversary.Difficulty = rosette.Hard
	p, err := Propose(t.Context(), g, plan, 5, Config{Runs: 40, Seed: 1})
	if err != nil || p.Change != "Wits set to 5" || p.Chance != 0 {
		t.Errorf("%+v, %v", p, err)
	}
}

func TestASwarmIsThinnedBeforeItsAdversaryIsWeakened(t *testing.T) {
	plan := scene.NewPlan("plan")
	plan.Helpers = []rosette.Helper{{Extras: true, Levels: 7}, {Extras: true, Levels: 20}}
	p, err := Propose(t.Context(), party(1, 3), plan, 80, Config{Runs: 100, Seed: 1, Openings: Some})
	after := p.Applied(plan)
	left := fmt.Sprint(after.Helpers[0].Levels+after.Helpers[1].Levels, " Extras in place of 27")
	if err != nil || !p.Near || !strings.HasPrefix(p.Change, left) || after.Adversary.Attributes.Sum() != 7 {
		t.Errorf("%+v, %v", p, err)
	}
	if after.Helpers[1].Levels != 1 || plan.Helpers[1].Levels != 20 {
		t.Errorf("the last band goes from %d to %d", plan.Helpers[1].Levels, after.Helpers[1].Levels)
	}
}

func TestNoOfferIsFurtherFromTheWantedChanceThanThePresentOne(t *testing.T) {
	offers := 0
	for seed := range uint64(10) {
		g, plan, wanted := party(seed, 1+int(seed%3)), scene.NewPlan("plan"), []int{80, 50, 95, 20, 65}[seed%5]
		plan.Adversary.Difficulty, plan.Helpers = rosette.Difficulties()[seed/3%3], fullPlan().Helpers[:seed%2]
		config := Config{Runs: 40, Seed: seed, Openings: Some}
		off := func(chance int) int { return max(chance-wanted, wanted-chance) }
		present, offered := run(t, g, plan, config).Chance(), map[Proposal]bool{}
		config.Progress = func(_ int, p Proposal) { offered[p] = p.Change != "" }
		last, err := Propose(t.Context(), g, plan, wanted, config)
		if _, refused := errors.AsType[engine.Refusal](err); err != nil && !refused {
			t.Fatal(err)
		}
		offered[last] = err == nil
		for p, isOffer := range offered {
			if !isOffer {
				continue
			}
			offers++
			if then := run(t, g, p.Applied(plan), config).Chance(); then != p.Chance || off(then) >= off(present) {
				t.Errorf("seed %d, from %d%% to %d%%: %+v gives %d%%", seed, present, wanted, p, then)
			}
		}
	}
	if offers < 10 {
		t.Errorf("only %d offers were made", offers)
	}
}
