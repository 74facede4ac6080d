//go:build !linux && !windows

package desktop

// FindDialogs finds none: those of macOS can only be reached from Objective-C.
func FindDialogs() Dialogs { return Dialogs{} }
