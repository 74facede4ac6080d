package dialogs

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Groups is the dialogs about a library's groups: the list, imports, history, backups and what was removed.
type Groups struct {
	*ui.Host
	Files   *Files
	Library *library.Library
	// Shown is the group in the window, or nil, and Place where the user is in it.
	Shown func() library.Group
	Place func() ui.Place
	// Show puts a group in the window, or shows it afresh. It goes to the tab and the character of a place that has them.
	Show func(library.Group, ui.Place)
	// StartAnother goes to the start screen, and Removed hears that a group or a file is off the list.
	StartAnother func()
	Removed      func(path string)
	// TableView draws a group as the table window would, or is nil for one with nothing to show.
	TableView func(game.File) func(*kit.Drawing)
}

func (g *Groups) shownPath() string {
	if shown := g.Shown(); shown != nil {
		return shown.Path()
	}
	return ""
}

// Switch lists the groups to move between.
func (g *Groups) Switch() {
	closing := func(act func()) func() {
		return func() {
			g.CloseDialog()
			act()
		}
	}
	var other *kit.Button
	list := kit.Column().Gap(6)
	for _, path := range g.sortedPaths() {
		group, err := g.Library.Load(path)
		if err != nil {
			list.Add(g.damagedRow(path, err))
			continue
		}
		row := kit.Plain.Around(g.describe(group), closing(func() { g.Show(group, ui.Place{}) })).Rounded(10)
		row.SetSelected(group == g.Shown())
		if group != g.Shown() && other == nil {
			other = row
		}
		remove := kit.IconButton("Remove this group", theme.DeleteIcon(), closing(func() { g.remove(group) })).
			Called("Remove " + group.Title())
		list.Add(kit.Row(kit.Grow(row), remove).Gap(4))
	}
	list.Add(kit.Row(
		kit.AddLink("New group", closing(g.StartAnother)),
		kit.Link.WithIcon("Open a file", theme.FolderOpenIcon(), closing(g.AskToOpen)),
	).Gap(8))
	list.Add(kit.Small.Wrapped("Characters are kept in groups, and each group plays one game."))
	g.Ask("Your groups", 520, list)
	if other != nil {
		g.Focus(other)
	}
}

// sortedPaths leads with the group in the window, and has the rest by name.
func (g *Groups) sortedPaths() []string {
	paths := search.Sorted(g.Library.Paths(""), func(path string) string {
		if group, err := g.Library.Load(path); err == nil {
			return group.Title()
		}
		return store.Stem(path)
	})
	if i := slices.Index(paths, g.shownPath()); i > 0 {
		return slices.Concat(paths[i:i+1], engine.Without(paths, i))
	}
	return paths
}

func (g *Groups) describe(group library.Group) fyne.CanvasObject {
	about, path := group.Subtitle(), group.Path()
	if g.Library.AtHome(path) && store.Stem(path) != store.SafeName(group.Title()) {
		about += " · " + filepath.Base(path)
	}
	lines := kit.Column(kit.Strong.Line(group.Title()), kit.Small.Line(about)).Pad(8, 14)
	if !g.Library.AtHome(path) {
		lines.Add(kit.Small.Wrapped(pathEnd(path)))
	}
	return lines
}

// pathEnd is a file's name and its last two folders, which is where two paths tend to differ.
func pathEnd(path string) string {
	const kept, separator = 3, string(filepath.Separator)
	parts := strings.Split(path, separator)
	if len(parts) <= kept+1 {
		return path
	}
	return "…" + separator + filepath.Join(parts[len(parts)-kept:]...)
}

// showCopy makes a new group of the one in a file, and shows it.
func (g *Groups) showCopy(read game.File) library.Group {
	group := g.Library.Copy(read)
	g.Show(group, ui.Place{})
	return group
}
