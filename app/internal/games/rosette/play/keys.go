package play

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// wordPause is the longest gap between two keys of one stretch of typing.
const wordPause = 1500 * time.Millisecond

// letterRun tells shortcuts from words that were meant for a field.
type letterRun struct {
	last time.Time
	// before is the Attack as it stood at the first letter.
	before rosette.Challenge
	// words is set once a key has shown that these are no shortcuts.
	words bool
}

var aimKeys = map[fyne.KeyName]rosette.Defense{fyne.KeyV: rosette.Vigor, fyne.KeyW: rosette.Wits, fyne.KeyN: rosette.Nerve}

func (t *tracker) typedKey(key fyne.KeyName) {
	run, now := t.letters, t.Now()
	running := !run.last.IsZero() && now.Sub(run.last) < wordPause
	if !running {
		run = letterRun{before: t.stage.Challenge()}
	}
	letter := len(key) == 1 && key >= fyne.KeyA && key <= fyne.KeyZ
	switch {
	case key == fyne.KeyEscape:
		t.cursor = ""
		t.enter(scene.Clear)
	case !run.words && (letter && !t.isShortcut(key) || running && key == fyne.KeySpace):
		t.takeBackWords(run.before)
		t.letters = letterRun{last: now, words: true}
	case run.words:
		t.letters.last = now
	case letter:
		t.command(key)
		t.letters = letterRun{last: now, before: run.before}
	default:
		t.command(key)
	}
}

func (t *tracker) isShortcut(key fyne.KeyName) bool {
	_, inPanel := t.panel.keys[key]
	return inPanel || aimKeys[key] != "" || key == fyne.KeyD || key == fyne.KeyK || key == fyne.KeyF
}

func (t *tracker) takeBackWords(before rosette.Challenge) {
	t.enter(func(g group) (group, error) { return scene.Restore(g, before) })
	t.Say("That typing went nowhere, and changed nothing. Click a field to write in it.")
}

func (t *tracker) command(key fyne.KeyName) {
	switch c := t.chipFor(key); {
	case kit.IsEnter(key):
		// With no target the panel already says what is missing, and a message would cover the last result.
		if len(t.outcome.Results) > 0 {
			t.apply()
		}
	case aimKeys[key] != "":
		t.aimAt(aimKeys[key])
	case key == fyne.KeySpace && len(t.outcome.Results) > 0:
		t.Say("An Attack is half entered. Enter applies it, and Escape clears it.")
	case key == fyne.KeySpace:
		t.do(scene.NextTurn)
	case key == fyne.KeyUp:
		t.moveCursor(-1)
	case key == fyne.KeyDown:
		t.moveCursor(1)
	case key == fyne.KeyRight:
		t.openSheet(cmp.Or(t.cursor, t.stage.Conflict().Turn))
	case c.Do != nil:
		c.Do()
	}
}

// chipFor is the attacker's or the defender's chip that a key presses, if any.
func (t *tracker) chipFor(key fyne.KeyName) bind.Chip {
	result, defending := t.outcome.Of(t.pointed)
	if c, ok := t.panel.keys[key]; ok || !defending {
		return c
	}
	a := t.answersTo(result)
	return map[fyne.KeyName]bind.Chip{
		fyne.KeyD: a.nextBoost(), fyne.KeyK: a.block, fyne.KeyF: a.afflict, fyne.KeyMinus: a.less, fyne.KeyPlus: a.more,
		fyne.KeyEqual: a.more,
	}[key]
}

// aimAt attacks the row that the arrow keys are on, or else the obvious target.
func (t *tracker) aimAt(defense rosette.Defense) {
	target := t.stage.Actor(t.cursor)
	if target == nil && t.stage.Turn() != t.stage.Adversary() {
		target = t.likelyTarget()
	}
	if target == nil {
		t.enter(func(g group) (group, error) { return scene.AimAtAll(g, defense) })
	} else {
		t.aim(target.ID, defense)
	}
}

func (t *tracker) moveCursor(by int) {
	listed := t.board.listed
	i := (max(t.board.indexOf(cmp.Or(t.cursor, t.stage.Conflict().Turn)), 0) + by + len(listed)) % len(listed)
	t.cursor, t.pointed = listed[i].ID, listed[i].ID
	t.screen.show()
	t.Then(func() { t.board.rows.Reveal(i) })
}
