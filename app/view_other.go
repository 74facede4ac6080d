//go:build !windows

package app

import (
	"os/exec"
	"runtime"
)

// view opens a file or folder in the system's own program. Fyne can too, but does not wait to see it fail.
func view(path string) error {
	if runtime.GOOS == "darwin" {
		return exec.Command("open", path).Run()
	}
	return exec.Command("xdg-open", path).Run()
}
