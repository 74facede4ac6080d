package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/tentfold/tentfold/engine/file"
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
	// SetAside is where a version written by something else was moved to, since not all of it could be merged.
	SetAside string
	// Unreadable says that what was set aside is not a file that would open.
	Unreadable bool
}

// Version is one state of a file.
type Version struct {
	Data []byte
	// Label names the last step that led to it, for the list of backups.
	Label string
}

// Options are what a [Saver] does for a file besides writing it. The zero Options suit a
// file that other programs change too: it is encoded while they wait, and simply replaced.
type Options struct {
	// Check says why bytes that something else wrote would not open. If they are from a newer Tentfold, they are never replaced.
	Check func([]byte) error
	// Merge, if set, gives a file with our changes and theirs to a base, and says whether any of theirs had to give way.
	Merge   func(base, ours, theirs []byte) (merged []byte, clash bool, err error)
	Backups Backups
	Now     func() time.Time
	// BeforeWrite, if set, is called just before the file is replaced, while other programs wait.
	BeforeWrite func()
	// Report is called after each attempt, on any goroutine.
	Report func(Status)
}

// Saver keeps one file up to date in the background.
type Saver struct {
	path    string
	options Options
	disk    disk

	// writing is held for a whole attempt, and guards the next five.
	writing sync.Mutex
	// known is our last version, and written what we last put in the file. They differ after a merge.
	known, written []byte
	label          string
	backedUp       time.Time
	// seen is the file's size and time when it was last known to hold what we think.
	seen stamp

	mu      sync.Mutex
	pending func() (Version, error)
	timer   *time.Timer
	closed  bool
}

// NewSaver takes charge of a file that is known to hold the given bytes.
func NewSaver(path string, held Version, options Options) *Saver {
	return &Saver{path: path, options: options, disk: realDisk, known: held.Data, label: held.Label}
}

// Save schedules a write and returns at once. encode runs later, on another
// goroutine, and not at all if a newer call overtakes it. It must fail rather
// than return what would not open again, which is then neither saved nor backed up.
func (s *Saver) Save(encode func() (Version, error)) {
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

	var status Status
	status.Err = s.write(encode, &status)
	if status.Err != nil {
		s.mu.Lock()
		if s.pending == nil {
			s.pending = encode
		}
		s.schedule(retry)
		s.mu.Unlock()
	}
	if s.options.Report != nil {
		s.options.Report(status)
	}
	return status.Err
}

// Close makes a last attempt and stops trying.
func (s *Saver) Close() error {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	err := s.Flush()
	s.writing.Lock()
	defer s.writing.Unlock()
	// The evening's last state is the one most worth having twice.
	if held, readErr := Read(s.path); readErr == nil && !s.backedUp.IsZero() && bytes.Equal(held, s.written) {
		s.backUp(Version{held, s.label})
	}
	return err
}

func (s *Saver) write(encode func() (Version, error), status *Status) error {
	if s.options.Check == nil {
		return Exclusively(s.path, func() error {
			version, err := encode()
			if err != nil {
				return err
			}
			return s.disk.replace(s.path, version.Data, Private)
		})
	}
	version, err := encode()
	if err != nil {
		return err
	}
	return Exclusively(s.path, func() error {
		data, err := s.withWhatIsThere(version.Data, status)
		if err != nil {
			return err
		}
		if s.options.BeforeWrite != nil {
			s.options.BeforeWrite()
		}
		if err := s.disk.replace(s.path, data, Private); err != nil {
			return err
		}
		s.known, s.written, s.label, s.seen = version.Data, data, version.Label, stamp{}
		// After a merge, the next look must find the file changed.
		if bytes.Equal(data, version.Data) {
			s.seen = stampOf(s.path)
		}
		if s.options.Now().Sub(s.backedUp).Abs() >= backupEvery {
			s.backUp(version)
		}
		return nil
	})
}

// withWhatIsThere returns what to write so that nothing in the file is lost. The original that we opened becomes a backup.
func (s *Saver) withWhatIsThere(ours []byte, status *Status) ([]byte, error) {
	held, err := Read(s.path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && bytes.Equal(held, ours):
		return ours, nil
	case err != nil:
		return nil, Failure("write", s.path, errors.Unwrap(err))
	case !bytes.Equal(held, s.known):
		return s.withTheirs(ours, held, status)
	case s.backedUp.IsZero():
		sweep(filepath.Dir(s.path))
		s.backUp(Version{held, s.label})
	}
	return ours, nil
}

// withTheirs merges what something else wrote, and keeps it beside the file unless all of it could be.
func (s *Saver) withTheirs(ours, theirs []byte, status *Status) (data []byte, err error) {
	fault := s.options.Check(theirs)
	if errors.Is(fault, file.ErrNewer) {
		return nil, Failure("write", s.path, file.ErrNewer)
	}
	data, whole := ours, false
	if fault == nil && s.options.Merge != nil {
		if merged, clash, err := s.options.Merge(s.known, ours, theirs); err == nil {
			data, whole = merged, !clash
		}
	}
	if whole {
		if !bytes.Equal(theirs, s.written) {
			s.backUp(Version{theirs, "A change made elsewhere"}) // it may have keys that a merge leaves out
		}
		return data, nil
	}
	ending := Ending
	// Under another ending, it is not taken for one more damaged group.
	status.Unreadable = fault != nil
	if status.Unreadable {
		ending = ".txt"
	}
	status.SetAside, err = Add(filepath.Dir(s.path), Stem(s.path)+" (other version)", ending, theirs, Private)
	return data, err
}

// BackUp keeps a good state among the backups now, whenever the last one was made.
func (s *Saver) BackUp(version Version) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.backUp(version)
}

// backUp never fails a save: a disk too full for a backup may still take the group.
func (s *Saver) backUp(version Version) {
	s.backedUp = s.options.Now()
	_ = s.options.Backups.Add(version, s.backedUp)
}

type stamp struct {
	size, modified int64
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{size: -1}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// ChangedElsewhere returns what something else has put in the file since we last read
// or wrote it, if it has. A file that has gone is changed, and holds nothing.
func (s *Saver) ChangedElsewhere() (data []byte, changed bool) {
	s.writing.Lock()
	defer s.writing.Unlock()
	now := stampOf(s.path)
	if now == s.seen {
		return nil, false
	}
	data, err := Read(s.path)
	if err == nil && bytes.Equal(data, s.known) {
		s.seen = now
		return nil, false
	}
	return data, err == nil || errors.Is(err, fs.ErrNotExist)
}

// Adopt makes another program's version the known one, once ours is safe among the backups; theirs joins
// them before it is first replaced. It refuses while we have changes of our own that are not written.
func (s *Saver) Adopt(theirs, ours Version) bool {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	busy := s.pending != nil
	s.mu.Unlock()
	if busy || !holds(s.path, theirs.Data) || s.options.Backups.Add(ours, s.options.Now()) != nil {
		return false
	}
	s.known, s.label, s.backedUp = theirs.Data, theirs.Label, time.Time{}
	return true
}
