package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// CastingOnly returns the plan with just these characters in it, each on the
// side that they had. Absentees are left out too, so that one who comes after
// all does not turn up in every room.
func CastingOnly(g rosette.Group, plan rosette.Plan, cast []rosette.Character) rosette.Plan {
	for _, c := range g.Characters {
		side := rosette.NoSide
		if slices.ContainsFunc(cast, func(wanted rosette.Character) bool { return wanted.ID == c.ID }) {
			side = max(SideOf(plan, c.ID), 0)
		}
		plan = Casting(plan, c.ID, side)
	}
	return plan
}

// Unplaced lists those attending who are in no prepared Conflict but this one.
func Unplaced(g rosette.Group, plan rosette.Plan) []rosette.Character {
	return engine.Where(g.Attending(), func(c rosette.Character) bool {
		return !slices.ContainsFunc(g.Table.Plans, func(other rosette.Plan) bool {
			return other.ID != plan.ID && SideOf(other, c.ID) != rosette.NoSide
		})
	})
}
