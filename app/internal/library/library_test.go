package library_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
)

func TestAFileMadeNewerWhileOpenIsLeftAlone(t *testing.T) {
	r := start(t, partyOf(1))
	path := r.group.Path()
	newer := strings.Replace(r.text(path), `"tentfold": 1`, `"tentfold": 999`, 1)
	r.write(path, newer)
	if changes := []library.Change{r.look(), r.look(), r.look()}; !slices.Equal(changes, []library.Change{library.Newer, 0, 0}) {
		t.Errorf("three looks gave %v", changes)
	}
	r.must(r.Flush())

	r.group.Do(engine.Step{}, r.group.Now().Logging("Played on"))
	r.group.Save()
	if err := r.Close(); !errors.Is(err, file.ErrNewer) || r.text(path) != newer {
		t.Errorf("closing said %v, and the file holds %s", err, r.text(path))
	}
	if rescued := newLibrary(r.Home.Folder).TakeRescued(); len(rescued) != 1 || !strings.Contains(r.text(rescued[0]), "Played on") {
		t.Errorf("rescued %q", rescued)
	}
}

func TestAnUnknownKeyAddedWhileOpenIsWarnedOfAndBackedUp(t *testing.T) {
	r := start(t, partyOf(1))
	r.rename("Ana")
	path := r.group.Path()
	r.write(path, strings.Replace(r.text(path), `"name": "Ana",`, `"name": "Ana", "backstory": "Raised by herons",`, 1))
	change := r.look()
	if warnings := r.group.TakeNotices().Warnings; change != library.Taken || len(warnings) != 1 {
		t.Errorf("the change was %v, with warnings %v", change, warnings)
	}
	r.rename("Anab")
	if !slices.ContainsFunc(r.GoodBackups(path), func(kept store.Kept) bool { return strings.Contains(r.text(kept.Path), "herons") }) {
		t.Error("no backup has the text")
	}
}

func TestAChangeMadeElsewhereIsAStepAfterARestartToo(t *testing.T) {
	r := start(t, partyOf(1))
	r.rename("Ana")
	theirs := strings.Replace(r.text(r.group.Path()), `"name": "Ana",`, `"name":"Theirs",`, 1)
	r.write(r.group.Path(), theirs)
	r.look()
	r.restart()
	if r.name() != "Theirs" || r.text(r.group.Path()) != theirs {
		t.Errorf("the name is %q, or their file was rewritten", r.name())
	}
	r.group.Undo()
	if r.name() != "Ana" {
		t.Errorf("Undo gave %q", r.name())
	}
}

func TestARescuedCopyCanAlwaysBeRead(t *testing.T) {
	r := start(t, partyOf(1))
	r.group.Do(engine.Step{}, r.group.Now().Logging("Fine"))
	r.group.Do(engine.Step{}, r.group.Now().Logging(strings.Repeat("x", 1_000_001)))
	r.group.Save()
	if err := r.Close(); err == nil {
		t.Fatal("a line past the limit was saved")
	}
	rescued := newLibrary(r.Home.Folder).TakeRescued()
	if len(rescued) != 1 || r.groupIn(r.Read(rescued[0])).Log.Latest() != "Fine" {
		t.Errorf("rescued %q", rescued)
	}
}

func TestTwoWindowsKeepEachOthersGroupsAndSettings(t *testing.T) {
	type look struct {
		Theme string `json:"theme,omitempty"`
		Paper string `json:"paper,omitempty"`
	}
	r := start(t, partyOf(1))
	second := newLibrary(r.Home.Folder)
	ours, theirs := library.LoadSettings[look](r.Home), library.LoadSettings[look](r.Home)
	one, other := r.sent(r.text(r.group.Path())), r.sent(r.text(r.group.Path()))
	_, err := second.Load(other)
	r.must(err)
	theirs.Change(func(l *look) { l.Paper = "a4" })
	theirs.Close()
	_, err = r.Load(one)
	r.must(err)
	ours.Change(func(l *look) { l.Theme = "dark" })
	ours.Close()
	r.must(second.Close())
	r.restart()
	if paths, got := r.Paths(""), library.LoadSettings[look](r.Home).Value; len(paths) != 3 || got != (look{"dark", "a4"}) {
		t.Errorf("the groups are %q, and the settings %v", paths, got)
	}
}

func TestOneFileByTwoPathsIsOneGroup(t *testing.T) {
	r := start(t, partyOf(1))
	outside, links := r.sent(r.text(r.group.Path())), t.TempDir()
	for target, link := range map[string]string{outside: "file", filepath.Dir(outside): "folder", r.Home.Folder: "home"} {
		if err := os.Symlink(target, filepath.Join(links, link)); err != nil {
			t.Skip("this system makes no links:", err)
		}
	}
	var groups []library.Group
	for _, path := range []string{"file", filepath.Join("folder", "sent.tentfold"), filepath.Join("home", filepath.Base(r.group.Path()))} {
		group, err := r.Load(filepath.Join(links, path))
		r.must(err)
		groups = append(groups, group)
	}
	if groups[0] != groups[1] || groups[2] != library.Group(r.group) || len(r.Paths("")) != 2 {
		t.Errorf("the groups are %q", r.Paths(""))
	}
}

func TestOpeningAReleasedGroupChangesNothing(t *testing.T) {
	for _, name := range []string{"rosette-group", "schema-group"} {
		r := start(t, partyOf(1))
		original := r.text("../../testdata/v1/" + name + store.Ending)
		path := r.sent(original)
		group, err := r.Load(path)
		r.must(err)
		notices := group.TakeNotices()
		r.must(r.Close())
		if r.text(path) != original || len(notices.Warnings) > 0 || notices.LostHistory != nil {
			t.Errorf("%s was rewritten, or gave %+v", name, notices)
		}
	}
}
