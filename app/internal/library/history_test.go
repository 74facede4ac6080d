package library_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// An engine.History that never leaves memory is the outside truth.
func TestHistoryAfterAnyRestartIsAsIfThereHadBeenNone(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	r := start(t, partyOf(3))
	truth := engine.NewHistory(r.group.Now())
	for n := range 400 {
		group := truth.Now()
		c := group.Characters[random.IntN(3)]
		c.Notes = strings.Repeat(fmt.Sprint(n, " é\n"), random.IntN(40))
		switch roll := random.IntN(20); {
		case roll < 9:
			step := engine.Step{Label: fmt.Sprint("Step ", n), Run: []string{"", "a", "a"}[roll%3], Character: c.ID}
			truth.Do(step, group.Putting(c).Logging(step.Label))
			r.group.Do(step, truth.Now())
		case roll < 11:
			truth.Amend(group.Putting(c))
			r.group.Amend(truth.Now())
		case roll < 15:
			truth.Undo()
			r.group.Undo()
		case roll < 18:
			truth.Redo()
			r.group.Redo()
		case roll < 19:
			r.must(r.Flush())
		default:
			truth.EndRun()
			r.restart()
			r.sameHistory(truth)
		}
		r.group.Save()
		if diff := cmp.Diff(truth.Now(), r.group.Now()); diff != "" {
			t.Fatalf("after change %d: %s", n, diff)
		}
	}
}

func (r *run) sameHistory(truth *engine.History[rosette.Group]) {
	r.Helper()
	states, steps, present := truth.Timeline()
	moments := r.group.Moments()
	if lost := r.group.TakeNotices().LostHistory; lost != nil || len(moments) != len(states) || !moments[present].Present {
		r.Fatalf("%d moments for %d states: %v", len(moments), len(states), lost)
	}
	for i := 1; i < len(moments); i += 3 {
		got := r.groupIn(moments[i].File())
		if moments[i].Step.Label != steps[i-1].Label || !moments[i].Time.After(evening) || !cmp.Equal(got, states[i]) {
			r.Fatalf("moment %d, %+v: %s", i, moments[i], cmp.Diff(states[i], got))
		}
	}
}

func TestGoingBackIsOneStepThatCanBeUndone(t *testing.T) {
	r := start(t, partyOf(2))
	for _, name := range []string{"Ana", "Bo", "Cy"} {
		r.rename(name)
	}
	r.restart()
	earlier, err := r.group.Moments()[1].File()
	r.must(err)
	r.must(r.group.GoBack(engine.Step{Label: "Go back"}, earlier))
	r.restart()
	back := r.name()
	step, _ := r.group.Undo()
	if back != "Ana" || step.Label != "Go back" || r.name() != "Cy" {
		t.Errorf("went back to %q, and undoing %q gave %q", back, step.Label, r.name())
	}
	labels := engine.Map(r.Home.BackupsOf(r.group.Path()).List(), func(backup store.Kept) string { return backup.Label() })
	if diff := cmp.Diff([]string{"Go back", "Name Cy", ""}, labels); diff != "" {
		t.Errorf("the backups' labels: %s", diff)
	}
}

func TestAHistoryOfNoUseIsDroppedWithOneNotice(t *testing.T) {
	for name, spoil := range map[string]func(r *run, history string){
		"emptied": func(r *run, history string) { r.write(history, "") },
		"nulled":  func(r *run, history string) { r.write(history, strings.Repeat("\x00", 300)) },
		"one byte": func(r *run, history string) {
			r.write(history, strings.Replace(r.text(history), "Name Ana", "Name Ann", 1))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, partyOf(2))
			r.rename("Ana")
			r.rename("Bo")
			var before string
			r.restart(func() {
				spoil(r, r.Home.HistoryOf(r.group.Path()))
				before = r.text(r.group.Path())
			})
			_, undid := r.group.Undo()
			if r.group.TakeNotices().LostHistory == nil || undid || r.name() != "Bo" {
				t.Errorf("there was no notice, or the group is now %q", r.name())
			}
			r.restart()
			if lost := r.group.TakeNotices().LostHistory; lost != nil || r.text(r.group.Path()) != before {
				t.Errorf("the group was rewritten, or the notice came again: %v", lost)
			}
			r.rename("Cy")
			r.restart()
			r.group.Undo()
			if r.name() != "Bo" {
				t.Errorf("a new history leads back to %q", r.name())
			}
		})
	}
}

func TestALineCutShortByACrashLosesNoStep(t *testing.T) {
	r := start(t, partyOf(1))
	r.rename("Ana")
	history := r.Home.HistoryOf(r.group.Path())
	r.restart(func() { r.write(history, r.text(history)+`0badc0de {"keep":1,"add":[{"st`) })
	r.rename("Bo")
	r.restart()
	if lost := r.group.TakeNotices().LostHistory; lost != nil || len(r.group.Moments()) != 3 {
		t.Errorf("%d moments are left: %v", len(r.group.Moments()), lost)
	}
}

func (r *run) historySize() int {
	r.Helper()
	r.must(r.Flush())
	info, err := os.Stat(r.Home.HistoryOf(r.group.Path()))
	r.must(err)
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		r.Errorf("the history's mode is %v", info.Mode())
	}
	return int(info.Size())
}

func TestAStepCostsItsChangeAndNotTheGroup(t *testing.T) {
	r := start(t, partyOf(30))
	for n := range 520 {
		// One end of the file and the other.
		c := r.group.Now().Characters[n%30]
		c.Player = fmt.Sprint("Player ", n)
		r.group.Do(engine.Step{Label: c.Player}, r.group.Now().Putting(c).Logging(c.Player))
	}
	r.group.Save()
	size, group := r.historySize(), len(r.text(r.group.Path()))
	if size/500 > group/100 {
		t.Errorf("500 steps take %d bytes, for a group of %d", size, group)
	}
	r.restart()
	if moments := r.group.Moments(); len(moments) != 501 || moments[1].Step.Label != "Player 20" {
		t.Errorf("%d moments, from %q", len(moments), moments[1].Step.Label)
	}
}

func TestLargeStepsGiveWayToTheBound(t *testing.T) {
	r := start(t, partyOf(1))
	for n := range 14 {
		c := r.group.Now().Characters[0]
		c.Notes = strings.Repeat(string(rune('a'+n)), 300_000)
		r.group.Do(engine.Step{Label: "Paste"}, r.group.Now().Putting(c))
		r.group.Save()
		if size := r.historySize(); size > 9<<20 {
			t.Fatalf("the history has grown to %d bytes", size)
		}
	}
	r.restart()
	r.group.Undo()
	if notes := r.group.Now().Characters[0].Notes; notes[0] != 'm' {
		t.Errorf("Undo gave notes of %q", notes[0])
	}
}

func TestAnImportFromTheCommandLineCanBeUndoneInTheWindow(t *testing.T) {
	r := start(t, partyOf(1))
	r.rename("Ana")
	sent := r.sent(`{"tentfold": 1, "game": "rosette", "character": {"name": "Late"}}`)
	r.restart(func() {
		r.must(newLibrary(r.Home.Folder).ImportInto(r.group.Path(), []string{sent}, func(library.Question) {}).Err)
	})
	with := len(r.group.Now().Characters)
	r.group.Undo()
	if step, _ := r.group.Undoable(); with != 2 || len(r.group.Now().Characters) != 1 || step.Label != "Name Ana" {
		t.Errorf("%d characters, then %d after %q", with, len(r.group.Now().Characters), step.Label)
	}
}
