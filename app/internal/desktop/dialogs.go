package desktop

import (
	"context"
	"errors"
)

// Dialogs are the system's own. Each is nil where the system has none, and each waits until the user has answered.
// An answer of Cancel is [ErrCancelled]; any other error means that the dialog could not be shown.
type Dialogs struct {
	// Open returns the paths of files that exist.
	Open func(context.Context, FileRequest) ([]string, error)
	// Save returns a path, and touches no file.
	Save func(context.Context, FileRequest) (string, error)
	// Print asks for a printer. Its answer must be sent, once.
	Print func(context.Context, PrintRequest) (PrintJob, error)
}

// ErrCancelled is the user's closing of a dialog. It is not a failure.
var ErrCancelled = errors.New("cancelled")

// Window is a window as the system knows it, by its X11 number or its Windows handle. 0 is none.
type Window uintptr

// FileRequest says what a file dialog is for.
type FileRequest struct {
	Parent Window
	Title  string
	// Folder is where it starts, and Name what it suggests for a file to be saved.
	Folder, Name string
	Kind         FileKind
	// Many lets several files be opened.
	Many bool
}

// FileKind is the files that a dialog lists.
type FileKind struct {
	Name string
	// Endings start with a dot, and are in lower case.
	Endings []string
}

// allFiles names the list that every Open dialog offers second, since Tentfold knows a file by its content.
const allFiles = "All files"
