package dialogs

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/store"
)

var tentfoldFiles = desktop.FileKind{Name: "Tentfold files and PDF sheets", Endings: []string{store.Ending, pdfEnding, ".json", ".txt"}}

// askForTentfoldFiles asks for any number of them, starting where the last was opened or saved, or else in Downloads.
func (f *Files) askForTentfoldFiles(title, about string, chosen func(paths []string)) {
	f.askToOpen(browsing{title: title, about: about, kind: tentfoldFiles, many: true, chosen: func(paths []string) {
		f.SetLastFolder(filepath.Dir(paths[0]))
		chosen(paths)
	}}, cmp.Or(existingFolder(f.LastFolder()), existingFolder(desktop.Downloads()), f.folder()))
}

// askToOpen asks for files in the system's dialog, or failing that in ours.
func (f *Files) askToOpen(purpose browsing, folder string) {
	open := f.System.Open
	if open == nil {
		f.browse(purpose, folder)
		return
	}
	f.awaitSystem(purpose.title, purpose.about, func(ctx context.Context, parent desktop.Window) func() {
		paths, err := open(ctx, desktop.FileRequest{
			Parent: parent, Title: purpose.title, Folder: folder, Kind: purpose.kind, Many: purpose.many,
		})
		return func() {
			switch {
			case err == nil:
				purpose.chosen(paths)
			case !errors.Is(err, desktop.ErrCancelled):
				f.browse(purpose, folder)
			}
		}
	})
}
