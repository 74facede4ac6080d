package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// LockName is the hidden file through which programs take turns at the groups in a folder.
const LockName = ".tentfold.lock"

// Exclusively runs change while no other Tentfold program is changing a group
// in the same folder as path, so that what it has just read is still true when it writes.
func Exclusively(path string, change func() error) error {
	const patience = 5 * time.Second
	target, err := followLinks(path)
	if err != nil {
		return err
	}
	// A link may lead to a drive that is not connected, whose folders are not ours to make.
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return Failure("make the folder", filepath.Dir(path), err)
	}
	waiting, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(filepath.Join(filepath.Dir(target), LockName))
	held, err := lock.TryLockContext(waiting, 10*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return Failure("write", path, errors.New("another Tentfold program is busy with it"))
	}
	// Some network drives cannot lock. Saving without a turn beats not saving.
	if held {
		defer func() { _ = lock.Unlock() }()
	}
	return change()
}

// sweep removes what writes that were killed halfway have left in a folder.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		ours, _ := filepath.Match(tempPattern, entry.Name())
		if info, err := entry.Info(); ours && err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
