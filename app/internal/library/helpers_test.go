package library_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

type rosetteGroup = library.GroupOf[rosette.Rules, rosette.Character, rosette.Table]

var (
	lastID  atomic.Int64
	evening = time.Date(2031, time.March, 14, 19, 30, 0, 0, time.UTC)
)

func newLibrary(folder string) *library.Library {
	var seconds atomic.Int64
	return library.New(library.Config{
		Home: store.HomeIn(folder), Games: games.All,
		Now:   func() time.Time { return evening.Add(time.Duration(seconds.Add(1)) * time.Second) },
		NewID: func() engine.ID { return engine.ID(fmt.Sprint("id-", lastID.Add(1))) },
	})
}

// run is one run of a program, with one Rosette group open.
type run struct {
	testing.TB
	*library.Library
	group *rosetteGroup
}

// partyOf is a group of characters who are the same every time.
func partyOf(size int) (group rosette.Group) {
	random := rand.New(rand.NewPCG(1, 0))
	for n := range size {
		c := rosette.Surprise(group.Rules, rosettegame.Game.New(group.Rules, engine.ID(fmt.Sprint(n))), random, nil)
		group.Characters = append(group.Characters, c)
	}
	return group
}

func start(tb testing.TB, group rosette.Group) *run {
	r := &run{TB: tb, Library: newLibrary(tb.TempDir())}
	r.group = library.Create(r.Library, rosettegame.Game, group)
	tb.Cleanup(func() { _ = r.Close() })
	return r
}

func load(l *library.Library, path string) (*rosetteGroup, error) {
	loaded, err := l.Load(path)
	group, ok := loaded.(*rosetteGroup)
	if err == nil && !ok {
		err = errors.New("it is not a Rosette group")
	}
	return group, err
}

func (r *run) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// restart quits, does whatever happens meanwhile, and opens the group again.
func (r *run) restart(meanwhile ...func()) {
	r.Helper()
	r.must(r.Close())
	for _, act := range meanwhile {
		act()
	}
	r.Library = newLibrary(r.Home.Folder)
	group, err := load(r.Library, r.group.Path())
	r.must(err)
	r.group = group
}

// rename names the first character, as one step that is then on disk.
func (r *run) rename(name string) {
	r.Helper()
	c := r.group.Now().Characters[0]
	c.Name = name
	r.group.Do(engine.Step{Label: "Name " + name}, r.group.Now().Putting(c))
	r.group.Save()
	r.must(r.Flush())
}

func (r *run) name() string { return r.group.Now().Characters[0].Name }

// look does what the window does every two seconds.
func (r *run) look() library.Change {
	if take := r.group.Watch()(); take != nil {
		return take()
	}
	return library.Undecided
}

func (r *run) text(path string) string {
	r.Helper()
	data, err := os.ReadFile(path)
	r.must(err)
	return string(data)
}

func (r *run) write(path, text string) {
	r.Helper()
	r.must(os.WriteFile(path, []byte(text), 0o600))
}

// sent writes a file outside the home folder.
func (r *run) sent(text string) string {
	path := filepath.Join(r.TempDir(), "sent.tentfold")
	r.write(path, text)
	return path
}

func (r *run) groupIn(read game.File, err error) rosette.Group {
	r.Helper()
	r.must(err)
	group, err := game.GroupIn(rosettegame.Game, read)
	r.must(err)
	return group
}
