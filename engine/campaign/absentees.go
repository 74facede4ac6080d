package campaign

import "github.com/tentfold/tentfold/engine"

// Absentees lists the characters who are marked absent, but have not retired.
func (g Group[R, C, T]) Absentees() []C {
	return engine.Where(g.Characters, func(c C) bool { return c.Who().Absent && !c.Who().Retired })
}
