package app

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// knownGroups lists the paths of the groups at home and of those opened
// elsewhere, starting with first if it is among them.
func (a *app) knownGroups(first string) []string {
	paths, _ := a.home.Groups() // an unreadable home shows itself at the first save
	for _, path := range a.settings.Elsewhere {
		if _, err := os.Stat(path); err == nil {
			paths = append(paths, path)
		}
	}
	for path := range a.tables {
		paths = append(paths, path)
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	if i := slices.Index(paths, first); i > 0 {
		paths = slices.Concat([]string{first}, engine.Without(paths, i))
	}
	return paths
}

// load returns the table for a group file, opening it if need be.
func (a *app) load(path string) (table, error) {
	if t, ok := a.tables[path]; ok {
		return t, nil
	}
	file, data, err := game.Open(path)
	if err != nil {
		return nil, err
	}
	if file.Kind() != game.GroupFile {
		return nil, fmt.Errorf("%s: this is a %s file, not a group; use Open a file to copy it into one", path, file.Kind())
	}
	t := a.playableFor(file).seat(a, file, path, data)
	t.file().ignored = file.Ignored()
	return t, nil
}

func (a *app) unusedName(name string) string {
	var taken []string
	for _, path := range a.knownGroups("") {
		if t, err := a.load(path); err == nil {
			taken = append(taken, t.title())
		}
	}
	unused := name
	for n := 2; slices.Contains(taken, unused); n++ {
		unused = fmt.Sprintf("%s %d", name, n)
	}
	return unused
}

func (a *app) unusedPath(name string) string {
	taken := a.knownGroups("")
	path := filepath.Join(a.home.Folder, store.SafeName(name)+store.Ending)
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return engine.SameName(other, path) }); n++ {
		path = filepath.Join(a.home.Folder, fmt.Sprintf("%s (%d)%s", store.SafeName(name), n, store.Ending))
	}
	return path
}

// switchGroup lists the groups to move between.
func (a *app) switchGroup() {
	var dialog *kit.Dialog
	list := kit.Column().Gap(6)
	for _, path := range a.knownGroups(a.settings.Group) {
		t, err := a.load(path)
		if err != nil {
			list.Add(a.damagedRow(path, err))
			continue
		}
		about := t.subtitle()
		if filepath.Dir(path) != a.home.Folder {
			about += " · " + path
		} else if store.Stem(path) != store.SafeName(t.title()) {
			about += " · " + filepath.Base(path)
		}
		row := kit.Plain.Around(kit.Column(kit.Strong.Line(t.title()), kit.Small.Line(about)).Pad(8, 14), func() {
			dialog.Close()
			a.show(t)
		}).Rounded(10)
		row.SetSelected(a.shell != nil && a.shell.table == t)
		remove := kit.IconButton("Remove this group", theme.DeleteIcon(), func() {
			dialog.Close()
			a.removeGroup(t)
		}).Called("Remove " + t.title())
		list.Add(kit.Row(kit.Grow(row), remove).Gap(4))
	}
	list.Add(kit.Row(
		ui.AddLink("New group", func() {
			dialog.Close()
			a.showStart()
		}),
		kit.Link.WithIcon("Open a file", theme.FolderOpenIcon(), func() {
			dialog.Close()
			a.askForFile()
		}),
	).Gap(8))
	dialog = a.Ask("Your groups", 520, list)
}

// missingGroups lists the groups whose files have gone without being removed here.
func (a *app) missingGroups() []string {
	expected := a.settings.Elsewhere
	if last := a.settings.Group; last != "" && len(a.home.BackupsOf(last).List()) > 0 {
		expected = engine.With(expected, last)
	}
	return engine.Where(expected, gone)
}

func gone(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// lookForDamage reads the groups that are not open, off the UI thread, and names any that cannot be.
func (a *app) lookForDamage(missing []string) {
	closed := engine.Where(append(a.knownGroups(""), missing...), func(path string) bool { return a.tables[path] == nil })
	a.Background(func() func() {
		damage := map[string]error{}
		for _, path := range closed {
			if _, _, err := game.Open(path); err != nil {
				damage[path] = err
			}
		}
		return func() {
			if len(damage) == 0 {
				return
			}
			list := kit.Column(kit.Body.Wrapped("Tentfold has changed nothing on the disk.")).Gap(8)
			for _, path := range slices.Sorted(maps.Keys(damage)) {
				list.Add(a.damagedRow(path, damage[path]))
			}
			a.Ask(engine.Count(len(damage), "group")+" could not be opened", 680, list)
		}
	})
}

func (a *app) damagedRow(path string, err error) fyne.CanvasObject {
	name := filepath.Base(path)
	var row *kit.Box
	backups := kit.Link.Button("See its backups", func() {
		a.CloseDialogs()
		a.offerBackups(path)
	}).Called("Backups of " + name)
	remove := kit.Link.Button("Put it aside", func() {
		if _, err := a.putAside(path); err != nil {
			a.Say(err.Error())
			return
		}
		row.Hide()
	}).Tip("Take it off the list. The file is kept.").Called("Put aside " + name)
	heading, cause := name+" cannot be opened", err.Error()
	if gone(path) {
		heading, cause = name+" is missing", "It was in "+filepath.Dir(path)+". It may have been moved, or be on a drive that is not connected."
	}
	words := kit.Column(kit.Strong.Line(heading), kit.Small.In(kit.Ink).Wrapped(cause), kit.Row(backups, remove))
	row = kit.Row(kit.NewIcon(theme.WarningIcon(), kit.Bad), kit.Grow(words)).Start().Gap(10).Inset(10, 14, 2, 14).On(kit.BadWash).Rounded(10)
	return row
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
