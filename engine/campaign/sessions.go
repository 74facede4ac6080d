package campaign

import (
	"fmt"

	"github.com/tentfold/tentfold/engine"
)

// Date is a day, written as 2006-01-02.
type Date string

// Session is one meeting. Its number is its place in [Group.Sessions], from 1.
type Session struct {
	Date  Date `json:"date,omitempty"`
	Ended bool `json:"ended,omitempty"`
	// Attended is filled in when the session ends.
	Attended []engine.ID `json:"attended,omitempty"`
}

// InSession reports whether a session has started and not yet ended.
func (g Group[R, C, T]) InSession() bool {
	return len(g.Sessions) > 0 && !g.Sessions[len(g.Sessions)-1].Ended
}

// Attending lists the characters who are neither absent nor retired.
func (g Group[R, C, T]) Attending() []C {
	return engine.Where(g.Characters, func(c C) bool { return !c.Who().Absent && !c.Who().Retired })
}

// StartingSession opens the next session. A game's own start-of-session rules come on top.
func (g Group[R, C, T]) StartingSession(date Date) (Group[R, C, T], error) {
	if g.InSession() {
		return g, engine.Refuse("Session %d is still under way.", len(g.Sessions))
	}
	g.Sessions = engine.With(g.Sessions, Session{Date: date})
	return g.Logging(fmt.Sprintf("Session %d starts.", len(g.Sessions))), nil
}

// EndingSession closes the session under way, and gives each attending
// character the XP that award says. As a session ends once, it pays once.
func (g Group[R, C, T]) EndingSession(award func(C) int) (Group[R, C, T], error) {
	if !g.InSession() {
		return g, engine.Refuse("No session is under way.")
	}
	number := len(g.Sessions)
	session := g.Sessions[number-1]
	session.Ended = true
	for _, c := range g.Attending() {
		profile := c.Who()
		session.Attended = engine.With(session.Attended, profile.ID)
		if points := award(c); points != 0 {
			profile.XP = engine.With(profile.XP, XP{Points: points, For: fmt.Sprintf("Session %d", number), Session: number})
			g = g.Putting(c.WithProfile(profile))
		}
	}
	g.Sessions = engine.Replaced(g.Sessions, number-1, session)
	return g.Logging(fmt.Sprintf("Session %d ends.", number)), nil
}
