//go:build !linux

package desktop

// Theme leaves the question to Fyne, which reads the system's theme at launch.
func Theme() (dark, known bool) { return false, false }
