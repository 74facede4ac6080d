package game_test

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

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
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

func openRosette(path string) (rosette.Group, []byte, error) {
	file, data, err := game.Open(path)
	contents, _ := file.(game.Contents[rosette.Rules, rosette.Character, rosette.Table])
	return contents.Group, data, err
}

// saveForever logs one numbered change after another, and prints each number once it is saved.
func saveForever(path string) error {
	group, data, err := openRosette(path)
	if err != nil {
		return err
	}
	saver := store.NewSaver(path, data, store.Care{
		Backups: store.HomeIn(filepath.Dir(path)).BackupsOf(path), Now: time.Now,
		Check: func([]byte) error { return nil }, // so that nearly all the time goes on writing
	})
	for err == nil {
		fmt.Println(group.Log.Len())
		next := group.Logging(strconv.Itoa(group.Log.Len() + 1))
		saver.Save(func() ([]byte, error) { return game.Write(game.Rosette, next) })
		group, err = next, saver.Flush()
	}
	return err
}

func TestKillingASaveAtAnyMomentLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var group rosette.Group
	for n := range 8 {
		group = group.Putting(rosette.Surprise(group.Rules, game.Rosette.New(group.Rules, engine.ID(strconv.Itoa(n))), random, nil))
	}
	path := filepath.Join(t.TempDir(), "group"+store.Ending)
	if data, err := game.Write(game.Rosette, group); err != nil || store.Replace(path, data, store.Private) != nil {
		t.Fatal("could not write the group")
	}
	acknowledged := 0
	for kill := range 200 {
		child := exec.Command(os.Args[0])
		child.Env, child.Stderr = append(os.Environ(), keepSaving+"="+path), os.Stderr
		out, err := child.StdoutPipe()
		if err != nil || child.Start() != nil {
			t.Fatal("could not start the child")
		}
		lines := bufio.NewScanner(out)
		if !lines.Scan() {
			t.Fatalf("kill %d: the child could not open the group", kill)
		}
		time.Sleep(time.Duration(random.IntN(20_000)) * time.Microsecond)
		_ = child.Process.Kill()
		for lines.Scan() {
			acknowledged, _ = strconv.Atoi(lines.Text())
		}
		_ = child.Wait()

		found, _, err := openRosette(path)
		if err != nil || len(found.Characters) != 8 || found.Log.Len() < acknowledged || found.Log.Len() > 0 && found.Log.Latest() != strconv.Itoa(found.Log.Len()) {
			t.Fatalf("kill %d: %v; %d characters and %d changes, of %d acknowledged", kill, err, len(found.Characters), found.Log.Len(), acknowledged)
		}
	}
	if acknowledged == 0 {
		t.Error("no save ever finished, so nothing was tested")
	}
	for _, backup := range store.HomeIn(filepath.Dir(path)).BackupsOf(path).List() {
		if _, _, err := game.Open(backup.Path); err != nil {
			t.Error(err)
		}
	}
}
