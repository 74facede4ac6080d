package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// steps counts the steps that the open group is given, through its history.
type steps[G any] struct {
	ui.History[G]
	made *[]engine.Step
}

func (s steps[G]) Do(step engine.Step, group G) {
	*s.made = append(*s.made, step)
	s.History.Do(step, group)
}

// wander has a monkey act on every tab of each sample, and calls try in between.
func wander(t *testing.T, rounds int, try func(m *monkey) (tried bool)) {
	for seed, sample := range samples {
		t.Run(strings.Join(sample, " "), func(t *testing.T) {
			m := newMonkey(t, sample, uint64(seed)+100)
			tried := 0
			for round := range rounds {
				m.changeTab(round, 25)
				m.act()
				if try(m) {
					tried++
				}
			}
			if tried < 3 {
				t.Errorf("it was tried only %d times", tried)
			}
		})
	}
}

// anyButton is one that a pointer could reach, or nil.
func (m *monkey) anyButton(prefer func(*kit.Button) bool) *kit.Button {
	buttons := engine.Where(m.buttons(), func(b *kit.Button) bool { return !leaves(b) && b.Enabled() })
	if preferred := engine.Where(buttons, prefer); len(preferred) > 0 && m.random.IntN(2) == 0 {
		buttons = preferred
	}
	if len(buttons) == 0 || m.HasButton("Save") {
		return nil
	}
	return buttons[m.random.IntN(len(buttons))]
}

func TestADoubledClickOrEnterCommitsOnce(t *testing.T) {
	wander(t, 150, func(m *monkey) bool {
		button := m.anyButton(func(b *kit.Button) bool { return !b.Counts() })
		if button == nil {
			return false
		}
		event, what, counts := m.Middle(button), button.Name(), button.Counts()
		first, second := func() { button.Tapped(event) }, func() { m.ClickAt(event.AbsolutePosition) }
		if m.random.IntN(4) == 0 {
			// Enter is a new line in notes, and presses whatever else has the keyboard.
			m.Window.Canvas().Unfocus()
			if m.random.IntN(2) == 0 {
				m.Window.Focus(button)
			}
			what, first = "Enter at "+what, func() { m.Press(enter) }
			second = first
		}
		m.Quickly(func() {
			first()
			m.Settle()
			_, inNotes := m.Window.Canvas().Focused().(*kit.Notes)
			if counts || inNotes {
				return
			}
			changes, top := len(m.states), m.Window.Top()
			second()
			if len(m.states) != changes || m.Window.Top() != top {
				m.Errorf("%s acted again when it was doubled", what)
			}
		})
		return !counts
	})
}

func TestASentenceGoesIntoTheFieldThatAClickReveals(t *testing.T) {
	const sentence = "Bolt in the Thigh"
	adds := func(b *kit.Button) bool { return strings.HasPrefix(b.Name(), "Add") || opensDialog(b) }
	wander(t, 150, func(m *monkey) bool {
		button := m.anyButton(adds)
		if button == nil || !button.RevealsFields() {
			return false
		}
		name, before, top := button.Name(), uitest.All[kit.Field](m.User), m.Window.Top()
		controls := m.buttons()
		button.Tapped(m.Middle(button))
		revealed := engine.Where(uitest.All[kit.Field](m.User), func(f kit.Field) bool {
			// An optional name beside a result leaves the keyboard to the roll.
			entry, oneLine := f.(*kit.Entry)
			return !slices.Contains(before, f) && (!oneLine || !entry.Optional)
		})
		stayed := engine.Where(m.buttons(), func(b *kit.Button) bool { return slices.Contains(controls, b) })
		// A dialog that closes, or a view that gives way to another, reveals nothing to type in.
		closed := m.Window.Top() != top && !slices.Contains(m.Window.Canvas().Overlays().List(), top)
		if len(revealed) == 0 || closed && top != m.screen || m.Window.Top() == top && 2*len(stayed) < len(controls) {
			return false
		}
		field, typing := m.Window.Canvas().Focused().(kit.Field)
		if !typing {
			if m.Window.Top() == top {
				m.Errorf("%s revealed %s, which does not have the keyboard", name, revealed[0].Name())
			}
			return false
		}
		m.steps = nil
		held := field.Value()
		m.Write(sentence)
		if !strings.Contains(field.Value(), sentence) || len(field.Value()) > len(held)+len(sentence) {
			m.Errorf("after %s, %s holds %q", name, field.Name(), field.Value())
		}
		for _, step := range m.steps {
			if step.Run == "" || step.Run != m.steps[0].Run {
				m.Errorf("after %s, typing made the step %q", name, step.Label)
			}
		}
		return true
	})
}

