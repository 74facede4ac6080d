package dialogs

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// browsing says what a dialog for choosing files is for.
type browsing struct {
	title, about string
	// kind is the files to list. With none, a folder is being chosen.
	kind   desktop.FileKind
	many   bool
	chosen func(paths []string)
}

func (b browsing) wantsFiles() bool { return len(b.kind.Endings) > 0 }

type listed struct {
	name   string
	folder bool
}

// browser stands in where the system has no dialog. Fyne's picks one file at a time and ignores the keyboard.
type browser struct {
	browsing
	files    *Files
	dialog   *kit.Dialog
	folder   string
	entries  []listed
	ticked   []string
	selected int
	// clicked is when a file was last clicked.
	clicked time.Time

	places   map[string]*kit.Button
	path     *kit.Entry
	list     *kit.List[listed]
	note     *kit.Text
	all, use *kit.Button
}

func (f *Files) browse(purpose browsing, folder string) {
	b := &browser{browsing: purpose, files: f, note: kit.Small.Line("")}
	b.path = kit.NewEntry("Path", "Type or paste a path, then press Enter", nil)
	b.list = kit.NewList(b.row)
	b.list.OnChosen = b.activate
	b.path.OnKey = b.typedKey
	b.all = kit.Link.Button("Tick all", func() {
		b.ticked = engine.Map(engine.Where(b.entries, func(e listed) bool { return !e.folder }), func(e listed) string { return e.name })
		b.show()
	})
	b.use = kit.Primary.Button("", b.finish).Called("Use these")
	b.dialog = f.Window.Framed(fyne.NewSize(820, 600),
		kit.Column(kit.Title.Line(b.title), kit.Small.Wrapped(b.about), kit.Row(
			kit.IconButton("Up one folder", theme.MoveUpIcon(), func() { b.enter(filepath.Dir(b.folder)) }).SkipTab(),
			kit.Grow(b.path),
		).Gap(4).Inset(6, 0, 0, 0)).Gap(2).Inset(14, 20, 10, 20),
		kit.Row(kit.Fixed(170, b.placeList()), kit.Divider(), kit.Grow(kit.Stack(b.list).Pad(4, 6))).Stretch(),
		kit.Row(b.all, kit.Grow(b.note), kit.Plain.Button("Cancel", f.Window.CloseDialog), b.use).Gap(8).Pad(12, 20),
	)
	b.dialog.OnEnter = b.finish
	b.enter(folder)
}

// placeList has a button for each of the user's folders and drives.
func (b *browser) placeList() fyne.CanvasObject {
	b.places = map[string]*kit.Button{}
	list := kit.Column().Gap(2).Pad(6, 8)
	places := desktop.Folders()
	for i, place := range places {
		if place.Drive && !places[max(i-1, 0)].Drive {
			list.Add(kit.Row(kit.Label.Line("Drives")).Inset(10, 8, 0, 10))
		}
		icon := theme.FolderIcon()
		if place.Drive {
			icon = theme.StorageIcon()
		}
		label := kit.Row(kit.NewIcon(icon, kit.Muted), kit.Grow(kit.Body.Line(place.Name))).Gap(8).Pad(4, 8)
		button := kit.Quiet.Around(label, func() { b.enter(place.Path) }).Called(place.Name).SkipTab().LeavesFocus()
		b.places[filepath.Clean(place.Path)] = button
		list.Add(button)
	}
	return kit.Stack(kit.NewScroll(list)).On(kit.Paper)
}

func (b *browser) row() (fyne.CanvasObject, func(listed)) {
	icon, name := kit.NewIcon(theme.FolderIcon(), kit.Muted), kit.Body.Line("")
	// A button of its own, since the list's would drop the second half of a double click.
	button := kit.Quiet.Around(kit.Row(icon, kit.Grow(name)).Gap(8).Pad(4, 8), nil).SkipTab().LeavesFocus()
	return button, func(entry listed) {
		name.SetText(entry.name)
		button.Called(entry.name).SetCounting(b.many && !entry.folder)
		button.OnTapped = func() { b.click(entry) }
		switch {
		case entry.folder:
			icon.Set(theme.FolderIcon(), kit.Muted)
		case !b.many:
			icon.Set(theme.FileIcon(), kit.Muted)
		default:
			icon.SetTicked(slices.Contains(b.ticked, entry.name))
		}
	}
}

// listFolder gives a folder's folders and then its files with certain endings, each with "Sheet 2" before "sheet 10".
func listFolder(folder string, endings []string) (folders, files []listed, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, nil, store.Failure("open", folder, err)
	}
	names := engine.Map(entries, os.DirEntry.Name)
	collate.New(language.Und, collate.Numeric).SortStrings(names)
	for _, name := range names {
		info, err := os.Stat(filepath.Join(folder, name)) // follows links, as the entry does not
		switch {
		case err != nil || strings.HasPrefix(name, "."):
		case info.IsDir():
			folders = append(folders, listed{name, true})
		case slices.Contains(endings, strings.ToLower(filepath.Ext(name))):
			files = append(files, listed{name, false})
		}
	}
	return folders, files, nil
}

