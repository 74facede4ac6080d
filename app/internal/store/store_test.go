package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

func mustHold(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", filepath.Base(path), got, err, want)
	}
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "group"+Ending)
	if err := Replace(path, []byte(text), Private); err != nil {
		t.Fatal(err)
	}
	return path
}

// optionsFor takes any text for good that does not say "bad".
func optionsFor(t *testing.T, path string, report func(Status)) Options {
	return Options{Backups: HomeIn(t.TempDir()).BackupsOf(path), Now: time.Now, Report: report, Check: func(data []byte) error {
		if strings.Contains(string(data), "bad") {
			return errors.New("it is bad")
		}
		return nil
	}}
}

// failingFile fails at one step, and halfway through if that is the write.
type failingFile struct {
	*os.File
	step string
}

func (f failingFile) fail(step string, err error) error {
	if step == f.step {
		return &fs.PathError{Op: step, Path: f.Name(), Err: syscall.ENOSPC}
	}
	return err
}

func (f failingFile) Write(data []byte) (int, error) {
	if f.step == "write" {
		data = data[:len(data)/2]
	}
	n, err := f.File.Write(data)
	return n, f.fail("write", err)
}

func (f failingFile) Sync() error  { return f.fail("sync", f.File.Sync()) }
func (f failingFile) Close() error { return f.fail("close", f.File.Close()) }

func failingAt(step string) disk {
	d := realDisk
	d.create = func(folder, pattern string) (tempFile, error) {
		if step == "create" {
			return nil, syscall.ENOSPC
		}
		file, err := os.CreateTemp(folder, pattern)
		return failingFile{file, step}, err
	}
	if step == "rename" {
		d.rename = func(string, string) error { return syscall.ENOSPC }
	}
	return d
}

func TestAWriteThatFailsAtAnyStepHarmsNothing(t *testing.T) {
	for _, step := range []string{"create", "write", "sync", "close", "rename"} {
		t.Run(step, func(t *testing.T) {
			path := fileWith(t, "old Mara")
			var statuses []Status
			saver := NewSaver(path, Version{Data: []byte("old Mara")}, optionsFor(t, path, func(s Status) {
				statuses = append(statuses, s)
			}))
			saver.disk, saver.closed = failingAt(step), true // closed, so that only Flush writes
			saver.Save(func() (Version, error) { return Version{Data: []byte("new Mara")}, nil })
			if err := saver.Flush(); !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), path) {
				t.Errorf("the error is %v", err)
			}
			mustHold(t, path, "old Mara")
			mustHold(t, saver.options.Backups.List()[0].Path, "old Mara")
			if left, _ := filepath.Glob(filepath.Join(filepath.Dir(path), tempPattern)); len(left) > 0 {
				t.Errorf("left behind: %v", left)
			}

			saver.disk = realDisk
			if err := saver.Flush(); err != nil || len(statuses) != 2 || statuses[0].Err == nil || statuses[1].Err != nil {
				t.Errorf("the retry gave %v, with statuses %v", err, statuses)
			}
			mustHold(t, path, "new Mara")
		})
	}
}

func TestASaverWritesAndRetriesUnasked(t *testing.T) {
	path, statuses := fileWith(t, "old"), make(chan Status, 8)
	saver := NewSaver(path, Version{Data: []byte("old")}, optionsFor(t, path, func(s Status) { statuses <- s }))
	attempts := 0
	saver.Save(func() (Version, error) {
		attempts++
		if attempts == 1 {
			return Version{}, errors.New("not yet")
		}
		return Version{Data: []byte("new")}, nil
	})
	for _, fails := range []bool{true, false} {
		select {
		case status := <-statuses:
			if (status.Err != nil) != fails {
				t.Fatalf("status %v", status)
			}
		case <-time.After(time.Minute):
			t.Fatal("the saver never tried")
		}
	}
	mustHold(t, path, "new")
}

func TestAChangeMadeElsewhereIsKeptBeside(t *testing.T) {
	path := fileWith(t, "theirs")
	var status Status
	saver := NewSaver(path, Version{Data: []byte("what we opened")}, optionsFor(t, path, func(s Status) { status = s }))
	saver.Save(func() (Version, error) { return Version{Data: []byte("ours")}, nil })
	if err := saver.Close(); err != nil {
		t.Fatal(err)
	}
	mustHold(t, path, "ours")
	mustHold(t, status.SetAside, "theirs")
}

