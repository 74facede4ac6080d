// Package desktop is the operating system: its display, theme, locale, folders, programs, and
// its dialogs for files and printing. It has no Fyne.
package desktop

import (
	"errors"
	"net"
	"os"
	"runtime"
	"strings"
)

// CheckDisplay says why no window can open, if none can. Fyne would panic instead.
func CheckDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || displayAnswers(os.Getenv("DISPLAY")) {
		return nil
	}
	return errors.New("there is no display to open a window on; use tentfold-cli to print and check files without one")
}

// displayAnswers tries a local X server's socket. A remote one is taken on trust.
func displayAnswers(display string) bool {
	number, local := strings.CutPrefix(display, ":")
	if !local {
		return display != ""
	}
	number, _, _ = strings.Cut(number, ".")
	for _, prefix := range []string{"", "@"} {
		if connection, err := net.Dial("unix", prefix+"/tmp/.X11-unix/X"+number); err == nil {
			return connection.Close() == nil
		}
	}
	return false
}