func TestADoubleClickOnTheBinDeletesOneCharacter(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character", "New character", "New character")
	u.DoubleClick("Delete")
	if left := len(u.rosette().Characters); left != 2 {
		t.Errorf("%d of 3 characters are left", left)
	}
}

func TestAClickInAPickerReadsAndOnlyTakeTakes(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Make a character", "Choose background", "Kith")
	taken := func() int { return len(u.schema().Characters[0].Backgrounds) }
	rows := u.buttons()
	first := rows[slices.IndexFunc(rows, func(b *kit.Button) bool { return b.Selected() && b.Name() != "Kith" })].Name()
	u.Click(first, first)
	u.DoubleClick(first)
	if taken() != 0 {
		t.Fatalf("reading %s took it", first)
	}
	take := u.Middle(u.Button("Take")).AbsolutePosition
	for range 4 {
		u.ClickAt(take)
	}
	if taken() != 1 {
		t.Errorf("four slow clicks in one place took %d backgrounds", taken())
	}
	u.Click(first)
	u.ClickAt(take)
	if taken() != 1 {
		t.Error("the button for taking bent a rule")
	}
}

func TestEscapeKeepsAHomeMadeTraitAndItsEffectsWork(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character", "Choose Positive")
	u.take([]string{"Ox Heart"})
	u.Type("You outlast anyone.")
	u.set("Add an effect", "Once a scene, boost Nerve")
	u.set("Add an effect", "Always boosted when…")
	u.Type("you haul a load")
	u.Press(escape)
	u.Click("Choose Positive")
	u.See("Ox Heart", "You outlast anyone.", "you haul a load")
	u.Click("Take")
	entry, _ := u.rosette().Rules.Catalogue().Named("Ox Heart")
	want := []rosette.Effect{
		{Kind: rosette.BoostDefense, Per: rosette.Scene, Defense: rosette.Nerve}, {Kind: rosette.AlwaysBoost, When: "you haul a load"},
	}
	if entry.Kind != rosette.PositiveTrait || !slices.Equal(entry.Effects, want) {
		t.Errorf("the Trait is %+v", entry)
	}
	u.Fill("Search", "Quite Unlisted")
	u.SeeNo("You outlast anyone.")
}

func TestUndoInAPickerPutsBackOnlyWhatWasTakenThere(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character", "Mind 3", "Choose Positive")
	u.take([]string{"extra strong"})
	u.undo()
	u.undo()
	u.See("Put back Extra Strong", "Positive 0 of 3")
	if c := u.rosette().Characters[0]; len(c.Traits) != 0 || c.Attributes.Mind != 3 {
		t.Errorf("Traits are %v, and Mind %d", c.Traits, c.Attributes.Mind)
	}
}

func TestTypingStaysInASearch(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character")
	u.Type("Torvald")
	u.Fill("Search characters", "tor")
	u.Press(enter)
	u.Write("os")
	u.Press(escape)
	u.Write("v")
	if name, query := u.rosette().Characters[0].Name, u.Entry("Search characters").Text; name != "Torvald" || query != "v" {
		t.Errorf("the name is %q, and the search %q", name, query)
	}
	u.Click("Clear the search")
	if query := u.Entry("Search characters").Text; query != "" {
		t.Errorf("the cross left %q", query)
	}
}

func TestAnEarlyEnterTakesNothingUnchosen(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Make a character", "Choose background", "Make up your own")
	u.take([]string{"Tide Whisperer"})
	u.Type("You know the tides.")
	u.See("Tide Whisperer", "You know the tides.", "Take your own")
	u.Click("Close", "Choose skill")
	u.take([]string{"swim"})
	u.Press(enter, enter)
	c := u.schema().Characters[0]
	if len(c.Backgrounds) != 0 || len(c.Fields) != 1 || len(c.Fields[0].Skills) != 1 {
		t.Fatalf("took %v and %v", c.Backgrounds, c.Fields)
	}
	u.Type("swim")
	u.Click("Put it back")
	if fields := u.schema().Characters[0].Fields; len(fields) != 0 {
		t.Errorf("still has %v", fields)
	}
}

func TestTypingAnswersTheQuestionOfAClickedRow(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Make a character", "Choose background", "Benefactor")
	u.Type("my aunt")
	u.Press(enter)
	if taken := u.schema().Characters[0].Backgrounds; len(taken) != 1 || taken[0].Label() != "Benefactor (my aunt)" {
		t.Errorf("it took %v", taken)
	}
}
