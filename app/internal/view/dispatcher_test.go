package view_test

import (
	"errors"
	"testing"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
)

// The group of these tests is a number that may not pass 3.
func add(group, n int) (int, error) {
	if group+n > 3 {
		return 99, engine.Refuse("Three is the most.")
	}
	return group + n, nil
}

func TestAStepIsUndoneWithTheDraftThatLedToItKept(t *testing.T) {
	table := viewtest.NewTable(0, 1)
	for _, action := range []view.Action[int]{view.Draft(view.With(add, 1)), view.Step("Add two", view.With(add, 2))} {
		if _, err := table.Run(action, view.Entered{}); err != nil {
			t.Fatal(err)
		}
	}
	step, _ := table.Undo()
	if _, more := table.Undoable(); step.Label != "Add two" || table.Group() != 1 || more {
		t.Errorf("undid %q back to %d, with more to undo: %t", step.Label, table.Group(), more)
	}
}

func TestARefusalChangesNothingAndAsksNothing(t *testing.T) {
	table := viewtest.NewTable(3, 1)
	control := view.Control[int]{Label: "Add", Action: view.Step("Add", view.With(add, 1)).Asking(view.Asks{})}
	reply, err := table.Use(control, view.Entered{})
	if err == nil || reply.Request != nil || table.Group() != 3 {
		t.Errorf("got %v, %v and the group %d", reply, err, table.Group())
	}
	if checked := control.Checked(3); checked.Enabled() || !errors.Is(checked.Refusal, err) || !control.Checked(2).Enabled() {
		t.Errorf("the control is greyed out for %v, but the refusal is %v", checked.Refusal, err)
	}
}

func TestACountKeepsToItsRangeOrComesBackTowardsIt(t *testing.T) {
	set := view.StepWith("Set", func(_ int, in view.Input) (int, error) { return in.Number, nil })
	for _, c := range []struct{ from, asked, want int }{{2, 3, 3}, {3, 4, 3}, {0, -1, 0}, {9, 8, 8}, {9, 10, 9}} {
		table := viewtest.NewTable(c.from, 1)
		_, _ = table.Use(view.Control[int]{Label: "Count", Role: view.Count, Number: c.from, Most: 3, Action: set},
			view.Entered{Number: c.asked})
		if table.Group() != c.want {
			t.Errorf("from %d, asking for %d gave %d", c.from, c.asked, table.Group())
		}
	}
}

func TestOnlyWhatIsShownIsFound(t *testing.T) {
	item := func(id view.ID) []view.Control[int] { return []view.Control[int]{{ID: id, Label: "Item"}} }
	sections := []view.Section[int]{{Parts: []view.Section[int]{{Controls: []view.Control[int]{
		{ID: "absent"},
		{ID: "menu", Label: "More", Menu: item("offered")},
		{ID: "greyed", Label: "More", Menu: item("withheld"), Refusal: engine.Refuse("Not now.")},
	}}}}}
	for id, want := range map[view.ID]bool{"absent": false, "menu": true, "offered": true, "withheld": false} {
		if _, found := view.Find(sections, id); found != want {
			t.Errorf("%s found: %t", id, found)
		}
	}
}
