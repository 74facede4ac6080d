package viewtest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// RandomPlay is what a game supplies so that it can be played at random.
type RandomPlay[G any] struct {
	Start G
	// Guide builds the guide's view. Others builds each player's and the room's, always in one order.
	Guide  func(G) View
	Others func(G) []View
	// WithOtherSecrets changes every value that only the guide may know.
	WithOtherSecrets func(G) G
	// Answer, if set, stands in for the window's dialogs, so that play can get past them.
	Answer func(*Table[G], view.Request)
	// Words are typed into fields.
	Words []string
	// Handovers names the controls that pass a name from one thing to another, so that its ID rightly changes.
	Handovers []string
}

// Run uses controls of every view at random. After each, it checks that an enabled control was not refused,
// that IDs are unique and stable, and that no secret bears on what anyone but the guide sees.
func (p RandomPlay[G]) Run(t *testing.T, seed uint64, steps int) *Table[G] {
	t.Helper()
	table, random := NewTable(p.Start, seed), rand.New(rand.NewPCG(seed, 2))
	var before []identities
	last := "the start"
	for step := range steps {
		fail := func(format string, args ...any) {
			t.Helper()
			t.Fatalf("seed %d, step %d, after %q: "+format, append([]any{seed, step, last}, args...)...)
		}
		others := p.Others(table.Group())
		if difference := Difference(others, p.Others(p.WithOtherSecrets(table.Group()))); difference != "" {
			fail("a secret bears on what others see, for %s", difference)
		}
		var offered [][]view.Control[G]
		var now []identities
		for i, shown := range append([]View{p.Guide(table.Group())}, others...) {
			controls := Controls[G](shown)
			ids, err := identify(controls)
			if err == nil && i < len(before) && len(before) == len(others)+1 && !slices.Contains(p.Handovers, last) {
				err = ids.stableSince(before[i])
			}
			if err != nil {
				fail("view %d: %v", i, err)
			}
			now = append(now, ids)
			if enabled := engine.Where(controls, view.Control[G].Enabled); len(enabled) > 0 {
				offered = append(offered, enabled)
			}
		}
		if len(offered) == 0 {
			fail("nobody can do anything")
		}
		control := choose(offered, random)
		before, last = now, control.Called()
		reply, err := table.Use(control, p.entry(control, random))
		// A line that acts at Enter is judged by what is typed in it.
		if step := control.Action.Step; err != nil && (control.Role != view.Text || step.Label == "" || step.Run != "") {
			fail("it was enabled, and was refused: %v", err)
		}
		if reply.Request != nil && p.Answer != nil {
			p.Answer(table, reply.Request)
		}
	}
	return table
}

// choose favours the first view and the next step, so that play gets somewhere.
func choose[G any](offered [][]view.Control[G], random *rand.Rand) view.Control[G] {
	controls := offered[0]
	if random.IntN(3) == 0 {
		controls = offered[random.IntN(len(offered))]
	}
	loud := engine.Where(controls, func(c view.Control[G]) bool { return c.Tone == view.Loud })
	if len(loud) > 0 && random.IntN(4) == 0 {
		controls = loud
	}
	return controls[random.IntN(len(controls))]
}

func (p RandomPlay[G]) entry(control view.Control[G], random *rand.Rand) (entered view.Entered) {
	if control.Role == view.Count {
		entered.Number = min(max(control.Number+2*random.IntN(2)-1, control.Least), control.Most)
	}
	if control.Role == view.Text && len(p.Words) > 0 {
		entered.Text = p.Words[random.IntN(len(p.Words))]
	}
	return entered
}
