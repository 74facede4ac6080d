//go:build !linux

package main

// nameWindowClass has nothing to do where a window's icon comes from its program.
func nameWindowClass() {}
