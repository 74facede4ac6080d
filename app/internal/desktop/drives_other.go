//go:build !windows

package desktop

import (
	"os"
	"path/filepath"
)

// drives lists the root, and whatever is where Linux desktops and macOS mount a drive.
func drives() []Folder {
	user := os.Getenv("USER")
	return mountedIn(filepath.Join("/media", user), filepath.Join("/run/media", user), "/mnt", "/Volumes")
}

func mountedIn(parents ...string) []Folder {
	found := []Folder{{Name: "Computer", Path: "/", Drive: true}}
	for _, parent := range parents {
		entries, _ := os.ReadDir(parent) // each system has only some of them
		for _, entry := range entries {
			if entry.IsDir() {
				found = append(found, Folder{Name: entry.Name(), Path: filepath.Join(parent, entry.Name()), Drive: true})
			}
		}
	}
	return found
}
