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
	// Summaries lists the absentees who earned XP by telling what they did.
	Summaries []engine.ID `json:"summaries,omitempty"`
	// Notes are the guide's own. Decisions, and the Agenda for the next meeting, have an item on each line.
	Notes     string `json:"notes,omitempty"`
	Decisions string `json:"decisions,omitempty"`
	Agenda    string `json:"agenda,omitempty"`
	NextRunBy string `json:"next_run_by,omitempty"`
}

// InSession reports whether a session has started and not yet ended.
func (g Group[R, C, T]) InSession() bool {
	return len(g.Sessions) > 0 && !g.Sessions[len(g.Sessions)-1].Ended
}

// StartingSession opens the next session. A game's own start-of-session rules come on top.
func (g Group[R, C, T]) StartingSession(date Date) (Group[R, C, T], error) {
	if g.InSession() {
		return g, engine.Refuse("Session %d is still under way.", len(g.Sessions))
	}
	g.Sessions = engine.With(g.Sessions, Session{Date: date})
	return g.Logging(fmt.Sprintf("Session %d starts.", len(g.Sessions))), nil
}

// DatingSession gives the session under way a date, if it has none.
func (g Group[R, C, T]) DatingSession(date Date) Group[R, C, T] {
	if last := len(g.Sessions) - 1; g.InSession() && engine.Blank(string(g.Sessions[last].Date)) {
		session := g.Sessions[last]
		session.Date = date
		g.Sessions = engine.Replaced(g.Sessions, last, session)
	}
	return g
}

// EndingSession closes the session under way. Unless [Group.Awarding] has
// already paid for it, those who attend get the usual awards.
func (g Group[R, C, T]) EndingSession(pay Pay) (Group[R, C, T], error) {
	if !g.InSession() {
		return g, engine.Refuse("No session is under way.")
	}
	number := len(g.Sessions)
	if session := g.Sessions[number-1]; len(session.Attended)+len(session.Summaries) == 0 {
		g = g.paying(number, g.Awards(number, pay))
	}
	session := g.Sessions[number-1]
	session.Ended = true
	g.Sessions = engine.Replaced(g.Sessions, number-1, session)
	return g.Logging(fmt.Sprintf("Session %d ends.", number)), nil
}

// SessionRules is a game's part in starting and ending sessions.
type SessionRules[R any, C Character[C], T any] struct {
	Start func(Group[R, C, T], Date) (Group[R, C, T], error)
	End   func(Group[R, C, T]) (Group[R, C, T], error)
	Pay   func(R) Pay
	// Ending says what the end of a session pays and resets.
	Ending func(R) string
}
