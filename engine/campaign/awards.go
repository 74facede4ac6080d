package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Pay is a game's rule for the XP of a session.
type Pay struct {
	Points int
	// PerPlayer has a player with several characters split the points among them.
	PerPlayer bool
	// Summaries pays an absentee who tells what their character did meanwhile.
	Summaries bool
}

// Award is one character's part in a session, and the XP for it.
type Award struct {
	Who               Profile
	Attended, Summary bool
	Points            int
}

// Earns reports whether the character is owed a share.
func (a Award) Earns() bool { return a.Attended || a.Summary }

// payee is the same for characters who split one award. One with no player named stands alone.
func (p Pay) payee(a Award) string {
	if p.PerPlayer && !engine.Blank(a.Who.Player) {
		return "player:" + engine.Fold(a.Who.Player)
	}
	return "character:" + string(a.Who.ID)
}

// Sharers lists, for each award, the places of all who earn from the same points.
func (p Pay) Sharers(awards []Award) [][]int {
	payees, earners := engine.Map(awards, p.payee), map[string][]int{}
	for i, award := range awards {
		if award.Earns() {
			earners[payees[i]] = append(earners[payees[i]], i)
		}
	}
	return engine.Map(payees, func(payee string) []int { return earners[payee] })
}

// Putting returns the awards with a new part in the session for the character
// in place i, and that player's points split afresh.
func (p Pay) Putting(awards []Award, i int, attended, summary bool) []Award {
	awards = engine.Replaced(awards, i, Award{Who: awards[i].Who, Attended: attended, Summary: summary && !attended})
	p.split(awards, p.Sharers(awards)[i])
	return awards
}

// split shares the points evenly; any left over go to the first in the roster.
func (p Pay) split(awards []Award, sharers []int) {
	for place, i := range sharers {
		awards[i].Points = (p.Points + len(sharers) - 1 - place) / len(sharers)
	}
}

// Awards lists everyone's part in a session: as it was paid, or for one that
// has not ended, as attendance now stands. A number past the last is the next session.
func (g Group[R, C, T]) Awards(number int, pay Pay) []Award {
	awards := g.paid(number)
	if number >= 1 && number <= len(g.Sessions) && g.Sessions[number-1].Ended {
		return awards
	}
	for i, award := range awards {
		awards[i].Attended = !award.Who.Absent && !award.Who.Retired
	}
	for i, sharers := range pay.Sharers(awards) {
		if len(sharers) > 0 && sharers[0] == i {
			pay.split(awards, sharers)
		}
	}
	return awards
}

// paid lists what the ledgers hold for a session. The retired are left out unless they had a part in it.
func (g Group[R, C, T]) paid(number int) []Award {
	var session Session
	if number >= 1 && number <= len(g.Sessions) {
		session = g.Sessions[number-1]
	}
	var awards []Award
	for _, c := range g.Characters {
		who := c.Who()
		award := Award{Who: who, Attended: slices.Contains(session.Attended, who.ID), Summary: slices.Contains(session.Summaries, who.ID)}
		if line := award.line(number); line >= 0 {
			award.Points = who.XP[line].Points
		}
		if award.Earns() || !who.Retired {
			awards = append(awards, award)
		}
	}
	return awards
}

// line finds the award in its ledger, or is -1. A character who had no part in
// our session may still have a line of that number, from another group.
func (a Award) line(number int) int {
	for i, line := range slices.Backward(a.Who.XP) {
		if a.Earns() && line.Session == number && !line.Pending {
			return i
		}
	}
	return -1
}

// CheckAwards says why the rules refuse these awards for a session. What is already paid stands.
func (g Group[R, C, T]) CheckAwards(number int, pay Pay, awards []Award) error {
	paid := byCharacter(g.paid(number))
	for i, sharers := range pay.Sharers(awards) {
		award, sum := awards[i], engine.Sum(sharers, func(sharer int) int { return awards[sharer].Points })
		switch {
		case award.same(paid[award.Who.ID]):
		case award.Points < 0, award.Points > 0 && !award.Earns(), award.Summary && !pay.Summaries:
			return engine.Refuse("%s has not earned that for this session.", award.Who.Title())
		case len(sharers) > 1 && sum != pay.Points:
			return engine.Refuse("%s has %d XP to split, not %d.", strings.TrimSpace(award.Who.Player), pay.Points, sum)
		case len(sharers) == 1 && sum != pay.Points:
			return engine.Refuse("%s earns %d XP, not %d.", awards[sharers[0]].Who.Title(), pay.Points, sum)
		}
	}
	return nil
}

func (a Award) same(b Award) bool {
	return a.Attended == b.Attended && a.Summary == b.Summary && a.Points == b.Points
}

func byCharacter(awards []Award) map[engine.ID]Award {
	found := map[engine.ID]Award{}
	for _, award := range awards {
		found[award.Who.ID] = award
	}
	return found
}

