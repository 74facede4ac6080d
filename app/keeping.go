package app

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/jsonfile"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// groupFile is where a table is kept, and how that is going.
type groupFile struct {
	path  string
	saver *store.Saver
	// failure is why the latest change is not on disk, if it is not.
	failure error
	// ignored lists the keys that were not understood, until the user has been told.
	ignored []jsonfile.Fault
	// unreadable is what the file held at the last look, if that was not a group.
	unreadable *[]byte
}

// keep makes path a table's file from now on; it is known to hold data.
func (a *app) keep(t table, path string, data []byte) {
	file := t.file()
	if a.tables[file.path] == t {
		delete(a.tables, file.path)
	}
	a.tables[path] = t
	*file = groupFile{path: path}
	file.saver = store.NewSaver(path, data, store.Care{
		Backups: a.home.BackupsOf(path), Now: a.now,
		Check: func(data []byte) error {
			_, err := game.Read(data)
			return err
		},
		Report: func(status store.Status) {
			a.threads.OnUI(func() {
				// One more save that went well is not worth a repaint.
				if file.path == path && (status != store.Status{} || file.failure != nil) {
					a.Handle(func() { a.saved(file, status) })
				}
			})
		},
	})
}

func (a *app) saved(file *groupFile, status store.Status) {
	if file.failure = status.Err; a.shell != nil {
		a.shell.showStatus()
	}
	switch {
	case status.SetAside == "":
	case status.Unreadable:
		a.Tell("This group's file was damaged", fmt.Sprintf(
			"Something left %s in a state that Tentfold cannot read, so your version is being saved again. What was there is now beside it, as %s.",
			file.path, filepath.Base(status.SetAside)))
	default:
		a.Tell("This group was changed elsewhere", fmt.Sprintf(
			"Another program, or another Tentfold, changed %s while it was open here. Nothing is lost: that version is now beside it, as %s.",
			file.path, filepath.Base(status.SetAside)),
			kit.Action{Label: "Open that version", Do: func() { a.openFiles([]string{status.SetAside}) }}, kit.Action{Label: "Carry on here"})
	}
}

// rescue is for a group whose own file still cannot be written as the program ends. It
// leaves a copy where the next launch will open it, or failing that with the temporary files.
func (a *app) rescue(t table, failure error) error {
	data, err := t.encode()
	if err != nil {
		return errors.Join(failure, err)
	}
	for _, folder := range []string{a.home.Folder, os.TempDir()} {
		if path, err := store.Add(folder, store.Stem(t.file().path)+" (rescued)", store.Ending, data, store.Private); err == nil {
			a.settings.change(func(s *remembered) { s.Rescued = engine.With(s.Rescued, path) })
			return fmt.Errorf("%w; the group is saved as %s instead", failure, path)
		}
	}
	return failure
}

// showRescued opens what the last run had to rescue, and says so once.
func (a *app) showRescued() {
	rescued := a.settings.Rescued
	if len(rescued) == 0 {
		return
	}
	a.settings.change(func(s *remembered) { s.Rescued = nil })
	a.openFiles(rescued)
	a.Tell("Your last changes were rescued", "When Tentfold closed, it could not write to the usual file. The whole group, with those changes, "+
		"is open now. The older one is still in the list of your groups, if its file can be reached.\n\n"+strings.Join(rescued, "\n"))
}

// watch looks at the open group's file now and then, for as long as the program runs.
func (a *app) watch() {
	for range time.Tick(2 * time.Second) {
		a.threads.OnUI(a.lookAtFile)
	}
}

// lookAtFile notices another program's change to the open group. It disturbs nothing when there is none.
func (a *app) lookAtFile() {
	if a.shell == nil || a.shell.table.file().failure != nil {
		return
	}
	t := a.shell.table
	saver := t.file().saver
	a.threads.Background(func() {
		if data, changed := saver.Stranger(); changed {
			theirs, _ := game.Read(data) // nil if it is damaged or gone
			a.Later(func() {
				if a.tables[t.file().path] == t && t.file().saver == saver {
					a.changedElsewhere(t, theirs, data)
				}
			})
		}
	})
}

func (a *app) changedElsewhere(t table, theirs game.File, data []byte) {
	file := t.file()
	if theirs == nil || theirs.Kind() != game.GroupFile || theirs.Game() != t.playable().rulebook() {
		// A sync tool may be halfway through writing, so ours goes back only if the next look finds the same.
		if file.unreadable != nil && bytes.Equal(*file.unreadable, data) {
			t.save()
		}
		file.unreadable = &data
		return
	}
	file.unreadable = nil
	if ours, err := t.encode(); err == nil && file.saver.Adopt(data, ours) {
		t.become("Take a change made elsewhere", theirs)
		a.refresh()
		a.Say("This group was changed elsewhere, and now shows that version. Yours is among the backups.", kit.Action{Label: "Backups", Do: a.showBackups})
	}
}