func (b *browser) enter(folder string) {
	folders, files, err := listFolder(folder, b.kind.Endings)
	if err != nil {
		b.note.Set(err.Error(), kit.Caution)
		return
	}
	b.folder, b.entries, b.ticked, b.selected = filepath.Clean(folder), slices.Concat(folders, files), nil, -1
	for path, button := range b.places {
		button.SetSelected(path == b.folder)
	}
	b.path.SetValue(b.folder)
	b.files.Window.Then(b.path.SelectAll)
	b.files.Window.Then(b.list.ScrollToTop)
	kit.ShowIf(b.many && len(files) > 1, b.all)
	b.note.Set("", kit.Muted)
	if len(files) == 0 && b.wantsFiles() {
		b.note.SetText("No " + engine.Series(b.kind.Endings, "or") + " files in this folder.")
	}
	b.show()
}

func (b *browser) show() {
	b.files.Window.Then(func() { b.list.Set(b.entries, b.selected) })
	switch {
	case !b.wantsFiles():
		b.use.SetLabel("Use this folder")
	case len(b.ticked) == 0:
		b.use.SetLabel("Open")
	default:
		b.use.SetLabel("Open " + engine.Count(len(b.ticked), "file"))
	}
	b.use.SetEnabled(!b.wantsFiles() || len(b.ticked) > 0)
	kit.ShowIf(b.many || !b.wantsFiles(), b.use)
}

// click is activate, but a double click opens a file, with any that are ticked.
func (b *browser) click(entry listed) {
	const doubleClick = 500 * time.Millisecond
	double := !entry.folder && b.files.Window.ClickedInPlace() && time.Since(b.clicked) < doubleClick
	b.clicked = time.Now()
	if !double || !slices.Contains(b.ticked, entry.name) {
		b.activate(slices.Index(b.entries, entry))
	}
	if double && b.many {
		b.finish()
	}
}

// activate goes into a folder, or ticks or takes a file.
func (b *browser) activate(i int) {
	entry := b.entries[i]
	switch at := slices.Index(b.ticked, entry.name); {
	case entry.folder:
		b.enter(filepath.Join(b.folder, entry.name))
		return
	case at >= 0:
		b.ticked = engine.Without(b.ticked, at)
	default:
		b.ticked = engine.With(b.ticked, entry.name)
	}
	b.show()
	if !b.many {
		b.finish()
	}
}

// typedKey gives the path field the arrows, and Enter for a typed path or the selected row.
func (b *browser) typedKey(key fyne.KeyName) bool {
	typed := typedPath(b.path.Text)
	by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
	switch {
	case by != 0:
		b.selected = min(max(b.selected+by, -1), len(b.entries)-1)
		b.show()
	case !kit.IsEnter(key):
		return false
	case typed != b.folder:
		b.goTo(typed)
	case b.selected >= 0:
		b.activate(b.selected)
	default:
		b.finish()
	}
	return true
}

// goTo takes the file, or goes into the folder, that a typed path names. The start of a listed name is enough.
func (b *browser) goTo(typed string) {
	path := fullPath(typed, b.folder)
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		b.goToListed(typed)
	case err != nil || info.IsDir() || !b.wantsFiles():
		b.enter(path)
	default:
		b.folder, b.ticked = filepath.Dir(path), []string{filepath.Base(path)}
		b.finish()
	}
}

// goToListed takes the only entry whose name starts so, or else selects the first.
func (b *browser) goToListed(start string) {
	starts := func(entry listed) bool { return strings.HasPrefix(strings.ToLower(entry.name), strings.ToLower(start)) }
	switch matches := engine.Where(b.entries, starts); {
	case len(matches) == 0:
		b.note.Set("There is no “"+kit.Brief(start)+"” here.", kit.Caution)
	case len(matches) == 1 && matches[0].folder:
		b.enter(filepath.Join(b.folder, matches[0].name))
	case len(matches) == 1:
		b.ticked = []string{matches[0].name}
		b.finish()
	default:
		b.selected = slices.IndexFunc(b.entries, starts)
		b.path.SetValue(b.folder)
		b.files.Window.Then(b.path.SelectAll)
		b.show()
	}
}

func (b *browser) finish() {
	paths := engine.Map(b.ticked, func(name string) string { return filepath.Join(b.folder, name) })
	if !b.wantsFiles() {
		paths = []string{b.folder}
	}
	if len(paths) > 0 {
		b.dialog.Close()
		b.chosen(paths)
	}
}

// folder is where a dialog for files starts.
func (f *Files) folder() string {
	return cmp.Or(existingFolder(f.LastFolder()), store.Documents(), f.Home)
}

func existingFolder(path string) string {
	if !filepath.IsAbs(path) || !desktop.IsFolder(path) {
		return ""
	}
	return path
}

// fullPath is a typed path from the root. It may start in the folder from, or with a place's name, such as "Downloads".
func fullPath(text, from string) string {
	path := typedPath(text)
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	first, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	places := desktop.Folders()
	i := slices.IndexFunc(places, func(place desktop.Folder) bool { return strings.EqualFold(place.Name, first) })
	if i >= 0 && !desktop.IsFolder(filepath.Join(from, first)) {
		return filepath.Join(places[i].Path, rest)
	}
	return filepath.Join(from, path)
}

// typedPath reads a path as someone would type or paste it.
func typedPath(text string) string {
	path := strings.Trim(strings.TrimSpace(text), `"'`)
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		user, _ := os.UserHomeDir()
		return filepath.Join(user, rest)
	}
	return path
}
