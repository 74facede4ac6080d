// Package dialogs is what the window asks and tells about files, groups and the app itself.
// Each is handed the little that it needs, and none holds the frame.
package dialogs

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// Files asks which files to open and where to save, and hands files to other programs.
type Files struct {
	Window    *kit.Window
	Clipboard func() fyne.Clipboard
	// System is the system's own dialogs, as far as they are known yet. Ours stand in for any that it lacks.
	System desktop.Dialogs
	// View opens a file or folder in the system's own program. It may wait for that to close.
	View func(path string) error
	// LastFolder and SetLastFolder read and change where a file was last opened from or saved to.
	LastFolder    func() string
	SetLastFolder func(string)
	// Home is where to start when no other folder exists.
	Home string
	// OnSent hears that a file has been written which may come back to be merged.
	OnSent func()

	// pictureFolder is where the last portrait came from. It is kept apart, so that PDFs are not saved among photos.
	pictureFolder string
	lastPortrait  portraitSource
	// givenNames holds the name that the user last gave a file, by the one that was suggested.
	givenNames map[string]string
}

// ShowFolder is a message's button that opens a folder.
func (f *Files) ShowFolder(folder string) kit.Action {
	return kit.Action{Label: "Show folder", Do: func() { f.view(folder) }}
}

func (f *Files) view(path string) {
	f.Window.Background(func() func() {
		err := f.View(path)
		return func() {
			if err != nil {
				f.Window.Say("No program on this computer would open it, but it is saved: "+path,
					kit.Action{Label: "Copy path", Do: func() { f.Clipboard().SetContent(path) }})
			}
		}
	})
}
