package store

import (
	"os"
	"path/filepath"
	"time"
)

// The bin is never emptied by the program: what is in it is small, and was someone's work.
func (h Home) bin() string { return filepath.Join(h.Folder, "Removed") }

// Bin keeps something that is about to be deleted, and returns where.
func (h Home) Bin(name string, data []byte) (string, error) {
	return Add(h.bin(), name, Ending, data, Private)
}

// InBin reports whether a file is among the [Home.Binned].
func (h Home) InBin(path string) bool { return filepath.Dir(path) == h.bin() }

// Binned lists what has been removed, newest first.
func (h Home) Binned() []Kept {
	return keptIn(h.bin(), func(info os.FileInfo) (time.Time, error) { return info.ModTime(), nil })
}

// Discard moves a group's file into the bin, and returns where it now is.
func (h Home) Discard(path string) (string, error) {
	data, err := Read(path)
	if err != nil {
		return "", err
	}
	kept, err := h.Bin(Stem(path), data)
	if err != nil {
		return "", err
	}
	if err := os.Remove(path); err != nil {
		return "", Failure("remove", path, err)
	}
	return kept, nil
}
