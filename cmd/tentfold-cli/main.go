// Command tentfold-cli prints, checks and shows Tentfold files without a window.
package main

import (
	"os"
	"runtime/debug"

	"github.com/tentfold/tentfold/app/cli"
)

func main() {
	// fpdf throws a megabyte away for each page, and a small heap would be collected every few pages.
	debug.SetGCPercent(300)
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
}
