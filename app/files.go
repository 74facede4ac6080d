package app

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/jsonfile"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// openFiles shows each file in turn: a group where it lies, a character in a group that suits it.
func (a *app) openFiles(paths []string) {
	var reports []string
	var trouble error
	var next func(paths []string)
	next = func(paths []string) {
		if len(paths) == 0 {
			a.reportOpened(reports, trouble)
			return
		}
		path, _ := filepath.Abs(paths[0]) // fails only without a working folder, and then reading says so
		file, _, err := game.Open(path)
		if err == nil && file.Kind() != game.GroupFile {
			trouble = errors.Join(trouble, ignoredIn(path, file.Ignored()))
			a.playableFor(file).welcome(a, file, func(report string) {
				reports = append(reports, report)
				next(paths[1:])
			})
			return
		}
		if err == nil {
			err = a.openGroup(path)
		}
		trouble = errors.Join(trouble, err)
		next(paths[1:])
	}
	next(paths)
}

func (a *app) openGroup(path string) error {
	t, err := a.load(path)
	if err == nil {
		a.show(t)
	}
	return err
}

func ignoredIn(path string, faults []jsonfile.Fault) (err error) {
	for _, fault := range faults {
		err = errors.Join(err, fmt.Errorf("%s: %w", path, fault))
	}
	return err
}

func (a *app) reportOpened(reports []string, trouble error) {
	summary := strings.Join(reports, " ")
	if len(reports) > 3 {
		summary = "Opened " + engine.Count(len(reports), "file") + "."
	}
	if trouble != nil && len(reports) == 0 {
		a.Tell("That could not be opened", trouble.Error())
	} else if trouble != nil {
		a.Tell("Not everything could be read", page.Join("\n\n", trouble.Error(), summary, "Opening a file never changes it."))
	} else if summary != "" {
		a.Say(summary)
	}
}

// folder is where a dialog for files starts.
func (a *app) folder() string {
	user, _ := os.UserHomeDir()
	for _, folder := range []string{a.settings.Folder, filepath.Join(user, "Documents"), user} {
		if info, err := os.Stat(folder); err == nil && info.IsDir() && filepath.IsAbs(folder) {
			return folder
		}
	}
	return a.home.Folder
}

func (a *app) browse(browser *dialog.FileDialog, folder string) {
	if start, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		browser.SetLocation(start)
	}
	browser.SetView(dialog.ListView)
	browser.Resize(a.Canvas().Size().SubtractWidthHeight(200, 80))
	browser.Show()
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

func (a *app) askForFile() {
	var asking *kit.Dialog
	open := func(path string) {
		a.settings.change(func(s *remembered) { s.Folder = filepath.Dir(path) })
		a.openFiles([]string{path})
	}
	typed := kit.NewEntry("File", "Or type or paste its path", nil)
	browse := kit.Plain.WithIcon("Browse…", theme.FolderOpenIcon(), func() {
		asking.Close()
		a.browse(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
			a.Handle(func() {
				if err != nil {
					a.Tell("That file could not be opened", err.Error())
				} else if file != nil {
					_ = file.Close() // it was only read
					open(file.URI().Path())
				}
			})
		}, a.Window.Window), a.folder())
	})
	asking = a.Ask("Open a file", 600, kit.Column(
		kit.Body.Wrapped("A character is copied into one of your groups, and the file stays as it is. You can also drop any number of files on this window."),
		kit.Row(browse, kit.Grow(typed)).Gap(8),
	).Gap(12), kit.Action{Label: "Cancel"}, kit.Action{Label: "Open", Do: func() {
		if engine.Blank(typed.Text) {
			browse.OnTapped()
		} else {
			open(typedPath(typed.Text))
		}
	}})
}

// askWhere asks for a folder and a name. Fyne's own save dialog would empty a
// file before we could write it, so this one never offers to replace anything.
func (a *app) askWhere(title, name, ending string, save func(folder, name string)) {
	note := kit.Small.Wrapped("")
	var folder, file *kit.Entry
	stem := func() string {
		if strings.EqualFold(filepath.Ext(file.Text), ending) {
			return strings.TrimSuffix(file.Text, filepath.Ext(file.Text))
		}
		return file.Text
	}
	check := func(string) {
		note.SetText("No file is ever replaced: a name that is taken gets a number.")
		note.SetColour(kit.Muted)
		if _, err := os.Stat(filepath.Join(typedPath(folder.Text), store.SafeName(stem())+ending)); err == nil {
			note.SetText("That name is taken. The file there is kept, and this one gets a number.")
			note.SetColour(kit.Caution)
		}
	}
	folder, file = kit.NewEntry("Folder", "", check), kit.NewEntry("File name", "", check)
	folder.SetValue(a.folder())
	file.SetValue(store.SafeName(name) + ending)
	check("")
	browse := kit.Plain.Button("Browse…", func() {
		a.browse(dialog.NewFolderOpen(func(chosen fyne.ListableURI, err error) {
			if err == nil && chosen != nil {
				a.Handle(func() {
					folder.SetValue(chosen.Path())
					check("")
				})
			}
		}, a.Window.Window), typedPath(folder.Text))
	})
	body := kit.Column(kit.Labelled("File name", file), kit.Labelled("Folder", kit.Row(kit.Grow(folder), browse).Gap(8)), note).Gap(10)
	a.Ask(title, 600, body, kit.Action{Label: "Cancel"}, kit.Action{Label: "Save", Do: func() {
		path, _ := filepath.Abs(typedPath(folder.Text)) // as above: writing reports it
		a.settings.change(func(s *remembered) { s.Folder = path })
		save(path, stem())
	}})
	a.Then(file.SelectAll)
}

// saveElsewhere moves a group to a new file, for when its own cannot be written.
func (a *app) saveElsewhere(t table) {
	a.askWhere("Save this group somewhere else", t.title(), store.Ending, func(folder, name string) {
		data, err := t.encode()
		var path string
		if err == nil {
			path, err = store.Add(folder, name, store.Ending, data, store.Private)
		}
		if err != nil {
			a.Tell("The group could not be saved there", err.Error())
			return
		}
		_ = t.file().saver.Close() // it has been failing, and the new file has everything
		a.keep(t, path, data)
		a.refresh()
		a.Say("This group is now kept in " + path)
	})
}

// remember notes where the user is, for the next launch.
func (a *app) remember(t table) {
	tab, character := t.place()
	path := t.file().path
	a.settings.change(func(s *remembered) {
		s.Group, s.Tab, s.Character = path, *tab, *character
		if filepath.Dir(path) != a.home.Folder && !slices.Contains(s.Elsewhere, path) {
			s.Elsewhere = engine.With(s.Elsewhere, path)
		}
	})
}
