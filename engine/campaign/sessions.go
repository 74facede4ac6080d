package campaign

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Date is a day, written as 2006-01-02.
type Date string

// day numbers the days in order, or is 0 for what is no date.
func (d Date) day() int {
	var year, month, day int
	if _, err := fmt.Sscanf(string(d), "%4d-%2d-%2d", &year, &month, &day); err != nil {
		return 0
	}
	// Years that start in March have their leap day last.
	if month < 3 {
		year, month = year-1, month+12
	}
	return 365*year + year/4 - year/100 + year/400 + (153*(month-3)+2)/5 + day
}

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

const startOfSession, endOfSession = "Session %d starts.", "Session %d ends."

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
	return g.Logging(fmt.Sprintf(startOfSession, len(g.Sessions))), nil
}

// DatingSession gives the session under way a date, if it has none.
func (g Group[R, C, T]) DatingSession(date Date) Group[R, C, T] {
	if last := len(g.Sessions) - 1; g.InSession() && engine.Blank(string(g.Sessions[last].Date)) {
		g.Sessions = engine.Edited(g.Sessions, last, func(s *Session) { s.Date = date })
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
	g.Sessions = engine.Edited(g.Sessions, number-1, func(s *Session) { s.Ended = true })
	return g.Recording(Event{Kind: sessionEnds}, fmt.Sprintf(endOfSession, number)), nil
}

// EndingOwnSession is a player's word, on their own sheet, that a session which someone else ran is over. It starts
// that session if need be, and dates its awards so that the guide's group can tell them for its own.
// Said again on the same day, with nothing played between, it is refused.
func (g Group[R, C, T]) EndingOwnSession(rules SessionRules[R, C, T], today Date) (Group[R, C, T], error) {
	before := g
	g = rules.Opened(g, today)
	number := len(g.Sessions)
	if g.idleSince(number-1, today) {
		return before, engine.Refuse("Session %d has ended already, and its XP is paid.", number-1)
	}
	g, err := rules.End(g.DatingSession(today))
	if err != nil {
		return before, err
	}
	for _, award := range g.paid(number) {
		if i := award.line(number); i >= 0 {
			c, _ := g.Character(award.Who.ID)
			award.Who.XP = engine.Edited(award.Who.XP, i, func(line *XP) { line.Date = today })
			g = g.Putting(c.WithProfile(award.Who))
		}
	}
	return g, nil
}

// idleSince reports whether a session ended today, and the log has only the start of the next since then.
func (g Group[R, C, T]) idleSince(number int, today Date) bool {
	if lines := g.Log.Len(); number < 1 || lines > 1 && g.Log.Line(lines-2).Session > number {
		return false
	}
	return g.Sessions[number-1].Date == today || slices.ContainsFunc(g.paid(number), func(award Award) bool {
		i := award.line(number)
		return i >= 0 && award.Who.XP[i].Date == today
	})
}

// SessionRules is a game's part in starting and ending sessions.
type SessionRules[R any, C Character[C], T any] struct {
	Start func(Group[R, C, T], Date) (Group[R, C, T], error)
	End   func(Group[R, C, T]) (Group[R, C, T], error)
	Pay   func(R) Pay
	// Ending says what the end of a session pays and resets.
	Ending func(R) string
}

// Opened returns the group with a session under way, so that nobody has to start one before playing.
func (rules SessionRules[R, C, T]) Opened(g Group[R, C, T], today Date) Group[R, C, T] {
	if started, err := rules.Start(g, today); err == nil {
		return started
	}
	return g
}
