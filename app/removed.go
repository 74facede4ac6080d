package app

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

func (a *app) showBin() {
	a.showKept(keptFiles{
		title: "Removed characters and groups", about: "Whatever you delete is kept here until you bring it back.",
		none: "Nothing has been deleted. A character or group that you delete is kept here.", files: a.home.Binned(),
		name: func(kept store.Kept) (string, string) {
			return store.Stem(kept.Path), kept.Time.Local().Format(whenKept)
		},
		restorers: []restorer{{"Bring back", func(kept store.Kept, file game.File) {
			if file.Kind() == game.GroupFile {
				a.asNewGroup(kept, file)
				a.Say("Brought back as " + kit.Brief(a.shell.table.title()) + ".")
			} else {
				names := engine.Map(file.Characters(), func(c game.Character) string { return kit.Brief(c.Name) })
				a.openAs("Bring back "+engine.Series(names, "and"), []string{kept.Path})
			}
			// It leaves the bin only once it is on disk again, and not while a question about it is open.
			if a.flush() == nil && a.Canvas().Overlays().Top() == nil {
				_ = os.Remove(kept.Path) // at worst it is listed twice
			}
		}}},
	})
}

// putAside takes a file off the list, and returns where it now is. One of ours
// goes to the bin; one kept elsewhere is only forgotten.
func (a *app) putAside(path string) (string, error) {
	a.settings.change(func(s *remembered) {
		if s.Elsewhere = engine.Where(s.Elsewhere, func(p string) bool { return p != path }); s.Group == path {
			s.Group = ""
		}
	})
	if filepath.Dir(path) == a.home.Folder && !gone(path) {
		return a.home.Discard(path)
	}
	return path, nil
}

func (a *app) removeGroup(t table) {
	file := t.file()
	path, err := file.path, file.saver.Flush()
	if err == nil {
		path, err = a.putAside(path)
	}
	if err != nil {
		a.Tell("The group could not be removed", err.Error())
		return
	}
	_ = file.saver.Close() // it has just been flushed
	delete(a.tables, file.path)
	if a.shell != nil && a.shell.table == t {
		a.shell = nil
		a.resume()
	}
	a.Say(fmt.Sprintf("Removed %s. Its file is %s", kit.Brief(t.title()), path), kit.Action{Label: "Bring back", Do: func() {
		if path == file.path {
			a.openFiles([]string{path})
			return
		}
		a.keep(t, a.unusedPath(t.title()), nil)
		t.save()
		a.show(t)
	}})
}
