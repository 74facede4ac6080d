package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

// SetAside puts the Conflict by as it stands, so that another can be run, or others can refresh.
func SetAside(g rosette.Group) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		s.setAside()
		return nil
	})
}

func (s *Stage) setAside() {
	table := &s.g.Table
	s.log("The Conflict “%s” is set aside, in round %d.", PlanName(table.Conflict.Plan), table.Conflict.Round)
	table.SetAside = engine.With(table.SetAside, rosette.WaitingConflict{Conflict: table.Conflict, Challenge: table.Challenge})
	table.Conflict, table.Challenge = rosette.Conflict{}, rosette.Challenge{}
	clear(s.actors)
}

// Resume takes up Conflict i of those set aside. Any that is under way is set aside in its turn.
func Resume(g rosette.Group, i int) (rosette.Group, error) {
	return act(g, func(s *Stage) error {
		table := &s.g.Table
		if i < 0 || i >= len(table.SetAside) {
			return engine.Refuse("No Conflict is set aside in place %d.", i)
		}
		if table.Conflict.Running() {
			s.setAside()
		}
		waiting := table.SetAside[i]
		table.Conflict, table.Challenge, table.SetAside = waiting.Conflict, waiting.Challenge, engine.Without(table.SetAside, i)
		clear(s.actors)
		name := PlanName(waiting.Conflict.Plan)
		s.record(campaign.Event{Kind: campaign.SceneBegins, What: name}, "Back to %s, in round %d.", name, waiting.Conflict.Round)
		s.dropDangling()
		return nil
	})
}

// waitingIndex finds a PC among the Conflicts set aside: which one, or -1, and where in its order.
func (s *Stage) waitingIndex(id engine.ID) (room, place int) {
	for room, waiting := range s.g.Table.SetAside {
		place := slices.IndexFunc(waiting.Conflict.Order, func(c rosette.Combatant) bool { return c.ID == id && c.Role == rosette.PC })
		if place >= 0 {
			return room, place
		}
	}
	return -1, -1
}

// CheckFree says which Conflict, under way or set aside, keeps someone from anything else.
func (s *Stage) CheckFree(a *Actor) error {
	if room, _ := s.waitingIndex(a.ID); room >= 0 {
		return engine.Refuse("%s is in “%s”, which is set aside.", a.Name, PlanName(s.g.Table.SetAside[room].Conflict.Plan))
	}
	return refuseIf(s.Place(a.ID) >= 0, "%s is in “%s”, which is under way.", a.Name, PlanName(s.conflict().Plan))
}

// Free lists those attending who are in no Conflict.
func (s *Stage) Free() []*Actor {
	return engine.Where(s.Actors(), func(a *Actor) bool { return s.CheckFree(a) == nil })
}

// FreePCs counts those of a plan's PCs who are in no Conflict that is set aside, and all of them.
func FreePCs(g rosette.Group, plan rosette.Plan) (free, all int) {
	count := func(cast []*Actor) int {
		return engine.CountOf(cast, func(a *Actor) bool { return a.Role.Player() })
	}
	return count(castNow(g, plan)), count(Cast(g, plan))
}

// castNow is [Cast] without the PCs who are in a Conflict that is set aside.
func castNow(g rosette.Group, plan rosette.Plan) []*Actor {
	for _, waiting := range g.Table.SetAside {
		for _, card := range waiting.Conflict.Order {
			plan = Casting(plan, card.ID, rosette.NoSide)
		}
	}
	return Cast(g, plan)
}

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

// Unplaced lists those attending who are in no Conflict still to be played but this one.
func Unplaced(g rosette.Group, plan rosette.Plan) []rosette.Character {
	return engine.Where(g.Attending(), func(c rosette.Character) bool {
		return !slices.ContainsFunc(g.Table.Plans, func(other rosette.Plan) bool {
			return other.ID != plan.ID && !Played(g, other.ID) && SideOf(other, c.ID) != rosette.NoSide
		})
	})
}
