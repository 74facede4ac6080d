package play

import (
	"cmp"
	"reflect"
	"time"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/rosette"
)

// wordPause is the longest gap between two keys of one stretch of typing.
const wordPause = 1500 * time.Millisecond

// letterRun tells shortcuts from words that were meant for a field.
type letterRun struct {
	last time.Time
	// restore puts the Attack back as it stood at the first letter.
	restore rview.Action
	// left is the Attack as the last letter left it. If it has changed since, a player has answered, and that must stay.
	left rosette.Challenge
	// words is set once a key has shown that these are no shortcuts.
	words bool
}

func (s *screen) typedInConflict(key fyne.KeyName) {
	run, now := s.letters, s.Now()
	running := !run.last.IsZero() && now.Sub(run.last) < wordPause
	if !running {
		run = letterRun{restore: s.tracker.Restore}
	} else if !reflect.DeepEqual(run.left, s.Group().Table.Challenge) {
		run.restore = s.tracker.Restore
	}
	letter := len(key) == 1 && key >= fyne.KeyA && key <= fyne.KeyZ
	_, shortcut := s.tracker.Keys[string(key)]
	switch {
	case key == fyne.KeyEscape:
		looking := s.looking
		looking.Cursor, s.letters = "", letterRun{}
		s.Look(looking, "")
	case !run.words && (letter && !shortcut || running && key == fyne.KeySpace):
		s.Run(run.restore)
		s.Say("That typing went nowhere, and changed nothing. Click a field to write in it.")
		s.letters = letterRun{last: now, words: true}
	case run.words:
		s.letters.last = now
	case letter:
		s.command(key)
		s.letters = letterRun{last: now, restore: run.restore, left: s.Group().Table.Challenge}
	default:
		s.command(key)
	}
}

func (s *screen) command(key fyne.KeyName) {
	switch {
	case key == fyne.KeyUp:
		s.moveCursor(-1)
	case key == fyne.KeyDown:
		s.moveCursor(1)
	case kit.IsEnter(key):
		s.Use(s.tracker.Keys[string(fyne.KeyReturn)])
	default:
		s.Use(s.tracker.Keys[string(key)])
	}
}

func (s *screen) moveCursor(by int) {
	listed, looking := s.tracker.Order, s.looking
	if len(listed) == 0 {
		return
	}
	i := (max(placeOf(listed, cmp.Or(looking.Cursor, looking.Turn)), 0) + by + len(listed)) % len(listed)
	looking.Cursor, looking.Pointed = listed[i].ID, listed[i].ID
	s.Look(looking, "")
	s.board.reveal(listed[i].ID)
}
