package dialogs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// saving says what a dialog for saving a file is for.
type saving struct {
	title, name, ending string
	// usual is the file name that would be suggested if the user had never given another.
	usual string
	save  func(folder, name string)
}

// askWhere asks for a folder and a name, after any controls in above. A name that is taken is not the user's
// word to replace that file, so save is given only a name to start from.
func (f *Files) askWhere(title, name, ending string, save func(folder, name string), above ...fyne.CanvasObject) {
	purpose := saving{title: title, ending: ending, usual: store.SafeName(name) + ending, save: save}
	purpose.name = cmp.Or(f.givenNames[purpose.usual], store.SafeName(name))
	switch {
	case f.System.Save == nil:
		f.askWhereOurselves(purpose, above...)
	case len(above) == 0:
		f.askSystemWhere(purpose)
	default:
		f.Window.Ask(title, 600, kit.Column(above...).Gap(10),
			kit.Action{Label: "Cancel"}, kit.Action{Label: "Save as…", Do: func() { f.askSystemWhere(purpose) }})
	}
}

func (f *Files) askSystemWhere(purpose saving) {
	ask, folder := f.System.Save, f.folder()
	f.awaitSystem(purpose.title, purpose.ifTaken(), func(ctx context.Context, parent desktop.Window) func() {
		free := purpose.freeName(folder)
		path, err := ask(ctx, desktop.FileRequest{
			Parent: parent, Title: purpose.title, Folder: folder, Name: free,
			Kind: desktop.FileKind{Name: purpose.ending + " files", Endings: []string{purpose.ending}},
		})
		return func() {
			switch {
			case err == nil && path == filepath.Join(folder, free):
				// The number was ours, and is not wanted if the file that took the name can be replaced.
				f.saveAt(purpose, folder, purpose.name+purpose.ending)
			case err == nil:
				f.saveAt(purpose, filepath.Dir(path), filepath.Base(path))
			case !errors.Is(err, desktop.ErrCancelled):
				f.askWhereOurselves(purpose)
			}
		}
	})
}

// freeName is a name that no file in a folder has, so that the system's dialog has no cause to ask "Replace?".
func (s saving) freeName(folder string) string {
	name := s.name + s.ending
	for n := 2; store.Taken(folder, name); n++ {
		name = fmt.Sprintf("%s (%d)%s", s.name, n, s.ending)
	}
	return name
}

// stem is a file's name without the ending, which the user may have typed or not.
func (s saving) stem(file string) string {
	if strings.EqualFold(filepath.Ext(file), s.ending) {
		return strings.TrimSuffix(file, filepath.Ext(file))
	}
	return file
}

func (f *Files) saveAt(purpose saving, folder, file string) {
	f.SetLastFolder(folder)
	name := purpose.stem(file)
	if !numbered(name, purpose.name) {
		if f.givenNames == nil {
			f.givenNames = map[string]string{}
		}
		f.givenNames[purpose.usual] = store.SafeName(name)
	}
	purpose.save(folder, name)
}

// numbered reports whether a name is another with a number, such as "Mara (2)".
func numbered(name, plain string) bool {
	number, ok := strings.CutPrefix(name, plain+" (")
	return ok && strings.TrimLeft(number, "0123456789") == ")"
}

// ifTaken says what becomes of a file that has the name already.
func (s saving) ifTaken() string {
	if s.ending == pdfEnding {
		return "An earlier PDF of this can be replaced if nobody has changed it. Any other file is kept, and the new one gets a number."
	}
	return "No file is ever replaced: if a different one has the same name, the new one gets a number."
}

// askWhereOurselves stands in where the system has no dialog. Fyne's would empty a file before we could write it.
func (f *Files) askWhereOurselves(purpose saving, above ...fyne.CanvasObject) {
	note := kit.Small.Wrapped("")
	var folder, file *kit.Entry
	// A whole path typed as the name is taken as one.
	typed := func() (string, string) {
		if path := typedPath(file.Text); filepath.IsAbs(path) {
			return filepath.Dir(path), filepath.Base(path)
		}
		return fullPath(folder.Text, f.folder()), strings.TrimSpace(file.Text)
	}
	check := func(string) {
		note.Set(purpose.ifTaken(), kit.Muted)
		switch in, name := typed(); {
		case !desktop.IsFolder(in):
			note.Set("This makes a new folder: "+in, kit.Caution)
		case store.Taken(in, store.SafeName(purpose.stem(name))+purpose.ending):
			note.Set("That name is taken. "+purpose.ifTaken(), kit.Caution)
		}
	}
	folder, file = kit.NewEntry("Folder", "", check), kit.NewEntry("File name", "", check)
	folder.PassedByEnter = true
	folder.SetValue(f.folder())
	file.SetValue(purpose.name + purpose.ending)
	check("")
	browse := kit.Plain.Button("Browse…", func() {
		f.browse(browsing{title: "Choose a folder", about: "Click a folder to go into it.", chosen: func(paths []string) {
			folder.SetValue(paths[0])
			check("")
			f.Window.Focus(file)
		}}, cmp.Or(existingFolder(fullPath(folder.Text, f.folder())), f.folder()))
	})
	body := kit.Column(above...).Gap(10)
	body.Add(kit.Labelled("File name", file), kit.Labelled("Folder", kit.Row(kit.Grow(folder), browse).Gap(8)), note)
	f.Window.Ask(purpose.title, 600, body, kit.Action{Label: "Cancel"}, kit.Action{Label: "Save", Do: func() {
		in, name := typed()
		f.saveAt(purpose, in, name)
	}})
	f.Window.Focus(file)
	f.Window.Then(file.SelectAll)
}

// savedAs says where a file went, and why if that is not under the name that was asked for.
func savedAs(path, name string) string {
	if numbered(store.Stem(path), store.SafeName(name)) {
		return "Saved as " + path + "\nThe file that already had that name is kept."
	}
	return "Saved as " + path
}

// SaveText asks where to put a text file, under the controls in about, and then writes what text returns.
func (f *Files) SaveText(title, name string, about fyne.CanvasObject, text func() string) {
	f.saveAs(title, name, ".txt", about, func() ([]byte, error) { return []byte(text()), nil })
}

func (f *Files) saveAs(title, name, ending string, about fyne.CanvasObject, encode func() ([]byte, error)) {
	f.askWhere(title, name, ending, func(folder, name string) { f.write(folder, name, ending, encode) }, about)
}

func (f *Files) write(folder, name, ending string, encode func() ([]byte, error)) {
	data, err := encode()
	var path string
	if err == nil {
		path, err = store.Add(folder, name, ending, data, store.Shared)
	}
	if err != nil {
		f.Window.Tell("The file could not be saved", err.Error())
		return
	}
	if ending == store.Ending {
		f.OnSent()
	}
	f.Window.Say(savedAs(path, name), f.ShowFolder(folder))
}
