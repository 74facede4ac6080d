// Package viewtest plays a game through its views, with no window.
package viewtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Table holds a group and its undo history, and uses controls on it as a window would.
type Table[G any] struct {
	*engine.History[G]
	view.Dispatcher[G]
}

// NewTable starts from a group, with dice and IDs that the seed decides.
func NewTable[G any](group G, seed uint64) *Table[G] {
	table, made := &Table[G]{History: engine.NewHistory(group)}, 0
	table.Dispatcher = view.Dispatcher[G]{Keeper: table, World: view.World{
		Today:  func() campaign.Date { return "2030-01-02" },
		Random: rand.New(rand.NewPCG(seed, 1)),
		NewID: func() engine.ID {
			made++
			return engine.ID(fmt.Sprint("made-", made))
		},
	}}
	return table
}

// Group returns the present state.
func (t *Table[G]) Group() G { return t.Now() }

// Named returns the one control in a view that has a name or, failing that, a label.
func Named[G any](t testing.TB, shown View, name string) view.Control[G] {
	t.Helper()
	all := Controls[G](shown)
	found := engine.Where(all, func(c view.Control[G]) bool { return c.Called() == name })
	if len(found) == 0 {
		found = engine.Where(all, func(c view.Control[G]) bool { return c.Label == name })
	}
	if len(found) != 1 {
		t.Fatalf("%d controls are called %q, among %q", len(found), name, engine.Map(all, view.Control[G].Called))
	}
	return found[0]
}

// Has reports whether a view shows a control with a name or a label.
func Has[G any](shown View, name string) bool {
	return slices.ContainsFunc(Controls[G](shown), func(c view.Control[G]) bool { return c.Called() == name || c.Label == name })
}

// Press uses the control that has a name, and fails the test if it is refused or does nothing.
func (t *Table[G]) Press(test testing.TB, shown View, name string) view.Reply[G] {
	test.Helper()
	return t.Enter(test, shown, name, view.Entered{})
}

// Enter is [Table.Press] for a count or a text.
func (t *Table[G]) Enter(test testing.TB, shown View, name string, entered view.Entered) view.Reply[G] {
	test.Helper()
	control := Named[G](test, shown, name)
	reply, err := t.Use(control, entered)
	if err != nil || control.Action.IsZero() {
		test.Fatalf("%q did nothing: %v", name, err)
	}
	return reply
}
