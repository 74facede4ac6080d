package store

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	// gather lets a burst of typing become one write.
	gather = 100 * time.Millisecond
	retry  = 2 * time.Second
)

// Status is the outcome of a [Saver]'s latest attempt.
type Status struct {
	// Err is why the latest change is not on disk yet. The saver keeps trying.
	Err error
	// SetAside is where a version written by something else was moved to, to make way.
	SetAside string
}

// Saver keeps one file up to date in the background.
type Saver struct {
	path   string
	report func(Status)
	disk   disk
	// overwrites is set for a file whose other versions are not worth keeping.
	overwrites bool

	// writing is held for a whole attempt, and guards known.
	writing sync.Mutex
	known   [sha256.Size]byte

	mu      sync.Mutex
	pending func() ([]byte, error)
	timer   *time.Timer
	closed  bool
}

// NewSaver takes charge of a file that is known to hold the given bytes.
// report is called after each attempt, on any goroutine.
func NewSaver(path string, held []byte, report func(Status)) *Saver {
	return &Saver{path: path, report: report, disk: realDisk, known: sha256.Sum256(held)}
}

// NewSettingsSaver is a saver for a file that it is no harm to overwrite or lose.
func NewSettingsSaver(path string) *Saver {
	return &Saver{path: path, report: func(Status) {}, disk: realDisk, overwrites: true}
}

// Save schedules a write and returns at once. encode runs later, on another
// goroutine, and not at all if a newer call overtakes it.
func (s *Saver) Save(encode func() ([]byte, error)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending = encode
	s.schedule(gather)
}

func (s *Saver) schedule(after time.Duration) {
	if s.timer == nil && !s.closed {
		s.timer = time.AfterFunc(after, func() { _ = s.Flush() }) // Flush reports its own failure
	}
}

// Flush writes what is pending now, and returns once it is on disk.
func (s *Saver) Flush() error {
	s.writing.Lock()
	defer s.writing.Unlock()

	s.mu.Lock()
	encode := s.pending
	if s.timer != nil {
		s.timer.Stop()
	}
	s.pending, s.timer = nil, nil
	s.mu.Unlock()
	if encode == nil {
		return nil
	}

	status := s.write(encode)
	if status.Err != nil {
		s.mu.Lock()
		if s.pending == nil {
			s.pending = encode
		}
		s.schedule(retry)
		s.mu.Unlock()
	}
	s.report(status)
	return status.Err
}

// Close makes a last attempt and stops trying.
func (s *Saver) Close() error {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	return s.Flush()
}

func (s *Saver) write(encode func() ([]byte, error)) (status Status) {
	data, err := encode()
	if err != nil {
		return Status{Err: err}
	}
	if status.SetAside, status.Err = s.setAsideStranger(); status.Err != nil {
		return status
	}
	if status.Err = s.disk.replace(s.path, data, Private); status.Err == nil {
		s.known = sha256.Sum256(data)
	}
	return status
}

// setAsideStranger keeps a copy of the file if something else has changed it since we last did.
func (s *Saver) setAsideStranger() (string, error) {
	folder, file := filepath.Split(s.path)
	held, err := Read(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(filepath.Clean(folder), 0o755); err != nil {
			return "", Failure("make the folder", folder, err)
		}
		return "", nil
	}
	if err != nil || s.overwrites || sha256.Sum256(held) == s.known {
		return "", err
	}
	name := strings.TrimSuffix(file, filepath.Ext(file)) + " (other version)"
	return Add(filepath.Clean(folder), name, Ending, held, Private)
}
