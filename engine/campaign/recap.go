package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Names lists the characters among ids who are still in the group, in its order.
func (g Group[R, C, T]) Names(ids []engine.ID) []string {
	listed := engine.Where(g.Characters, func(c C) bool { return slices.Contains(ids, c.Who().ID) })
	return engine.Map(listed, func(c C) string { return c.Who().Title() })
}

// Recap writes sessions first to last as plain text, each with its part of the
// log's story; 0 is what came before the first. Notes are the guide's own, and are left out unless asked for.
func (g Group[R, C, T]) Recap(first, last int, notes bool) string {
	happened := map[int][]string{}
	for _, line := range g.Log.Story() {
		happened[line.Session] = append(happened[line.Session], line.Text)
	}
	var text strings.Builder
	list := func(heading string, items []string) {
		items = engine.Where(items, func(item string) bool { return !engine.Blank(item) })
		if len(items) > 0 {
			fmt.Fprintf(&text, "\n%s\n- %s\n", heading, strings.Join(engine.Map(items, strings.TrimSpace), "\n- "))
		}
	}
	fact := func(label, value string) {
		if !engine.Blank(value) {
			fmt.Fprintf(&text, "%s: %s\n", label, strings.TrimSpace(value))
		}
	}
	text.WriteString(g.Title() + "\n")
	if first <= 0 {
		list("Before the first session", happened[0])
	}
	for number := max(first, 1); number <= min(last, len(g.Sessions)); number++ {
		session := g.Sessions[number-1]
		fmt.Fprintf(&text, "\n== Session %d ==\n", number)
		fact("Date", string(session.Date))
		fact("Took part", engine.Series(g.Names(g.Attendance(number)), "and"))
		fact("Sent a summary", engine.Series(g.Names(session.Summaries), "and"))
		fact("Runs the next one", session.NextRunBy)
		if notes && !engine.Blank(session.Notes) {
			fmt.Fprintf(&text, "\nNotes\n%s\n", strings.TrimSpace(session.Notes))
		}
		list("Decisions", strings.Split(session.Decisions, "\n"))
		list("Agenda for next time", strings.Split(session.Agenda, "\n"))
		list("What happened", happened[number])
	}
	return text.String()
}
