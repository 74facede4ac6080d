package desktop

import "golang.org/x/sys/windows"

// View opens a file or folder as a double click would. Fyne goes by way of a
// URL, which loses a name that is not ASCII, and cannot see a failure.
func View(path string) error {
	return withCOM(func() error { return windows.ShellExecute(0, nil, wide(path), nil, nil, windows.SW_SHOWNORMAL) })
}
