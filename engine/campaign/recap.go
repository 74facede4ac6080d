package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Recap is what a player would want to read of some sessions.
type Recap struct {
	Title    string
	Sessions []SessionRecap
}

// SessionRecap is one session's part of a [Recap].
type SessionRecap struct {
	// Title is "Session 3", and About gives the date and who took part.
	Title, About string
	Passages     []Passage
}

// Passage is a scene, told as one paragraph, or a list. The story between scenes has no heading.
type Passage struct {
	Heading, Text string
	Items         []string
}

// RecapOptions say what a recap holds.
type RecapOptions struct {
	// First and Last are the numbers of sessions.
	First, Last int
	// Notes adds the guide's own notes.
	Notes bool
}

// Names lists the characters among ids who are still in the group, in its order.
func (g Group[R, C, T]) Names(ids []engine.ID) []string {
	listed := engine.Where(g.Characters, func(c C) bool { return slices.Contains(ids, c.Who().ID) })
	return engine.Map(listed, func(c C) string { return c.Who().Title() })
}

// Recap tells some sessions. The latest closes with where everyone now stands, for which standing,
// unless it is nil, lists what a character carries into the next: "Hurt 2".
func (g Group[R, C, T]) Recap(options RecapOptions, standing func(Group[R, C, T], C) []string) Recap {
	recap, lines := Recap{Title: g.Title()}, g.linesBySession()
	for number := max(options.First, 1); number <= min(options.Last, len(g.Sessions)); number++ {
		session := g.Sessions[number-1]
		passages := append(scenesOf(lines[number]), listOf(gainsHeading, append(gainsOf(lines[number]), g.earned(number)))...)
		if number == len(g.Sessions) {
			passages = append(passages, listOf("Where everyone stands", g.standings(standing))...)
		}
		passages = append(passages, listOf("Decisions", strings.Split(session.Decisions, "\n"))...)
		passages = append(passages, listOf("Next time", append(strings.Split(session.Agenda, "\n"), fact("Run by ", session.NextRunBy)))...)
		if options.Notes && !engine.Blank(session.Notes) {
			passages = append(passages, Passage{Heading: "Notes", Text: strings.TrimSpace(session.Notes)})
		}
		about := engine.Join(" ", fact("", string(session.Date)), fact("With ", engine.Series(g.Names(g.Attendance(number)), "and")),
			fact("A summary came from ", engine.Series(g.Names(session.Summaries), "and")))
		recap.Sessions = append(recap.Sessions, SessionRecap{Title: fmt.Sprintf("Session %d", number), About: about, Passages: passages})
	}
	return recap
}

const gainsHeading = "Gained and lost"

// fact is a sentence of a lead and a value, or "" for a blank value.
func fact(lead, value string) string {
	if engine.Blank(value) {
		return ""
	}
	return lead + closed(value)
}

// closed gives text a full stop, unless it has an ending.
func closed(text string) string {
	text = strings.TrimSpace(text)
	if bare := strings.TrimRight(text, `”’"')`); strings.TrimRight(bare, ".!?…。！？") != bare {
		return text
	}
	return text + "."
}

// listOf is one passage, or none if every item is blank.
func listOf(heading string, items []string) []Passage {
	items = engine.NonBlank(engine.Map(items, strings.TrimSpace))
	if len(items) == 0 {
		return nil
	}
	return []Passage{{Heading: heading, Items: items}}
}

// earned words a session's XP from the ledgers, which have it as it was last corrected.
func (g Group[R, C, T]) earned(number int) string {
	return announce(engine.Where(g.paid(number), func(a Award) bool { return a.Points > 0 }))
}

func (g Group[R, C, T]) standings(standing func(Group[R, C, T], C) []string) []string {
	return engine.Map(g.Active(), func(c C) string {
		var facts []string
		if standing != nil {
			facts = standing(g, c)
		}
		if xp := c.Who().XP.Unspent(); xp > 0 {
			facts = append(facts, fmt.Sprintf("%d XP to spend", xp))
		}
		return fact(c.Who().Title()+": ", engine.Join("; ", facts...))
	})
}

// String writes the recap as plain text.
func (r Recap) String() string {
	blocks := []string{r.Title}
	for _, session := range r.Sessions {
		blocks = append(blocks, engine.Join("\n", "== "+session.Title+" ==", session.About))
		for _, passage := range session.Passages {
			items := engine.Map(passage.Items, func(item string) string { return "- " + item })
			blocks = append(blocks, engine.Join("\n", append([]string{passage.Heading, passage.Text}, items...)...))
		}
	}
	return strings.Join(blocks, "\n\n") + "\n"
}
