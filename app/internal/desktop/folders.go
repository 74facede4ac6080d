package desktop

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"
)

// Folder is a place to look for files in.
type Folder struct {
	Name, Path string
	Drive      bool
}

// Folders lists the user's own folders that exist, and then the drives.
func Folders() []Folder {
	folders := []Folder{{Name: "Home", Path: xdg.Home}}
	for _, own := range []Folder{
		{Name: "Desktop", Path: xdg.UserDirs.Desktop}, {Name: "Documents", Path: xdg.UserDirs.Documents},
		{Name: "Downloads", Path: Downloads()}, {Name: "Pictures", Path: Pictures()},
	} {
		// A folder that the user has done away with is recorded as the home folder.
		if filepath.Clean(own.Path) != filepath.Clean(xdg.Home) {
			folders = append(folders, own)
		}
	}
	return append(slices.DeleteFunc(folders, func(f Folder) bool { return !IsFolder(f.Path) }), drives()...)
}

// Downloads is the user's folder for what they were sent, which may not exist.
func Downloads() string { return xdg.UserDirs.Download }

// Pictures is the user's folder for pictures, which may not exist.
func Pictures() string { return xdg.UserDirs.Pictures }

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
