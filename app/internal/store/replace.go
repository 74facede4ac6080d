// Package store keeps bytes safe. A file is only ever replaced whole, by a
// finished and synced copy, so a crash leaves either the old one or the new.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"github.com/tentfold/tentfold/engine/file"
)

// Access says who may read a new file.
type Access fs.FileMode

// A working group holds Secret answers, so it is private; what is made to be handed out is not.
const (
	Private Access = 0o600
	Shared  Access = 0o644
)

const tempPattern = ".tentfold-*.tmp"

// tempFile is what [Replace] needs of the file that it fills.
type tempFile interface {
	io.WriteCloser
	Chmod(fs.FileMode) error
	Sync() error
	Name() string
}

// disk is the steps of a replacement, which tests make fail one at a time.
type disk struct {
	create func(folder, pattern string) (tempFile, error)
	rename func(from, to string) error
	// inUse tells an error that means only that another program has the file open just now.
	inUse func(error) bool
	sleep func(time.Duration)
}

var realDisk = disk{
	create: func(folder, pattern string) (tempFile, error) { return os.CreateTemp(folder, pattern) },
	rename: atomic.ReplaceFile,
	inUse:  inUse,
	sleep:  time.Sleep,
}

// Replace puts data at path. If it fails, whatever was there is untouched.
func Replace(path string, data []byte, access Access) error {
	return realDisk.replace(path, data, access)
}

func (d disk) replace(path string, data []byte, access Access) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	mode := fs.FileMode(access)
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return fmt.Errorf("cannot write %s: it is not a file", path)
		}
		mode = old.Mode().Perm()
	}
	temp, err := d.create(filepath.Dir(path), tempPattern)
	if err != nil {
		return Failure("write", path, err)
	}
	_, err = temp.Write(data)
	if err == nil {
		_ = temp.Chmod(mode) // some drives have no modes, and the data matters more
		err = temp.Sync()
	}
	if closing := temp.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = d.renameWhenFree(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
		return Failure("write", path, err)
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// followLinks gives the file that a path leads to, even one that is missing, so that a link stays a link.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	at := path
	for range mostLinks {
		target, _ := os.Readlink(at) // what is no link, or is missing, has none
		if target == "" {
			return at, nil
		}
		if !filepath.IsAbs(target) {
			folder, err := filepath.EvalSymlinks(filepath.Dir(at))
			if err != nil {
				return "", Failure("write", path, err)
			}
			target = filepath.Join(folder, target)
		}
		at = target
	}
	return "", fmt.Errorf("cannot write %s: its links go round in a circle", path)
}

// renameWhenFree waits about a second for a program that has opened either file, as a virus scanner does on Windows.
func (d disk) renameWhenFree(from, to string) error {
	const firstWait, lastWait = 10 * time.Millisecond, 640 * time.Millisecond
	for wait := firstWait; ; wait *= 2 {
		err := d.rename(from, to)
		if err == nil || !d.inUse(err) {
			return err
		}
		if wait > lastWait {
			return errors.New("it is read-only, or another program is holding it, such as a virus scanner, a sync tool or a viewer")
		}
		d.sleep(wait)
	}
}

// syncFolder makes a rename survive a power cut, on systems that can.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// Failure words an error from the system for a user: the file that they know, then the bare cause.
func Failure(verb, path string, err error) error {
	var pathErr *fs.PathError
	var linkErr *os.LinkError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	} else if errors.As(err, &linkErr) {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}

// largestFile keeps a wrong file from filling memory.
const largestFile = file.MaxSize

// Read returns a file's bytes.
func Read(path string) ([]byte, error) {
	opened, err := os.Open(path)
	if err != nil {
		return nil, Failure("read", path, err)
	}
	defer func() { _ = opened.Close() }()
	var held bytes.Buffer
	if info, err := opened.Stat(); err == nil {
		held.Grow(int(min(info.Size(), largestFile)) + bytes.MinRead)
	}
	_, err = held.ReadFrom(io.LimitReader(opened, largestFile+1))
	data := held.Bytes()
	if err == nil && len(data) > largestFile {
		err = fmt.Errorf("it is larger than the limit of %d MB", largestFile>>20)
	}
	if err != nil {
		return nil, Failure("read", path, err)
	}
	return data, nil
}

// ReadStart returns a file's first bytes, up to count of them, however large it is.
func ReadStart(path string, count int64) ([]byte, error) {
	opened, err := os.Open(path)
	if err != nil {
		return nil, Failure("read", path, err)
	}
	defer func() { _ = opened.Close() }()
	start, err := io.ReadAll(io.LimitReader(opened, count))
	if err != nil {
		return nil, Failure("read", path, err)
	}
	return start, nil
}

// Append adds data to the end of a file that exists, and returns once it is on disk. A crash may leave only its start.
func Append(path string, data []byte) error {
	opened, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return Failure("write", path, err)
	}
	_, err = opened.Write(data)
	if err = errors.Join(err, opened.Sync(), opened.Close()); err != nil {
		return Failure("write", path, err)
	}
	return nil
}
