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

func (t *tracker) typedKey(key fyne.KeyName) {
	run, now := t.letters, t.Now()
	running := !run.last.IsZero() && now.Sub(run.last) < wordPause
	if !running {
		run = letterRun{restore: t.view.Restore}
	} else if !reflect.DeepEqual(run.left, t.Group().Table.Challenge) {
		run.restore = t.view.Restore
	}
	letter := len(key) == 1 && key >= fyne.KeyA && key <= fyne.KeyZ
	_, shortcut := t.view.Keys[string(key)]
	switch {
	case key == fyne.KeyEscape:
		looking := t.view.Looking
		looking.Cursor, t.letters = "", letterRun{}
		t.look(looking)
	case !run.words && (letter && !shortcut || running && key == fyne.KeySpace):
		t.controls.Run(run.restore)
		t.Say("That typing went nowhere, and changed nothing. Click a field to write in it.")
		t.letters = letterRun{last: now, words: true}
	case run.words:
		t.letters.last = now
	case letter:
		t.command(key)
		t.letters = letterRun{last: now, restore: run.restore, left: t.Group().Table.Challenge}
	default:
		t.command(key)
	}
}

func (t *tracker) command(key fyne.KeyName) {
	switch {
	case key == fyne.KeyUp:
		t.moveCursor(-1)
	case key == fyne.KeyDown:
		t.moveCursor(1)
	case kit.IsEnter(key):
		t.controls.Use(t.view.Keys[string(fyne.KeyReturn)])
	default:
		t.controls.Use(t.view.Keys[string(key)])
	}
}

func (t *tracker) moveCursor(by int) {
	listed, looking := t.board.listed, t.view.Looking
	if len(listed) == 0 {
		return
	}
	i := (max(t.board.indexOf(cmp.Or(looking.Cursor, looking.Turn)), 0) + by + len(listed)) % len(listed)
	looking.Cursor, looking.Pointed = listed[i].ID, listed[i].ID
	t.look(looking)
	t.Then(func() { t.board.rows.Reveal(i) })
}