func TestAnyNameGetsAFileOfItsOwn(t *testing.T) {
	folder := t.TempDir()
	names := []string{"Ash/Ember", `Who? "Me": II`, "CON", "Mara", "Mara", "MARA", "../..", "", "-rf", strings.Repeat("é", 400)}
	var got []string
	for i, name := range names {
		path, err := Add(folder, name, ".pdf", []byte{byte(i)}, Shared)
		if err != nil || filepath.Dir(path) != folder {
			t.Fatalf("%q went to %q: %v", name, path, err)
		}
		got = append(got, filepath.Base(path))
	}
	want := []string{
		"Ash Ember.pdf", "Who Me II.pdf", "_CON.pdf", "Mara.pdf", "Mara (2).pdf", "MARA (3).pdf", "Untitled.pdf",
		"Untitled (2).pdf", "rf.pdf", strings.Repeat("é", 60) + ".pdf",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if path, _ := Add(folder, "Mara", ".pdf", []byte{4}, Shared); filepath.Base(path) != "Mara (2).pdf" {
		t.Errorf("the same bytes again went to %s", path)
	}
}

func TestALinkStaysALink(t *testing.T) {
	target := fileWith(t, "old")
	link := filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.Symlink(target, link), Replace(link, []byte("new"), Private)); err != nil {
		t.Fatal(err)
	}
	mustHold(t, target, "new")
}

func TestALinkToAMissingFileStaysALink(t *testing.T) {
	folder := t.TempDir()
	for target, reachable := range map[string]bool{"group": true, filepath.Join("unplugged", "group"): false} {
		link := filepath.Join(folder, fmt.Sprint(reachable))
		if err := os.Symlink(target, link); err != nil {
			t.Skip("this system makes no links:", err)
		}
		err := Replace(link, []byte("new"), Private)
		if still, _ := os.Readlink(link); still != target || (err == nil) != reachable {
			t.Errorf("the link leads to %q: %v", still, err)
		}
	}
	mustHold(t, filepath.Join(folder, "group"), "new")
}

func TestARenameWaitsForAProgramThatHoldsTheFile(t *testing.T) {
	held := errors.New("sharing violation")
	for refusals, want := range map[int]string{3: "new", 100: "old"} {
		path, d := fileWith(t, "old"), realDisk
		var waited time.Duration
		d.inUse = func(err error) bool { return errors.Is(err, held) }
		d.sleep = func(wait time.Duration) { waited += wait }
		d.rename = func(from, to string) error {
			refusals--
			if refusals >= 0 {
				return held
			}
			return os.Rename(from, to)
		}
		err := d.replace(path, []byte("new"), Private)
		mustHold(t, path, want)
		if want == "new" && err != nil || want == "old" && (err == nil || !strings.Contains(err.Error(), "virus scanner")) {
			t.Errorf("with %q left, the error is %v", want, err)
		}
		if waited == 0 || waited > 2*time.Second {
			t.Errorf("it waited %v", waited)
		}
	}
}

func TestANameThatDiffersOnlyInItsAccentsFormIsTaken(t *testing.T) {
	folder := t.TempDir()
	decomposed := filepath.Join(folder, "Zoe\u0308.pdf")
	if err := Replace(decomposed, []byte("first"), Shared); err != nil {
		t.Fatal(err)
	}
	if !Taken(folder, "ZO\u00cb.pdf") || Taken(folder, "Zoe.pdf") {
		t.Error("the wrong names are taken")
	}
	if path, err := Add(folder, "Zo\u00eb", ".pdf", []byte("second"), Shared); filepath.Base(path) != "Zo\u00eb (2).pdf" {
		t.Errorf("it went to %s: %v", path, err)
	}
}

func TestAFileBehindALinkHasOneLock(t *testing.T) {
	folder, link := t.TempDir(), filepath.Join(t.TempDir(), "link"+Ending)
	if err := os.Symlink(filepath.Join(folder, "group"+Ending), link); err != nil {
		t.Skip("this system makes no links:", err)
	}
	err := Exclusively(link, func() error {
		other := flock.New(filepath.Join(folder, LockName))
		if held, _ := other.TryLock(); held {
			t.Error("a program that opens the file itself would not wait")
		}
		return other.Close()
	})
	if err != nil {
		t.Fatal(err)
	}
}
