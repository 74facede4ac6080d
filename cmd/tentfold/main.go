// Command tentfold opens the window, on any files that it is given.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"github.com/tentfold/tentfold/app"
	"github.com/tentfold/tentfold/cmd/tentfold/internal/hush"
)

// newToolkit gives Fyne our ID only once it is made. With an ID, it would rewrite
// and watch a preferences file that we never use, and log an error whenever it read that half written.
func newToolkit() fyne.App {
	anonymous := app.Metadata()
	anonymous.ID = ""
	fyneapp.SetMetadata(anonymous)
	defer fyneapp.SetMetadata(app.Metadata())
	toolkit := fyneapp.NewWithID("")
	// Fyne queues the saving of those preferences just as it closes the queue, and now and then waits for ever.
	if lifecycle, ok := toolkit.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
	return toolkit
}

// absolute must come before GLFW starts, since in a macOS bundle that changes the working folder.
func absolute(paths []string) []string {
	for i, path := range paths {
		if whole, err := filepath.Abs(path); err == nil {
			paths[i] = whole
		}
	}
	return paths
}

func main() {
	hush.End()
	version := flag.Bool("version", false, "print the version and exit")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: tentfold [--version] [FILE...]")
		fmt.Fprintln(os.Stderr, "Opens the window, on the given files if any. For the commands, see tentfold-cli --help.")
	}
	flag.Parse()
	if *version {
		fmt.Println("tentfold version", app.Metadata().Version)
		return
	}
	err := app.CheckDisplay()
	if err == nil {
		paths := absolute(flag.Args())
		nameWindowClass()
		err = app.Run(&display{App: newToolkit()}, paths)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tentfold:", err)
		os.Exit(2)
	}
}
