package rehearsal

import (
	"context"
	"fmt"
	"sort"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Proposal is a change to one of the Adversary's numbers.
type Proposal struct {
	// MoreStress and MoreSkills are what the plan's Adversary would then have.
	MoreStress, MoreSkills int
	// Change words it: "14 Stress in place of 12".
	Change string
	// Chance is the percentage of runs that the PCs then win.
	Chance int
	// Reached is false if no change gives the chance that was wanted, and this is the nearest.
	Reached bool
}

// mostSkills is as many as anyone can have expended, so more would change nothing.
const mostSkills = 10

// Propose finds the fewest points of Stress, or of Skills, to add to an Adversary or take from it
// that bring the PCs' chance to a percentage, from whichever side it lies on now.
func Propose(ctx context.Context, g rosette.Group, plan rosette.Plan, wanted int, options Options) (Proposal, error) {
	now, err := Run(ctx, g, plan, options)
	if err != nil {
		return Proposal{}, err
	}
	if now.Chance() == wanted {
		return Proposal{}, engine.Refuse("The PCs' chance is %d%% already.", wanted)
	}
	pcs, adversary := len(now.Parts)-1, plan.Adversary
	boxes, skills := adversary.Boxes(pcs), adversary.SkillCount()
	sign, stressRoom, skillRoom := -1, boxes-1, skills
	if now.Chance() > wanted {
		sign, stressRoom, skillRoom = 1, min(8*pcs, scene.MostBoxes/2-boxes), mostSkills-skills
	}
	search := func(room int, propose func(by int) Proposal) (Proposal, int) {
		tried := map[int]Proposal{}
		try := func(by int) bool {
			p, changed := propose(sign*by), plan
			changed.Adversary.MoreStress, changed.Adversary.MoreSkills = p.MoreStress, p.MoreSkills
			report, failed := Run(ctx, g, changed, options)
			if failed != nil {
				err = failed
			}
			p.Chance, p.Reached = report.Chance(), sign*(wanted-report.Chance()) >= 0
			tried[by] = p
			return p.Reached
		}
		// More of either never helps the PCs, so the least change that is enough can be found by halving.
		by := min(1+sort.Search(max(room, 0), func(i int) bool { return try(i + 1) }), room)
		return tried[by], by
	}
	best, by := search(stressRoom, func(by int) Proposal {
		change := fmt.Sprintf("%d Stress in place of %d", boxes+by, boxes)
		return Proposal{MoreStress: boxes + by - adversary.Difficulty.Boxes(pcs), MoreSkills: adversary.MoreSkills, Change: change}
	})
	if best.Reached {
		skillRoom = min(skillRoom, by-1)
	}
	other, _ := search(skillRoom, func(by int) Proposal {
		change := fmt.Sprintf("%s in place of %d", engine.Count(skills+by, "Skill"), skills)
		return Proposal{MoreStress: adversary.MoreStress, MoreSkills: skills + by - adversary.Difficulty.Skills(), Change: change}
	})
	if other.Reached || best.Change == "" {
		best = other
	}
	if err == nil && best.Change == "" {
		err = engine.Refuse("The Adversary's Stress and Skills can go no further that way.")
	}
	return best, err
}
