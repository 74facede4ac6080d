package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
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
	case c.do != nil:
		c.do()
	}
}

// chipFor is the attacker's or the defender's chip that a key presses, if any.
func (t *tracker) chipFor(key fyne.KeyName) chip {
	result, defending := t.outcome.Of(t.pointed)
	if c, ok := t.panel.keys[key]; ok || !defending {
		return c
	}
	a := t.answersTo(result)
	return map[fyne.KeyName]chip{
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

func (t *tracker) explain() {
	body := newShelves(kit.Strong, 12)
	body.Set([]shelf{
		{title: "Keep score", words: "Click a Stress box to mark or clear it. Right-click a Defense to add Wear, and an Affliction to rename it. " +
			"Click a name for that character's sheet, where every number can be changed. Space passes the turn."},
		{title: "Make an Attack", words: "Whoever has the turn attacks. Click the Defense that they aim at, then press Enter. " +
			"An Attribute that equals or beats the Defense deals 1 Stress, and with every box marked a character is out."},
		{title: "Boosts and Wear", words: "A boost doubles an Attribute, and costs a Skill, a Quirk or the like. Bold (O) is a boost made before the defender " +
			"decides on theirs: if it misses, that Defense takes Wear and is 1 lower until it is next hit. Sure (S) is made afterwards, and leaves no Wear. " +
			"A defender boosts by clicking one of the two totals in their row."},
		{title: "Edges and Afflictions", words: "An Edge (E) makes a hit deal 2 Stress, or lets it Split (P) among several targets. " +
			"A defender may Block it, or take an Affliction in place of 1 Stress. Click an Affliction later to trigger it: its owner loses that Challenge."},
		{title: "The board by keyboard", words: "V, W and N aim at Vigor, Wits and Nerve. Up and Down pick another row to aim at, and Right opens its sheet. " +
			"For the defender, D goes through the boosted totals, K Blocks, F takes an Affliction, and minus and plus change the Stress."},
		{title: "Other keys", words: "M, B and C pick the Attribute. A is always boosted, H an automatic hit, and P the Adversary's Crisis. " +
			"Escape clears the Attack, and Ctrl+Z undoes anything."},
	})
	t.Ask("How the tracker works", 680, body.Box)
}
