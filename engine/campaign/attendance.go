package campaign

import "github.com/tentfold/tentfold/engine"

// Active lists the characters who are not retired.
func (g Group[R, C, T]) Active() []C {
	return engine.Where(g.Characters, func(c C) bool { return !c.Who().Retired })
}

// Attending lists the characters who are neither absent nor retired.
func (g Group[R, C, T]) Attending() []C { return engine.Where(g.Characters, attends) }

// AttendingCount counts them without copying each, which a large group would feel at every click.
func (g Group[R, C, T]) AttendingCount() int { return engine.CountOf(g.Characters, attends) }

func attends[C Character[C]](c C) bool {
	who := c.Who()
	return !who.Absent && !who.Retired
}

// Absentees lists the characters who are marked absent, but have not retired.
func (g Group[R, C, T]) Absentees() []C {
	return engine.Where(g.Characters, func(c C) bool { return c.Who().Absent && !c.Who().Retired })
}

// Attendance lists who took part in a session, or is here for the one under way.
func (g Group[R, C, T]) Attendance(number int) []engine.ID {
	if number >= 1 && number <= len(g.Sessions) && g.Sessions[number-1].Ended {
		return g.Sessions[number-1].Attended
	}
	return engine.Map(g.Attending(), func(c C) engine.ID { return c.Who().ID })
}
