package library_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (r *run) labels() []string {
	return engine.Map(r.group.Moments()[1:], func(m library.Moment) string { return m.Step.Label })
}

func (r *run) expectSteps(want ...string) {
	r.Helper()
	if got := r.labels(); !slices.Equal(got, want) {
		r.Errorf("the steps are %q, not %q", got, want)
	}
}

// crash opens the group again without the last run's having closed it.
func (r *run) crash(path string) {
	r.Helper()
	r.Library = newLibrary(r.Home.Folder)
	group, err := load(r.Library, path)
	r.must(err)
	r.group = group
}

func (r *run) writeGroup(group rosette.Group) {
	r.Helper()
	data, err := rosettegame.Game.Format().WriteGroup(group)
	r.must(err)
	r.write(r.group.Path(), string(data))
}

func (r *run) setAside() []string {
	paths, _ := filepath.Glob(filepath.Join(filepath.Dir(r.group.Path()), "*other version*"))
	return paths
}

const outside = "Take a change made elsewhere"

func TestAFileReplacedWhileClosedIsOneMoreStep(t *testing.T) {
	for _, replacement := range []string{"Ana", "Theirs"} {
		r := start(t, partyOf(1))
		r.rename("Ana")
		path := r.group.Path()
		replaced := strings.Replace(r.text(path), `"Ana"`, `"`+replacement+`"`, 1)
		r.rename("Only here")
		r.write(path, replaced)
		r.crash(path)
		if !r.group.TakeNotices().ChangedElsewhere || r.name() != replacement {
			t.Errorf("there was no notice, or the name is %q", r.name())
		}
		r.crash(path)
		r.expectSteps("Name Ana", "Name Only here", outside)
		backedUp := slices.ContainsFunc(r.GoodBackups(path), func(k store.Kept) bool {
			return strings.Contains(r.text(k.Path), "Only here")
		})
		r.group.Undo()
		if r.name() != "Only here" || !backedUp || r.text(path) != replaced || r.group.TakeNotices().ChangedElsewhere {
			t.Errorf("Undo gave %q, or there is no backup, or their file was rewritten, or the notice came again", r.name())
		}
	}
}

func TestNewLineEndsAreNoStepAndLoseNone(t *testing.T) {
	for _, open := range []bool{false, true} {
		r := start(t, partyOf(2))
		r.rename("Ana")
		r.rename("Bo")
		r.group.Undo()
		r.group.Save()
		r.must(r.Flush())
		r.write(r.group.Path(), strings.ReplaceAll(r.text(r.group.Path()), "\n", "\r\n"))
		if open {
			r.look()
		}
		r.restart()
		r.expectSteps("Name Ana", "Name Bo")
		r.group.Redo()
		r.rename(r.name() + "b")
		r.restart()
		r.expectSteps("Name Ana", "Name Bo", "Name Bob")
	}
}

func TestHistoryAndBackupsFollowARenamedOrMovedFile(t *testing.T) {
	r := start(t, partyOf(1))
	r.rename("Ana")
	for _, to := range []string{
		filepath.Join(r.Home.Folder, "Renamed.tentfold"), filepath.Join(t.TempDir(), "Moved.tentfold"), r.group.Path(),
	} {
		from := r.group.Path()
		r.must(errors.Join(r.Close(), os.Rename(from, to)))
		r.crash(to)
		r.expectSteps("Name Ana")
		if missing := r.Missing(from); len(missing) > 0 || len(r.GoodBackups(r.group.Path())) == 0 {
			t.Errorf("%q are missing, or %s has no backups", missing, to)
		}
	}
	r.must(r.Close())
	original, copied := r.group.Path(), r.sent(r.text(r.group.Path()))
	for _, path := range []string{copied, original} {
		r.crash(path)
		r.expectSteps("Name Ana")
	}
}

