package library

import (
	"bytes"
	"errors"
	"reflect"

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

// outsideStep is another program's change to a group's file, as a step of its history.
var outsideStep = engine.Step{Label: "Take a change made elsewhere"}

// Watch implements [Group].
func (g *GroupOf[R, C, T]) Watch() func() func() Change {
	saver := g.saver
	return func() func() Change {
		seen, changed := saver.ChangedElsewhere()
		if !changed {
			return nil
		}
		theirs, err := g.library.games.Read(seen)
		return func() Change {
			// Changes of ours that are waiting are merged into the file first, so that taking it loses none.
			if g.library.open[g.path] != Group(g) || g.saver != saver || err == nil && g.Flush() != nil {
				return Undecided
			}
			text, changed := saver.ChangedElsewhere()
			if !changed {
				return Undecided
			}
			if !bytes.Equal(text, seen) {
				theirs, err = g.library.games.Read(text)
			}
			if err == nil && theirs.Kind() == file.Group && theirs.Game() == g.Game() {
				return g.take(theirs, text)
			}
			return g.refuse(text, err)
		}
	}
}

func (g *GroupOf[R, C, T]) take(theirs game.File, text []byte) Change {
	g.unreadable = nil
	group, err := game.GroupIn(g.game, theirs)
	if err != nil {
		return Undecided
	}
	ours, err := g.version()
	if err != nil {
		return Undecided
	}
	readBack, err := g.decode(ours.Data)
	if err != nil || !g.saver.Adopt(store.Version{Data: text, Label: outsideStep.Label}, ours) {
		return Undecided
	}
	g.notices.Warnings = theirs.Warnings()
	if reflect.DeepEqual(group, readBack) && len(theirs.Warnings()) == 0 {
		return Undecided // only its layout has changed, such as the line ends
	}
	shown := group.Identified(g.library.NewID)
	for _, c := range readBack.Characters {
		// Reading tidies a character, and would take the space from a name that is half typed.
		if same, _ := group.Character(c.Who().ID); reflect.DeepEqual(same, c) {
			typed, _ := g.Now().Character(c.Who().ID)
			shown = shown.Putting(typed)
		}
	}
	g.Do(outsideStep, shown)
	// The file stays as the other program wrote it, so the stored step must not have IDs that it lacks.
	g.record(g.encoder(group))
	_, _ = g.recorder.catchUp() // it has just been read
	g.historyBehind, g.unsavedIDs = true, lacksIDs(group)
	g.storeHistory()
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
