// Command tentfold opens the window, on any files that it is given.
package main

import (
	"flag"
	"fmt"
	"os"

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
	return fyneapp.NewWithID("")
}

func main() {
	hush.End()
	version := flag.Bool("version", false, "print the version and exit")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: tentfold [--version] [FILE...]\nOpens the window, on the given files if any. For the commands, see tentfold-cli --help.")
	}
	if flag.Parse(); *version {
		fmt.Println("tentfold version", app.Metadata().Version)
		return
	}
	err := app.CheckDisplay()
	if err == nil {
		nameWindowClass()
		err = app.Run(newToolkit(), flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tentfold:", err)
		os.Exit(2)
	}
}
