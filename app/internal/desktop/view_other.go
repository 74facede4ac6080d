//go:build !windows

package desktop

import (
	"os/exec"
	"runtime"
)

// View opens a file or folder in the system's own program. Fyne can too, but does not wait to see it fail.
func View(path string) error {
	if runtime.GOOS == "darwin" {
		return exec.Command("open", path).Run()
	}
	return exec.Command("xdg-open", path).Run()
}