// Awarding pays a session's XP. Each award takes the place of any earlier one
// for that session, so nobody is paid twice.
func (g Group[R, C, T]) Awarding(number int, pay Pay, awards []Award) (Group[R, C, T], error) {
	if number < 1 || number > len(g.Sessions) {
		return g, engine.Refuse("There is no session %d.", number)
	}
	for _, award := range awards {
		if g.index(award.Who.ID) < 0 {
			return g, engine.Refuse("There is no character with the ID “%s” to award.", award.Who.ID)
		}
	}
	if err := g.CheckAwards(number, pay, awards); err != nil {
		return g, err
	}
	return g.paying(number, awards), nil
}

func (g Group[R, C, T]) paying(number int, awards []Award) Group[R, C, T] {
	session, paid, wanted := g.Sessions[number-1], byCharacter(g.paid(number)), byCharacter(awards)
	var changed, settled []Award
	g.Characters = engine.Map(g.Characters, func(c C) C {
		profile := c.Who()
		award, listed := wanted[profile.ID]
		if listed && !session.Ended {
			profile.Absent = !award.Attended
		}
		if before := paid[profile.ID]; listed && !award.same(before) {
			old := before.line(number)
			if old < 0 && award.Earns() {
				old = slices.IndexFunc(profile.XP, func(line XP) bool { return line.awaits(session, award) })
			}
			if award.Earns() && profile.XP.settles(session, award) && !before.Earns() {
				settled = append(settled, award)
			} else {
				changed = append(changed, award)
			}
			profile.XP = profile.XP.awarding(number, old, award)
			session.Attended = listing(session.Attended, profile.ID, award.Attended)
			session.Summaries = listing(session.Summaries, profile.ID, award.Summary)
		}
		return c.WithProfile(profile)
	})
	g.Sessions = engine.Replaced(g.Sessions, number-1, session)
	told := engine.Join(" ", announce(changed), announceSettled(settled))
	if session.Ended && told != "" {
		return g.Logging(fmt.Sprintf("The awards for session %d change. %s", number, told))
	} else if told != "" {
		return g.Logging(told)
	}
	return g
}

// AlreadyPaid says who has the XP for the session under way from their own file, or is "".
func (g Group[R, C, T]) AlreadyPaid(pay Pay) string {
	number := len(g.Sessions)
	return announceSettled(engine.Where(g.Awards(number, pay), func(a Award) bool {
		return g.InSession() && a.Earns() && a.Who.XP.settles(g.Sessions[number-1], a)
	}))
}

// settles reports whether a ledger has the whole of an award before it is paid.
func (l Ledger) settles(session Session, award Award) bool {
	i := slices.IndexFunc(l, func(line XP) bool { return line.awaits(session, award) })
	return i >= 0 && l[i].Points == award.Points
}

func announceSettled(awards []Award) string {
	names := engine.Map(awards, func(a Award) string { return a.Who.Title() })
	return fact("Already paid, from their own file: ", engine.Series(names, "and"))
}

// awaits reports whether a line that was entered elsewhere is the award that a session is about to pay.
func (x XP) awaits(session Session, award Award) bool {
	// A guide may enter a session some days after it was played, but last week's is another.
	const daysLate = 3
	entered, met := x.Date.day(), session.Date.day()
	earlier := entered > 0 && entered+daysLate < met
	return x.Pending && !earlier && (x.Session != 0 || x.Points == award.Points)
}

// awarding returns the ledger with an award in place of line old, which may be -1.
func (l Ledger) awarding(number, old int, award Award) Ledger {
	line := XP{Points: award.Points, For: fmt.Sprintf("Session %d", number), Session: number}
	if award.Summary {
		line.For += ", for a summary"
	}
	switch {
	case old >= 0 && award.Earns():
		return engine.Replaced(l, old, line)
	case old >= 0:
		return engine.Without(l, old)
	case award.Earns():
		return engine.With(l, line)
	}
	return l
}

func listing(ids []engine.ID, id engine.ID, listed bool) []engine.ID {
	if listed {
		return engine.Including(ids, id)
	}
	return engine.Except(ids, id)
}

// announce words awards, the largest first: "3 XP each for Ada and Bo. 1 XP for Cy."
func announce(awards []Award) string {
	points := engine.Map(awards, func(a Award) int { return a.Points })
	slices.SortFunc(points, func(a, b int) int { return cmp.Compare(b, a) })
	return strings.Join(engine.Map(slices.Compact(points), func(n int) string {
		names := engine.Map(engine.Where(awards, func(a Award) bool { return a.Points == n }), func(a Award) string {
			return a.Who.Title()
		})
		if len(names) == 1 {
			return fmt.Sprintf("%d XP for %s.", n, names[0])
		}
		return fmt.Sprintf("%d XP each for %s.", n, engine.Series(names, "and"))
	}), " ")
}
