package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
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
	var other *kit.Button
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
		open := a.shell != nil && a.shell.table == t
		if row.SetSelected(open); !open && other == nil {
			other = row
		}
		remove := kit.IconButton("Remove this group", theme.DeleteIcon(), func() {
			dialog.Close()
			a.removeGroup(t)
		}).Called("Remove " + t.title())
		list.Add(kit.Row(kit.Grow(row), remove).Gap(4))
	}
	list.Add(kit.Row(
		kit.AddLink("New group", func() {
			dialog.Close()
			a.showStart()
		}),
		kit.Link.WithIcon("Open a file", theme.FolderOpenIcon(), func() {
			dialog.Close()
			a.askForFile()
		}),
	).Gap(8))
	if dialog = a.Ask("Your groups", 520, list); other != nil {
		a.Focus(other)
	}
}