// edits each change one thing, and return a check that a group has that change.
var edits = []func(g *rosette.Group, c *rosette.Character, text string) (kept func(rosette.Group) bool){
	func(_ *rosette.Group, c *rosette.Character, text string) func(rosette.Group) bool {
		c.Skills = engine.With(c.Skills, rosette.Skill{Name: text})
		return in(c.ID, func(c rosette.Character) bool { return slices.Contains(c.Skills, rosette.Skill{Name: text}) })
	},
	func(_ *rosette.Group, c *rosette.Character, text string) func(rosette.Group) bool {
		line := campaign.XP{Points: 1, For: text}
		c.XP = engine.With(c.XP, line)
		return in(c.ID, func(c rosette.Character) bool { return slices.Contains(c.XP, line) })
	},
	func(_ *rosette.Group, c *rosette.Character, _ string) func(rosette.Group) bool {
		if len(c.Traits) == 0 {
			return nil
		}
		lost := c.Traits[0]
		c.Traits = c.Traits[1:]
		return in(c.ID, func(c rosette.Character) bool { return !slices.Contains(c.Traits, lost) })
	},
	func(_ *rosette.Group, c *rosette.Character, text string) func(rosette.Group) bool {
		// The two sides change different parts of one Secret.
		c.Secrets = slices.Clone(c.Secrets)
		part := func(c rosette.Character) *string {
			if strings.HasPrefix(text, "ours") {
				return &c.Secrets[0].Answer
			}
			return &c.Secrets[0].Question
		}
		*part(*c) += text
		return in(c.ID, func(c rosette.Character) bool { return strings.Contains(*part(c), text) })
	},
	func(g *rosette.Group, _ *rosette.Character, text string) func(rosette.Group) bool {
		*g = g.Putting(rosette.Character{Profile: campaign.Profile{ID: engine.ID(text), Name: "Namesake"}}).Logging(text)
		return func(g rosette.Group) bool {
			_, ok := g.Character(engine.ID(text))
			return ok && slices.ContainsFunc(g.Log.Lines(), func(line campaign.Line) bool { return line.Text == text })
		}
	},
	func(g *rosette.Group, _ *rosette.Character, text string) func(rosette.Group) bool {
		g.Table.Plans = engine.With(g.Table.Plans, rosette.Plan{ID: engine.ID(text), Name: text})
		g.Rules.Amendments = g.Rules.Putting(rosette.Homemade(engine.Key(text), rosette.PositiveTrait, text, text))
		return func(g rosette.Group) bool {
			_, ok := g.Rules.Catalogue().Keyed(engine.Key(text))
			return ok && slices.ContainsFunc(g.Table.Plans, func(p rosette.Plan) bool { return p.Name == text })
		}
	},
}

func in(id engine.ID, has func(rosette.Character) bool) func(rosette.Group) bool {
	return func(g rosette.Group) bool {
		c, ok := g.Character(id)
		return ok && has(c)
	}
}

func TestChangesToDifferentThingsBothStay(t *testing.T) {
	for seed := range uint64(12) {
		random, r := rand.New(rand.NewPCG(seed, 9)), start(t, partyOf(2))
		var checks []func(rosette.Group) bool
		edit := func(g rosette.Group, side string) rosette.Group {
			for range 1 + random.IntN(4) {
				c := g.Characters[random.IntN(2)]
				checks = append(checks, edits[random.IntN(len(edits))](&g, &c, fmt.Sprint(side, len(checks), ".")))
				g = g.Putting(c)
			}
			return g
		}
		for range 3 {
			r.writeGroup(edit(r.groupIn(r.Read(r.group.Path())), "theirs"))
			r.group.Do(engine.Step{Label: "Ours"}, edit(r.group.Now(), "ours"))
			r.group.Save()
			// The window may save, look or quit first.
			[]func(){func() { r.must(r.Flush()) }, func() { r.look() }, func() { r.restart() }}[random.IntN(3)]()
		}
		r.look()
		stored := r.groupIn(r.Read(r.group.Path()))
		for i, kept := range checks {
			if kept != nil && !kept(stored) {
				t.Errorf("seed %d: change %d is lost", seed, i)
			}
		}
		if diff := cmp.Diff(stored, r.group.Now()); diff != "" || len(r.setAside()) > 0 {
			t.Errorf("seed %d: %q are set aside, or the window is behind its file: %s", seed, r.setAside(), diff)
		}
	}
}

func TestOnlyATrueClashIsKeptAside(t *testing.T) {
	r := start(t, partyOf(2))
	theirs := r.group.Now()
	first, second := theirs.Characters[0], theirs.Characters[1]
	first.Name, second.Player = "Theirs", "Kim"
	r.writeGroup(theirs.Putting(first).Putting(second))
	r.rename("Ours")
	r.look()
	aside := r.setAside()
	if r.name() != "Ours" || r.group.Now().Characters[1].Player != "Kim" || len(aside) != 1 ||
		!strings.Contains(r.text(aside[0]), "Theirs") {
		t.Errorf("the name is %q, and set aside are %q", r.name(), aside)
	}
}

