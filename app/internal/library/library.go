// Package library owns the open groups: their history, saving, watching, backups, rescue and import. It has no Fyne.
//
// A change goes to a [GroupOf] as a step. Save queues it, and a saver's goroutine encodes the group, adds
// the step to its history file, and replaces its file. What happened comes back as values: a store.Status,
// a [Change], [Notices], an [Import]. Unless a method says otherwise, a library is for one goroutine.
package library

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
)

// Config is what a library takes from outside.
type Config struct {
	Home  store.Home
	Games Games
	Now   func() time.Time
	NewID func() engine.ID
	// OnSaved, if set, hears of each attempt to write a group's file, on any goroutine.
	OnSaved func(path string, status store.Status)
}

// Library is one user's groups.
type Library struct {
	Config
	games game.List
	// open holds every group opened so far by path, so that each keeps its history and its saver.
	open map[string]Group
	list *Settings[groupList]
}

// groupList is the library's part of the settings.
type groupList struct {
	// Elsewhere lists the group files that are edited outside the home folder.
	Elsewhere []string `json:"elsewhere,omitempty"`
	// Rescued lists the copies that 0.2.0 made of groups that it could not save, until the user has been told.
	Rescued []string `json:"rescued,omitempty"`
}

// New returns a library with nothing open.
func New(config Config) *Library {
	return &Library{Config: config, games: config.Games.List(), open: map[string]Group{}, list: LoadSettings[groupList](config.Home)}
}

// Read reads any file without keeping it. It may be called on any goroutine.
func (l *Library) Read(path string) (game.File, error) {
	read, _, err := l.games.Open(path)
	return read, err
}

// Paths lists the groups at home and those opened elsewhere, each once, starting with first if it is among them.
func (l *Library) Paths(first string) []string {
	atHome, _ := l.Home.Groups() // an unreadable home shows itself at the first save
	paths := slices.Collect(maps.Keys(l.open))
	seen := engine.Map(paths, statOrNil)
	for _, path := range slices.Concat(atHome, l.list.Stored().Elsewhere) {
		info := statOrNil(path)
		listed := slices.Contains(paths, path) || slices.ContainsFunc(seen, func(other fs.FileInfo) bool {
			return os.SameFile(info, other)
		})
		if !listed && (info != nil || l.AtHome(path)) {
			paths, seen = append(paths, path), append(seen, info)
		}
	}
	slices.Sort(paths)
	if i := slices.Index(paths, first); i > 0 {
		paths = slices.Concat([]string{first}, engine.Without(paths, i))
	}
	return paths
}

func statOrNil(path string) fs.FileInfo {
	info, _ := os.Stat(path)
	return info
}

// AtHome reports whether a group's file lies in the home folder.
func (l *Library) AtHome(path string) bool { return filepath.Dir(path) == l.Home.Folder }

// knownAs gives the one path by which a file is kept, whichever link or spelling led to it.
func (l *Library) knownAs(path string) string {
	path, _ = filepath.Abs(path) // fails only without a working folder, and then reading says so
	known := l.Paths("")
	if slices.Contains(known, path) || l.waiting(path) {
		return path
	}
	info := statOrNil(path)
	if i := slices.IndexFunc(known, func(other string) bool { return os.SameFile(info, statOrNil(other)) }); i >= 0 {
		return known[i]
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// Load returns the group in a file, opening it if need be.
func (l *Library) Load(path string) (Group, error) {
	if _, ok := l.open[path]; !ok {
		path = l.knownAs(path)
	}
	if group, ok := l.open[path]; ok {
		return group, nil
	}
	read, text, err := l.games.Open(path)
	if err != nil {
		return nil, err
	}
	if read.Kind() != file.Group {
		return nil, fmt.Errorf("%s: this is a %s file, not a group; use Open a file to copy it into one", path, read.Kind())
	}
	group, err := l.Games.of(read).open(l, read, path, text)
	if err != nil {
		return nil, err
	}
	l.keep(group, path, text)
	group.stored().storeHistory()
	l.enlist(path)
	return group, nil
}

// enlist keeps a group that lies outside the home folder on the list.
func (l *Library) enlist(path string) {
	if !l.AtHome(path) && !l.waiting(path) && !slices.Contains(l.list.Stored().Elsewhere, path) {
		l.list.ChangeNow(func(list *groupList) { list.Elsewhere = engine.Marked(list.Elsewhere, path, true) })
	}
}

// Copy makes a new group of the one in a file.
func (l *Library) Copy(read game.File) Group { return l.Games.of(read).create(l, read) }

func (l *Library) unusedName(name string) string {
	var taken []string
	for _, path := range l.Paths("") {
		if group, err := l.Load(path); err == nil {
			taken = append(taken, group.Title())
		}
	}
	unused := name
	for n := 2; slices.Contains(taken, unused); n++ {
		unused = fmt.Sprintf("%s %d", name, n)
	}
	return unused
}

func (l *Library) unusedPath(name string) string {
	taken := l.Paths("")
	path := filepath.Join(l.Home.Folder, store.SafeName(name)+store.Ending)
	for n := 2; engine.HasName(taken, path); n++ {
		path = filepath.Join(l.Home.Folder, fmt.Sprintf("%s (%d)%s", store.SafeName(name), n, store.Ending))
	}
	return path
}

// Flush returns once every saved change is on disk.
func (l *Library) Flush() (err error) {
	for _, group := range l.open {
		err = errors.Join(err, group.Flush())
	}
	return err
}

// DropUnsaved returns every group to the state last saved, as after a crash in showing a newer one.
func (l *Library) DropUnsaved() {
	for _, group := range l.open {
		group.DropUnsaved()
	}
}

// Close makes a last attempt at every group, and rescues those that still cannot be written.
func (l *Library) Close() (err error) {
	for _, group := range l.open {
		if failure := group.stored().saver.Close(); failure != nil {
			err = errors.Join(err, l.rescue(group, failure))
		}
	}
	l.list.Close()
	return err
}
