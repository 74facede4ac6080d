package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

func text(s string) func() (Version, error) {
	return func() (Version, error) { return Version{Data: []byte(s)}, nil }
}

func TestBackupsThinOutToRecentDailyAndWeekly(t *testing.T) {
	// Four an evening, every day for twenty weeks, ending on a Sunday; newest first.
	last := time.Date(2031, time.March, 16, 22, 0, 0, 0, time.UTC)
	var list []Kept
	for n := range 4 * 140 {
		list = append(list, Kept{Time: last.AddDate(0, 0, -n/4).Add(time.Duration(-n%4) * time.Hour), size: 1})
	}
	dropped := surplus(list)
	var daysBack []int
	for _, backup := range list {
		if !slices.Contains(dropped, backup) {
			daysBack = append(daysBack, int(last.Sub(backup.Time).Hours())/24)
		}
	}
	want := []int{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5, 6, 7, 14, 21, 28, 35, 42, 49}
	if !slices.Equal(daysBack, want) {
		t.Errorf("kept those of %v days ago, want %v", daysBack, want)
	}

	for size, want := range map[int64]int{10 << 20: 10, 60 << 20: 3} {
		for i := range list {
			list[i].size = size
		}
		if kept := len(list) - len(surplus(list)); kept != want {
			t.Errorf("kept %d backups of %d MB, want %d", kept, size>>20, want)
		}
	}
}

func TestABadStateReachesNeitherTheFileNorTheBackups(t *testing.T) {
	path, now := fileWith(t, "original"), time.Now()
	options := optionsFor(t, path, nil)
	options.Now = func() time.Time { return now }
	saver := NewSaver(path, Version{Data: []byte("original")}, options)
	saver.closed = true // so that only Flush writes
	for n := range 40 {
		now = now.Add(backupEvery)
		state := "bad " + strconv.Itoa(n)
		if n < 2 {
			state = "good " + strconv.Itoa(n)
		}
		saver.Save(func() (Version, error) { return Version{Data: []byte(state)}, options.Check([]byte(state)) })
		if (saver.Flush() == nil) != (n < 2) {
			t.Fatalf("saving %q went the wrong way", state)
		}
	}
	mustHold(t, path, "good 1")
	list := options.Backups.List()
	if len(list) != 2 {
		t.Fatalf("%d backups", len(list))
	}
	mustHold(t, list[0].Path, "good 1")
	mustHold(t, list[1].Path, "original")
}

// Whatever the timing, each state that a saver reported as written is afterwards
// in the file, beside it, or was replaced by the same saver's next.
func TestTwoSaversOfOneFileLoseNeitherVersion(t *testing.T) {
	path := fileWith(t, "start")
	var both sync.WaitGroup
	for _, name := range []string{"left", "right"} {
		saver := NewSaver(path, Version{Data: []byte("start")}, optionsFor(t, path, nil))
		both.Go(func() {
			for n := range 20 {
				saver.Save(text(fmt.Sprint(name, n)))
				saver.ChangedElsewhere()
				if saver.Flush() != nil {
					t.Error("a save failed")
				}
			}
		})
	}
	both.Wait()
	paths, _ := HomeIn(filepath.Dir(path)).Groups()
	for _, last := range []string{"left19", "right19"} {
		if !slices.ContainsFunc(paths, func(p string) bool { return holds(p, []byte(last)) }) {
			t.Errorf("%s is in none of %q", last, paths)
		}
	}
}
