package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (t *tracker) typedKey(key fyne.KeyName) {
	defense, aiming := map[fyne.KeyName]rosette.Defense{fyne.KeyV: rosette.Vigor, fyne.KeyW: rosette.Wits, fyne.KeyN: rosette.Nerve}[key]
	switch c := t.chipFor(key); {
	case aiming:
		t.aimAt(defense)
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
		fyne.KeyD: a.nextBoost(), fyne.KeyK: a.block, fyne.KeyF: a.afflict, fyne.KeyMinus: a.less, fyne.KeyPlus: a.more, fyne.KeyEqual: a.more,
	}[key]
}

// aimAt attacks the row that the arrow keys are on, or else the obvious target.
func (t *tracker) aimAt(defense rosette.Defense) {
	target := t.stage.Actor(t.cursor)
	if adversary := t.stage.Adversary(); target == nil && adversary != nil && t.stage.CanTarget(adversary) == nil {
		target = adversary
	}
	if i := slices.IndexFunc(t.listed, func(a *scene.Actor) bool { return t.stage.CanTarget(a) == nil }); target == nil && i >= 0 && t.stage.Turn() != t.stage.Adversary() {
		target = t.listed[i]
	}
	if target == nil {
		t.enter(func(g group) (group, error) { return scene.AimAtAll(g, defense) })
		return
	}
	t.pointed = target.ID
	t.enter(func(g group) (group, error) { return scene.Aim(g, target.ID, defense) })
}

func (t *tracker) moveCursor(by int) {
	from := cmp.Or(t.cursor, t.stage.Conflict().Turn)
	i := slices.IndexFunc(t.listed, func(a *scene.Actor) bool { return a.ID == from })
	i = (max(i, 0) + by + len(t.listed)) % len(t.listed)
	t.cursor, t.pointed = t.listed[i].ID, t.listed[i].ID
	t.screen.show()
	t.Then(func() { t.board.Reveal(i) })
}
