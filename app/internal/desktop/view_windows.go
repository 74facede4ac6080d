package desktop

import (
	"runtime"

	"golang.org/x/sys/windows"
)

// View opens a file or folder as a double click would. Fyne goes by way of a
// URL, which loses a name that is not ASCII, and cannot see a failure.
func View(path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	// The shell may hand the file on through COM, which is set up for each thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}
