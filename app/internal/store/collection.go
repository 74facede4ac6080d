package store

import (
	"bytes"
	"os"
	"path/filepath"
	"time"
)

// The collection holds what is prepared once and used in any group, a file each.
func (h Home) collection() string { return filepath.Join(h.Folder, "Collection") }

// Collected lists the files of the collection, newest first.
func (h Home) Collected() []Kept {
	return keptIn(h.collection(), func(info os.FileInfo) (time.Time, error) { return info.ModTime(), nil })
}

// Collect adds a file to the collection, unless it has those very bytes. It never replaces one.
func (h Home) Collect(name string, data []byte) error {
	for _, kept := range h.Collected() {
		if old, err := Read(kept.Path); err == nil && bytes.Equal(old, data) {
			return nil
		}
	}
	_, err := Add(h.collection(), name, Ending, data, Private)
	return err
}
