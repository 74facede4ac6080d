package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
)

// rescue leaves a copy of a group where the next launch will find it.
func (l *Library) rescue(group Group, failure error) error {
	data, err := group.encodeLatestReadable()
	if err != nil {
		return errors.Join(failure, err)
	}
	name := strings.TrimSuffix(store.Stem(group.Path()), " (rescued)") + " (rescued)"
	for _, folder := range l.Home.RescueFolders() {
		if path, err := store.Add(folder, name, store.Ending, data, store.Private); err == nil {
			return fmt.Errorf("%w; the group is saved as %s instead", failure, path)
		}
	}
	return failure
}

// TakeRescued moves the copies that an earlier run had to rescue in among the groups, and lists them.
// One that cannot be moved yet is listed where it lies, and will be again.
func (l *Library) TakeRescued() []string {
	rescued := l.list.Stored().Rescued
	if len(rescued) > 0 {
		l.list.ChangeNow(func(list *groupList) { list.Rescued = nil })
	}
	for _, path := range l.Home.Rescued() {
		rescued = append(rescued, l.bringHome(path))
	}
	return rescued
}

// waiting reports whether a file is a rescued copy that has yet to be moved home.
func (l *Library) waiting(path string) bool {
	return slices.Contains(l.Home.RescueFolders(), filepath.Dir(path))
}

func (l *Library) bringHome(path string) string {
	data, err := store.Read(path)
	if err != nil || l.open[path] != nil {
		return path
	}
	atHome, err := store.Add(l.Home.Folder, store.Stem(path), store.Ending, data, store.Private)
	if err != nil {
		return path
	}
	_ = os.Remove(path) // at worst it is announced again
	_ = os.Remove(filepath.Dir(path))
	return atHome
}

// Gone reports whether there is no file at path.
func Gone(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// Missing lists the groups whose files have gone without being removed here. last is the one that was last in use, or "".
func (l *Library) Missing(last string) []string {
	if len(l.missing(last)) > 0 {
		for _, path := range l.Paths("") {
			_, _ = l.Load(path) // one that was only renamed takes up its history and backups as it opens
		}
	}
	return l.missing(last)
}

func (l *Library) missing(last string) []string {
	expected := l.list.Stored().Elsewhere
	if last != "" && len(l.Home.BackupsOf(last).List()) > 0 {
		expected = engine.Marked(expected, last, true)
	}
	return engine.Where(expected, Gone)
}

// FindDamage returns a search, for any goroutine, of the groups that are not open and the missing ones.
// It gives the reason for each that cannot be opened, by path.
func (l *Library) FindDamage(missing []string) func() map[string]error {
	closed := engine.Where(append(l.Paths(""), missing...), func(path string) bool { return l.open[path] == nil })
	return func() map[string]error {
		damage := map[string]error{}
		for _, path := range closed {
			if _, err := l.Read(path); err != nil {
				damage[path] = err
			}
		}
		return damage
	}
}

// GoodBackups lists the backups of a group file that can be opened, newest first.
func (l *Library) GoodBackups(path string) []store.Kept {
	return engine.Where(l.Home.BackupsOf(path).List(), func(kept store.Kept) bool {
		_, err := l.Read(kept.Path)
		return err == nil
	})
}

// SaveElsewhere moves a group to a new file in a folder, for when its own cannot be written.
func (l *Library) SaveElsewhere(group Group, folder, name string) error {
	data, err := group.encode()
	if err != nil {
		return err
	}
	path, err := store.Add(folder, name, store.Ending, data, store.Private)
	if err != nil {
		return err
	}
	_ = group.stored().saver.Close() // it has been failing, and the new file has everything
	path = l.knownAs(path)
	l.keep(group, path, data)
	l.enlist(path)
	group.Save() // so that the history follows
	return nil
}
