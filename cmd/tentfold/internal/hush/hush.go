// Package hush silences the log while other packages initialise. Under the C
// locale, which servers have, Fyne logs three lines of harmless error before
// main starts, and they would bury our one line about the missing display.
package hush

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End gives the log back.
func End() { log.SetOutput(os.Stderr) }
