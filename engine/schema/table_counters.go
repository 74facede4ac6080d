package schema

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Counter is a named number that is kept between rolls.
type Counter struct {
	ID    engine.ID   `json:"id,omitempty" toml:"-"`
	Kind  CounterKind `json:"kind,omitempty" toml:"kind"`
	Name  string      `json:"name" toml:"name"`
	Value int         `json:"value,omitempty" toml:"value"`
	// Behind marks a lead over those who chase a character who is also pursuing.
	Behind bool `json:"behind,omitempty" toml:"-"`
	// Joined counts the pursuers who share a lead with the first.
	Joined int `json:"joined,omitempty" toml:"-"`
	// Stalled is how many more rolls this lead sits out its automatic shift.
	Stalled int `json:"stalled,omitempty" toml:"-"`
}

// CounterKind says what a counter measures.
type CounterKind string

// The kinds of counter. An issue outlasts the scene, and only the table moves it.
const (
	Tally     CounterKind = ""
	Lead      CounterKind = "lead"
	Countdown CounterKind = "countdown"
	// IssueCondition runs to 3 and can be called.
	IssueCondition CounterKind = "issue-condition"
	// IssuePool can be spent like luck.
	IssuePool CounterKind = "issue-pool"
	// IssuePopularity runs from 1 to 6, as a die shows.
	IssuePopularity CounterKind = "issue-popularity"
)

// UnmarshalText reads a counter's kind.
func (k *CounterKind) UnmarshalText(text []byte) error {
	return words.Read(k, text, "a kind of counter", Lead, Countdown, IssueCondition, IssuePool, IssuePopularity)
}

// Issue reports whether the kind is one of the ways to track an issue.
func (k CounterKind) Issue() bool {
	return k == IssueCondition || k == IssuePool || k == IssuePopularity
}

// Range is the least and the most that a counter of the kind can show.
func (k CounterKind) Range() (least, most int) {
	switch k {
	case IssueCondition:
		return 0, MaxRating
	case IssuePopularity:
		return 1, 6
	default:
		return 0, MostPoints
	}
}

func (c Counter) bounded() Counter {
	least, most := c.Kind.Range()
	c.Value = clamp(c.Value, least, most)
	c.Joined, c.Stalled = clamp(c.Joined, 0, MostCounters), clamp(c.Stalled, 0, stallRolls)
	return c
}

// Remark says what a chase's counter means as it stands, or is "".
func (c Counter) Remark() string {
	switch {
	case c.Kind == Countdown && c.Value == 0:
		return "the pursued arrive"
	case c.Kind != Lead:
		return ""
	case c.Value == 0:
		return "contact"
	case c.Stalled > 0:
		return "pursuer stalled for " + engine.Count(c.Stalled, "roll")
	case c.Joined > 0:
		return engine.Count(c.Joined+1, "pursuer")
	}
	return ""
}

func (t Table) counterIndex(id engine.ID) int {
	return slices.IndexFunc(t.Counters, func(c Counter) bool { return c.ID == id })
}

func (t Table) counters(kind CounterKind) []Counter {
	return engine.Where(t.Counters, func(c Counter) bool { return c.Kind == kind })
}

// withCounter replaces a counter, or adds it if there is room.
func (t Table) withCounter(counter Counter) Table {
	if i := t.counterIndex(counter.ID); i >= 0 {
		t.Counters = engine.Replaced(t.Counters, i, counter.bounded())
	} else if len(t.Counters) < MostCounters {
		counter.ID = t.freeID("counter")
		t.Counters = engine.With(t.Counters, counter.bounded())
	}
	return t
}

// PutCounter changes a counter, or adds one that has no ID yet.
func PutCounter(g Group, counter Counter) (Group, error) {
	if err := readWord(&counter.Kind); err != nil {
		return g, err
	}
	counter.Name = strings.TrimSpace(counter.Name)
	counter = counter.bounded()
	namesake := func(c Counter) bool { return c.ID != counter.ID && engine.SameName(c.Name, counter.Name) }
	switch i := g.Table.counterIndex(counter.ID); {
	case counter.Name == "" && counter.Kind.Issue():
		return g, engine.Refuse("Give the issue a name.")
	case counter.Name == "":
		return g, engine.Refuse("Give the counter a name.")
	case slices.ContainsFunc(g.Table.Counters, namesake):
		return g, engine.Refuse("There is already a counter called %s.", counter.Name)
	case i < 0 && len(g.Table.Counters) >= MostCounters:
		return g, engine.Refuse("A table holds %d counters and issues at most.", MostCounters)
	case i >= 0 && g.Table.Counters[i].Value != counter.Value:
		g = logDecision(g, changeText(counter.Name, g.Table.Counters[i].Value, counter.Value))
	}
	g.Table = g.Table.withCounter(counter)
	return g, nil
}

// RemoveCounter takes a counter or an issue off the table.
func RemoveCounter(g Group, id engine.ID) (Group, error) {
	i := g.Table.counterIndex(id)
	if i < 0 {
		return g, errGone
	}
	g.Table.Counters = engine.Without(g.Table.Counters, i)
	return dropRollReferences(g, id), nil
}
