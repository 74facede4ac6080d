package dialogs

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// browsing says what a file browser is for. It is our own because Fyne's picks one file at a time and ignores the keyboard.
type browsing struct {
	title, about string
	// endings are those of the files to list. With none, a folder is being chosen.
	endings []string
	many    bool
	chosen  func(paths []string)
}

var tentfoldEndings = []string{store.Ending, ".json", ".txt"}

type listed struct {
	name   string
	folder bool
}

type browser struct {
	browsing
	files    *Files
	dialog   *kit.Dialog
	folder   string
	entries  []listed
	ticked   []string
	selected int

	path     *kit.Entry
	list     *kit.List[listed]
	note     *kit.Text
	all, use *kit.Button
}

func (f *Files) browse(purpose browsing, folder string) {
	b := &browser{browsing: purpose, files: f, note: kit.Small.Line("")}
	b.path = kit.NewEntry("Path", "Type or paste a path, then press Enter", nil)
	b.list = kit.NewList(b.row)
	b.list.OnChosen = func(i int, _ bool) { b.activate(i) }
	b.path.OnKey = b.typedKey
	b.all = kit.Link.Button("Tick all", func() {
		b.ticked = engine.Map(engine.Where(b.entries, func(e listed) bool { return !e.folder }), func(e listed) string { return e.name })
		b.show()
	})
	b.use = kit.Primary.Button("", b.finish).Called("Use these")
	user, _ := os.UserHomeDir()
	b.dialog = f.Window.Panel(fyne.NewSize(720, 600), kit.Column(
		kit.Column(kit.Title.Line(b.title), kit.Small.Wrapped(b.about), kit.Row(
			kit.IconButton("Up one folder", theme.MoveUpIcon(), func() { b.enter(filepath.Dir(b.folder)) }).SkipTab(),
			kit.IconButton("Home folder", theme.HomeIcon(), func() { b.enter(user) }).SkipTab(),
			kit.Grow(b.path),
		).Gap(4).Inset(6, 0, 0, 0)).Gap(2).Inset(14, 20, 10, 20),
		kit.Divider(), kit.Grow(kit.Stack(b.list).Pad(4, 12)), kit.Divider(),
		kit.Row(b.all, kit.Grow(b.note), kit.Plain.Button("Cancel", func() { b.dialog.Close() }), b.use).Gap(8).Pad(12, 20),
	))
	b.dialog.OnEnter = b.finish
	b.enter(folder)
}

func (b *browser) row() (fyne.CanvasObject, func(listed)) {
	icon, name := kit.NewIcon(theme.FolderIcon(), kit.Muted), kit.Body.Line("")
	return kit.Row(icon, kit.Grow(name)).Gap(8).Pad(4, 8), func(entry listed) {
		name.SetText(entry.name)
		switch {
		case entry.folder:
			icon.Set(theme.FolderIcon(), kit.Muted)
		case !b.many:
			icon.Set(theme.FileIcon(), kit.Muted)
		case slices.Contains(b.ticked, entry.name):
			icon.Set(theme.CheckButtonCheckedIcon(), kit.Accent)
		default:
			icon.Set(theme.CheckButtonIcon(), kit.Muted)
		}
	}
}

func (b *browser) enter(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		b.note.SetText(store.Failure("open", folder, err).Error())
		return
	}
	b.folder, b.entries, b.ticked, b.selected = filepath.Clean(folder), nil, nil, -1
	var files []listed
	for _, entry := range entries {
		info, err := os.Stat(filepath.Join(folder, entry.Name())) // follows links, as the entry does not
		switch name := entry.Name(); {
		case err != nil || strings.HasPrefix(name, "."):
		case info.IsDir():
			b.entries = append(b.entries, listed{name, true})
		case slices.Contains(b.endings, strings.ToLower(filepath.Ext(name))):
			files = append(files, listed{name, false})
		}
	}
	b.entries = append(b.entries, files...)
	b.path.SetValue(b.folder)
	b.files.Window.Then(b.path.SelectAll)
	kit.ShowIf(b.many && len(files) > 1, b.all)
	b.note.SetText("")
	if len(files) == 0 && len(b.endings) > 0 {
		b.note.SetText("No " + engine.Series(b.endings, "or") + " files in this folder.")
	}
	b.show()
}

func (b *browser) show() {
	b.files.Window.Then(func() { b.list.Set(b.entries, b.selected) })
	b.use.SetLabel("Use this folder")
	if len(b.endings) > 0 {
		b.use.SetLabel("Open " + engine.Count(len(b.ticked), "file"))
	}
	kit.ShowIf(len(b.endings) == 0 || len(b.ticked) > 0, b.use)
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
		if !filepath.IsAbs(typed) {
			typed = filepath.Join(b.folder, typed)
		}
		if info, err := os.Stat(typed); err == nil && !info.IsDir() && len(b.endings) > 0 {
			b.folder, b.ticked = filepath.Dir(typed), []string{filepath.Base(typed)}
			b.finish()
		} else {
			b.enter(typed)
		}
	case b.selected >= 0:
		b.activate(b.selected)
	default:
		b.finish()
	}
	return true
}

func (b *browser) finish() {
	paths := engine.Map(b.ticked, func(name string) string { return filepath.Join(b.folder, name) })
	if len(b.endings) == 0 {
		paths = []string{b.folder}
	}
	if len(paths) > 0 {
		b.dialog.Close()
		b.files.SetLastFolder(b.folder)
		b.chosen(paths)
	}
}

// folder is where a dialog for files starts.
func (f *Files) folder() string {
	user, _ := os.UserHomeDir()
	return cmp.Or(existingFolder(f.LastFolder()), existingFolder(filepath.Join(user, "Documents")), existingFolder(user), f.Home)
}

func existingFolder(path string) string {
	if info, err := os.Stat(path); err != nil || !info.IsDir() || !filepath.IsAbs(path) {
		return ""
	}
	return path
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
