// Command tentfold opens the window, on any files that it is given.
package main

import (
	"flag"
	"fmt"
	"os"

	fyneapp "fyne.io/fyne/v2/app"

	"github.com/tentfold/tentfold/app"
	"github.com/tentfold/tentfold/cmd/tentfold/internal/hush"
)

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
		fyneapp.SetMetadata(app.Metadata())
		err = app.Run(fyneapp.New(), flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tentfold:", err)
		os.Exit(2)
	}
}
