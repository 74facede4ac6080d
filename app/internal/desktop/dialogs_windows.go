package desktop

import (
	"fmt"
	"runtime"
	"unicode/utf16"

	"golang.org/x/sys/windows"
)

var (
	comdlg32             = windows.NewLazySystemDLL("comdlg32.dll")
	commDlgExtendedError = comdlg32.NewProc("CommDlgExtendedError")
)

// FindDialogs returns the common dialogs, which every Windows has. While one is open, Windows itself disables its parent.
func FindDialogs() Dialogs { return Dialogs{Open: openFiles, Save: saveFile, Print: askToPrint} }

// withCOM runs work on one thread that has COM set up, as the shell and printer drivers expect.
func withCOM(work func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return work()
}

// showDialog runs a common dialog, which returns 0 for Cancel and failure alike.
func showDialog(show func() uintptr) error {
	return withCOM(func() error {
		if succeeded(show()) {
			return nil
		}
		if code, _, _ := commDlgExtendedError.Call(); uint32(code) != 0 {
			return fmt.Errorf("the system's dialog failed with error %#x", uint32(code))
		}
		return ErrCancelled
	})
}

// succeeded reads a C int that is above 0 on success. The rest of its register may hold anything.
func succeeded(result uintptr) bool { return int32(result) > 0 }

// wide is text as Windows takes it. It may hold the zeros that divide a list.
func wide(text string) *uint16 { return &utf16.Encode([]rune(text + "\x00"))[0] }
