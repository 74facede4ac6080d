//go:build !windows

package store

// Only Windows refuses to rename a file that is open.
func inUse(error) bool { return false }
