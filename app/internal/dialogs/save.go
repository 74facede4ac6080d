package dialogs

import (
	"cmp"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// askWhere asks for a folder and a name. Fyne's own save dialog would empty a
// file before we could write it, so this one never offers to replace anything.
func (f *Files) askWhere(title, name, ending string, save func(folder, name string), above ...fyne.CanvasObject) {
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
		if store.Taken(typedPath(folder.Text), store.SafeName(stem())+ending) {
			note.SetText("That name is taken. The file there is kept, and this one gets a number.")
			note.SetColour(kit.Caution)
		}
	}
	folder, file = kit.NewEntry("Folder", "", check), kit.NewEntry("File name", "", check)
	folder.SetValue(f.folder())
	file.SetValue(store.SafeName(name) + ending)
	check("")
	browse := kit.Plain.Button("Browse…", func() {
		f.browse(browsing{title: "Choose a folder", about: "Click a folder to go into it.", chosen: func(paths []string) {
			folder.SetValue(paths[0])
			check("")
		}}, cmp.Or(existingFolder(typedPath(folder.Text)), f.folder()))
	})
	body := kit.Column(above...).Gap(10)
	body.Add(kit.Labelled("File name", file), kit.Labelled("Folder", kit.Row(kit.Grow(folder), browse).Gap(8)), note)
	f.Window.Ask(title, 600, body, kit.Action{Label: "Cancel"}, kit.Action{Label: "Save", Do: func() {
		path, _ := filepath.Abs(typedPath(folder.Text)) // fails only without a working folder, and then writing says so
		f.SetLastFolder(path)
		save(path, stem())
	}})
	f.Window.Focus(file)
	f.Window.Then(file.SelectAll)
}

// SaveText asks where to put a text file, under the controls in about, and then writes what text returns.
func (f *Files) SaveText(title, name string, about fyne.CanvasObject, text func() string) {
	f.saveAs(title, name, ".txt", about, func() ([]byte, error) { return []byte(text()), nil })
}

func (f *Files) saveAs(title, name, ending string, about fyne.CanvasObject, encode func() ([]byte, error)) {
	f.askWhere(title, name, ending, func(folder, name string) {
		data, err := encode()
		var path string
		if err == nil {
			path, err = store.Add(folder, name, ending, data, store.Shared)
		}
		if err != nil {
			f.Window.Tell("The file could not be saved", err.Error())
			return
		}
		f.Window.Say("Saved as "+path, f.ShowFolder(folder))
	}, about)
}
