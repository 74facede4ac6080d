package app

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// askWhere asks for a folder and a name. Fyne's own save dialog would empty a
// file before we could write it, so this one never offers to replace anything.
func (a *app) askWhere(title, name, ending string, save func(folder, name string), above ...fyne.CanvasObject) {
	note := kit.Small.Wrapped("")
	var folder, file *kit.Entry
	stem := func() string {
		if strings.EqualFold(filepath.Ext(file.Text), ending) {
			return strings.TrimSuffix(file.Text, filepath.Ext(file.Text))
		}
		return file.Text
	}
	check := func(string) {
		note.SetText("No file is ever replaced: if a different one has this name, the new one gets a number.")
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
		a.browse(browsing{title: "Choose a folder", about: "Click a folder to go into it.", chosen: func(paths []string) {
			folder.SetValue(paths[0])
			check("")
		}}, cmp.Or(existingFolder(typedPath(folder.Text)), a.folder()))
	})
	body := kit.Column(above...).Gap(10)
	body.Add(kit.Labelled("File name", file), kit.Labelled("Folder", kit.Row(kit.Grow(folder), browse).Gap(8)), note)
	a.Ask(title, 600, body, kit.Action{Label: "Cancel"}, kit.Action{Label: "Save", Do: func() {
		path, _ := filepath.Abs(typedPath(folder.Text)) // fails only without a working folder, and then writing says so
		a.settings.change(func(s *remembered) { s.Folder = path })
		save(path, stem())
	}})
	a.Focus(file)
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

func (a *app) saveText(title, name string, about fyne.CanvasObject, text func() string) {
	a.saveAs(title, name, ".txt", about, func() ([]byte, error) { return []byte(text()), nil })
}

func (a *app) saveAs(title, name, ending string, about fyne.CanvasObject, encode func() ([]byte, error)) {
	a.askWhere(title, name, ending, func(folder, name string) {
		data, err := encode()
		var path string
		if err == nil {
			path, err = store.Add(folder, name, ending, data, store.Shared)
		}
		if err != nil {
			a.Tell("The file could not be saved", err.Error())
			return
		}
		a.Say("Saved as "+path, a.showFolder(folder))
	}, about)
}
