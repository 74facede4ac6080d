package library_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/tentfold/tentfold/engine"
)

// In the child process this names the group to go on saving.
const keepSaving = "TENTFOLD_TEST_KEEP_SAVING"

func TestMain(m *testing.M) {
	if path := os.Getenv(keepSaving); path != "" {
		fmt.Fprintln(os.Stderr, saveForever(path))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// saveForever logs one numbered step after another, and prints each number once it is saved.
func saveForever(path string) error {
	group, err := load(newLibrary(filepath.Dir(path)), path)
	for err == nil {
		fmt.Println(group.Now().Log.Len())
		err = logNext(group)
	}
	return err
}

func logNext(group *rosetteGroup) error {
	next := strconv.Itoa(group.Now().Log.Len() + 1)
	group.Do(engine.Step{Label: next}, group.Now().Logging(next))
	group.Save()
	return group.Flush()
}

// killWhileSaving returns the last step that a child said was saved.
func (r *run) killWhileSaving(after time.Duration) (acknowledged int) {
	child := exec.Command(os.Args[0])
	child.Env, child.Stderr = append(os.Environ(), keepSaving+"="+r.group.Path()), os.Stderr
	out, err := child.StdoutPipe()
	r.must(err)
	r.must(child.Start())
	lines := bufio.NewScanner(out)
	if !lines.Scan() {
		r.Fatal("the child could not open the group")
	}
	time.Sleep(after)
	_ = child.Process.Kill()
	for lines.Scan() {
		acknowledged, _ = strconv.Atoi(lines.Text())
	}
	_ = child.Wait()
	return acknowledged
}

func TestKillingASaveAtAnyMomentLosesNoChangeAndNoStep(t *testing.T) {
	random, kills := rand.New(rand.NewPCG(1, 0)), 200
	if testing.Short() {
		kills = 10
	}
	r := start(t, partyOf(8))
	acknowledged := 0
	// A slow machine may need more kills before any save has finished.
	for kill := 0; kill < kills || acknowledged == 0; kill++ {
		longest := 20_000 * (1 + kill/kills)
		r.restart(func() {
			acknowledged = max(acknowledged, r.killWhileSaving(time.Duration(random.IntN(longest))*time.Microsecond))
		})
		notices := r.group.TakeNotices()
		if notices.ChangedElsewhere {
			// The kill fell between the history and the group, so Undo has the step that the file lacks.
			r.group.Undo()
			r.must(logNext(r.group))
		}
		found := r.group.Now()
		steps := found.Log.Len()
		if len(found.Characters) != 8 || steps < acknowledged || steps > 0 && found.Log.Latest() != strconv.Itoa(steps) {
			t.Fatalf("kill %d: %d characters and %d changes, of %d acknowledged", kill, len(found.Characters), steps, acknowledged)
		}
		moments := r.group.Moments()
		if lost := notices.LostHistory; lost != nil || len(moments) != min(steps, 500)+1 || !moments[len(moments)-1].Present {
			t.Fatalf("kill %d: %d moments for %d steps: %v", kill, len(moments), steps, lost)
		}
		back := random.IntN(len(moments))
		if then := r.groupIn(moments[len(moments)-1-back].File()); then.Log.Len() != steps-back {
			t.Fatalf("kill %d: %d steps before step %d, the log has %d lines", kill, back, steps, then.Log.Len())
		}
	}
	if backups := r.Home.BackupsOf(r.group.Path()).List(); len(r.GoodBackups(r.group.Path())) != len(backups) {
		t.Error("a backup does not open")
	}
}
