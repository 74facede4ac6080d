package library

import (
	"bytes"
	"errors"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
)

// Change is what came of another program's writing to an open group's file.
type Change int

const (
	// Undecided means that nothing was done yet. A later look or save settles it.
	Undecided Change = iota
	// Taken means that the group is now that version, by a step that can be undone. It may have notices.
	Taken
	// Newer means that the file is now from a newer Tentfold. It is left alone, and saves fail. This is reported once.
	Newer
)

// Watch implements [Group].
func (g *GroupOf[R, C, T]) Watch() func() func() Change {
	saver := g.saver
	return func() func() Change {
		text, changed := saver.ChangedElsewhere()
		if !changed {
			return nil
		}
		theirs, err := g.library.games.Read(text)
		return func() Change {
			if g.library.open[g.path] != Group(g) || g.saver != saver {
				return Undecided
			}
			if err == nil && theirs.Kind() == file.Group && theirs.Game() == g.Game() {
				return g.take(theirs, text)
			}
			return g.refuse(text, err)
		}
	}
}

func (g *GroupOf[R, C, T]) take(theirs game.File, text []byte) Change {
	const label = "Take a change made elsewhere"
	g.unreadable = nil
	group, err := game.GroupIn(g.game, theirs)
	if err != nil {
		return Undecided
	}
	ours, err := g.version()
	if err != nil || !g.saver.Adopt(store.Version{Data: text, Label: label}, ours) {
		return Undecided
	}
	g.Do(engine.Step{Label: label}, group.Identified(g.library.NewID))
	g.notices.Warnings = theirs.Warnings()
	// The file stays as the other program wrote it, so the stored steps must lead to those very bytes.
	g.record(func() ([]byte, error) { return text, nil })
	_, _ = g.recorder.catchUp()                  // giving those bytes cannot fail
	_ = store.Exclusively(g.path, func() error { // at worst the next launch finds that the steps do not fit
		g.recorder.store()
		return nil
	})
	g.recorder.written()
	return Taken
}

// refuse deals with a file that no longer holds a group of this game.
func (g *GroupOf[R, C, T]) refuse(text []byte, fault error) Change {
	again := g.unreadable != nil && bytes.Equal(*g.unreadable, text)
	g.unreadable = &text
	switch newer := errors.Is(fault, file.ErrNewer); {
	case newer && !again:
		return Newer
	case !newer && again:
		// A sync tool may have been halfway through writing, so ours goes back only now that a second look finds the same.
		g.Save()
	}
	return Undecided
}
