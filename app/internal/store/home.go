package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

// Ending is what the name of every Tentfold file ends with.
const Ending = ".tentfold"

// Home is where one user's things are kept.
type Home struct {
	// Folder holds the groups and the settings.
	Folder string
	// Prints holds PDFs. It is in plain sight, since sandboxed viewers cannot open hidden folders.
	Prints string
}

// HomeIn keeps everything under one folder.
func HomeIn(folder string) Home { return Home{folder, filepath.Join(folder, "Prints")} }

// FindHome returns $TENTFOLD_HOME if it is set, and otherwise the usual places for this system.
func FindHome() (Home, error) {
	if folder := os.Getenv("TENTFOLD_HOME"); folder != "" {
		folder, err := filepath.Abs(folder)
		return HomeIn(folder), err
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return Home{}, fmt.Errorf("there is nowhere to keep groups (%w); set TENTFOLD_HOME to a folder", err)
	}
	home := HomeIn(filepath.Join(config, "tentfold"))
	if documents := Documents(); documents != "" {
		home.Prints = filepath.Join(documents, "Tentfold")
	}
	return home, nil
}

// Documents is the user's folder for documents, whatever it is called and wherever it has been moved.
// Failing that it is their home folder, or "".
func Documents() string {
	user, _ := os.UserHomeDir() // "" is no folder
	for _, folder := range []string{xdg.UserDirs.Documents, user} {
		if info, err := os.Stat(folder); err == nil && info.IsDir() {
			return folder
		}
	}
	return ""
}

// HistoryOf returns where the history of the group file at path is kept, wherever that lies.
func (h Home) HistoryOf(path string) string {
	return filepath.Join(h.Folder, "History", h.nameFor(path)+".history")
}

// Histories lists the paths of every group's history.
func (h Home) Histories() []string { return filesIn(filepath.Join(h.Folder, "History"), ".history") }

// RescueFolders are where a group that cannot be saved waits for the next launch, best first. They are known
// without the settings, which a full disk keeps from being written too.
func (h Home) RescueFolders() []string {
	ofThisHome := fmt.Sprintf("tentfold-rescued-%.8x", sha256.Sum256([]byte(h.Folder)))
	return []string{filepath.Join(h.Folder, "Rescued"), filepath.Join(os.TempDir(), ofThisHome)}
}

// Rescued lists the files that wait in the [Home.RescueFolders].
func (h Home) Rescued() (paths []string) {
	for _, folder := range h.RescueFolders() {
		paths = append(paths, filesIn(folder, Ending)...)
	}
	return paths
}

func filesIn(folder, ending string) (paths []string) {
	entries, _ := os.ReadDir(folder) // no folder yet means none
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ending {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// nameFor is what the things kept about a group file are called.
func (h Home) nameFor(path string) string {
	name := SafeName(Stem(path))
	if filepath.Dir(path) != h.Folder {
		name += fmt.Sprintf(" %.4x", sha256.Sum256([]byte(path)))
	}
	return name
}

// Groups lists the paths of the group files in the home, by name.
func (h Home) Groups() ([]string, error) {
	entries, err := os.ReadDir(h.Folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, Failure("read the folder", h.Folder, err)
	}
	var paths []string
	for _, entry := range entries {
		if !entry.IsDir() && strings.EqualFold(filepath.Ext(entry.Name()), Ending) {
			paths = append(paths, filepath.Join(h.Folder, entry.Name()))
		}
	}
	return paths, nil
}