func TestAGroupTypedWithoutIDsIsNotDoubledByTwoWriters(t *testing.T) {
	r := start(t, partyOf(1))
	path := r.sent(`{"tentfold": 1, "game": "rosette", "group": {"name": "By hand", "characters": [{"name": "Ana"}, {"name": "Bo"}]}}`)
	r.crash(path)
	late := r.sent(`{"tentfold": 1, "game": "rosette", "character": {"name": "Late"}}`)
	r.must(newLibrary(t.TempDir()).ImportInto(path, []string{late}, func(library.Question) {}).Err)
	r.rename("Anab")
	r.look()
	names := engine.Map(r.group.Now().Characters, func(c rosette.Character) string { return c.Name })
	if !slices.Equal(names, []string{"Anab", "Bo", "Late"}) || len(r.setAside()) > 0 {
		t.Errorf("the group has %q, and set aside are %q", names, r.setAside())
	}
}

func TestARescuedCopyIsFoundThoughNothingCouldBeWrittenAtHome(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	r := start(t, partyOf(1))
	r.rename("Ana")
	// A file in the place of the home folder fails every write, as a full disk does.
	home, away := r.Home.Folder, filepath.Join(t.TempDir(), "away")
	r.must(os.Rename(home, away))
	r.write(home, "")
	r.group.Do(engine.Step{}, r.group.Now().Logging("Last words"))
	r.group.Save()
	if err := r.Close(); err == nil {
		t.Fatal("the group was saved")
	}
	for _, full := range []bool{true, false} {
		if !full {
			r.must(errors.Join(os.Remove(home), os.Rename(away, home)))
		}
		next := newLibrary(home)
		rescued := next.TakeRescued()
		if len(rescued) != 1 || next.AtHome(rescued[0]) == full || !strings.Contains(r.text(rescued[0]), "Last words") {
			t.Fatalf("rescued %q", rescued)
		}
	}
	if again := newLibrary(home).TakeRescued(); len(again) > 0 {
		t.Errorf("%q are announced again", again)
	}
}

// The temporary folder, where a copy may wait, is behind a link on every Mac.
func TestARescuedCopyBehindALinkStaysOffTheList(t *testing.T) {
	r, home := start(t, partyOf(1)), filepath.Join(t.TempDir(), "home")
	if err := os.Symlink(t.TempDir(), home); err != nil {
		t.Skip("this system makes no links:", err)
	}
	first := newLibrary(home)
	data := []byte(r.text(r.group.Path()))
	waiting, err := store.Add(first.Home.RescueFolders()[0], "Thursday (rescued)", store.Ending, data, store.Private)
	r.must(err)
	_, err = first.Load(waiting)
	r.must(errors.Join(err, first.Close()))
	next := newLibrary(home)
	defer func() { r.must(next.Close()) }()
	if listed := next.Paths(""); len(listed) > 0 {
		t.Errorf("%q is on the list of groups, and will be missed when it is moved", listed)
	}
}

func TestADamagedPortraitCostsOnlyThePortrait(t *testing.T) {
	r := start(t, partyOf(1))
	for _, portrait := range []string{"bm90IGEgcGljdHVyZQ==", "not base64!"} {
		r.crash(r.sent(`{"tentfold": 1, "game": "rosette", "group": {"characters": [{"name": "Ana", "portrait": "` + portrait + `"}]}}`))
		if warnings := r.group.TakeNotices().Warnings; r.name() != "Ana" || len(warnings) != 1 {
			t.Errorf("the name is %q, with warnings %v", r.name(), warnings)
		}
	}
}

func TestAHistoryFrom020OutlastsAReplacedFileByItsBackup(t *testing.T) {
	const name, stored = "The Lamplighters of Low Harrow", "../../testdata/v1-0.2.0/"
	r := start(t, partyOf(1))
	path, original := filepath.Join(r.Home.Folder, name+store.Ending), r.text(stored+name+store.Ending)
	r.must(os.MkdirAll(filepath.Dir(r.Home.HistoryOf(path)), 0o700))
	r.write(r.Home.HistoryOf(path), r.text(stored+"History/"+name+".history"))
	r.write(path, original)
	r.crash(path)
	steps := r.labels()
	r.must(r.Home.BackupsOf(path).Add(store.Version{Data: []byte(original)}, evening))
	r.write(path, strings.Replace(original, name, "Theirs", 1))
	r.crash(path)
	r.expectSteps(append(steps, outside)...)
	r.group.Undo()
	if len(steps) == 0 || r.group.Title() != name {
		t.Errorf("after %d steps, Undo gave %q", len(steps), r.group.Title())
	}
}
