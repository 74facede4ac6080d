package scene_test

import (
	"slices"
	"testing"

	"github.com/tentfold/tentfold/engine"
	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestEveryReadyConflictIsCompleteAndPlays(t *testing.T) {
	sorts := map[string]bool{}
	for _, ready := range ReadyConflicts() {
		sorts[ready.Setting.Title()+" "+ready.Scene] = true
		cases(t)(ready.Name, func(x *table) {
			x.plan, x.g.Rules.Setting = ready.Plan, ready.Setting
			adversary := ready.Adversary
			equal(x, "departures from the book", scene.Advice(x.plan), nil)
			equal(x, "named Skills", len(adversary.Skills), adversary.Difficulty.Skills())
			picks := slices.Concat(adversary.Traits, adversary.Resources, engine.Map(ready.Stakes, func(s Stake) engine.Pick {
				return s.Pick
			}))
			x.party()
			for _, helper := range ready.Helpers {
				picks = append(picks, helper.Resources...)
				x.do(scene.Summon(x.g, engine.ID(helper.Name), helper))
			}
			for _, pick := range picks {
				if entry, known := x.g.Rules.Catalogue().Find(pick); !known || !x.g.Rules.Offered(entry) {
					x.Errorf("%s is not in the setting", pick.Name)
				}
			}
			for _, attack := range adversary.Attacks {
				x.turn(storm, Body).do(scene.UseExample(x.g, attack))
				if o, _ := x.option(storm, WithEdge, attack.Edge); !o.Chosen {
					x.Errorf("%s has no Edge", attack.Name)
				}
			}
			crisis := slices.ContainsFunc(adversary.Attacks, func(a ExampleAttack) bool { return a.Defense == "" })
			if !crisis || ready.Pitch == "" || ready.Notes == "" || len(adversary.Afflictions) == 0 || len(ready.Stakes) < 2 {
				x.Error("it lacks a Crisis, a pitch, notes, Afflictions or stakes")
			}
		})
	}
	equal(t, "Conflicts, and pairs of setting and scene", []int{len(ReadyConflicts()), len(sorts)}, []int{12, 9})
}
