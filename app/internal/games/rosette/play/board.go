package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const (
	// Rows grow from the least pitch, at which a laptop shows nine, to fill the room.
	leastPitch, mostPitch = 53, 76
	rowsInView            = 9
	// noticeHeight is left spare, so that a notice covers no row.
	noticeHeight = 40
	gutterWidth  = 18
	cellGap      = 6
	defenseGap   = 3
	rowInset     = 6
	// emblemRoom is the part of the name's column that is not the name.
	emblemRoom = 37
)

// board is the turn order, a row for each combatant.
type board struct {
	*tracker
	rows          *kit.ScrollRows[*scene.Actor]
	listed        []*scene.Actor
	height, pitch float32
	fittedTo      fyne.Size
	longestName   float32
	// turn and sighted are the turn and the target that the board last scrolled to.
	turn, sighted engine.ID
	// fallen are the incapacitated Extras that a full board leaves out, unless showFallen.
	// They go when the turn passes, so that no row moves under a click.
	fallen     []engine.ID
	showFallen bool
	drag       rowDrag
}

func newBoard(t *tracker) *board {
	b := &board{tracker: t, pitch: leastPitch}
	b.rows = kit.NewScrollRows(leastPitch, func() (fyne.CanvasObject, func(*scene.Actor)) {
		r := newRow(b)
		return r.box, r.show
	})
	return b
}

// columns are the widths of a row's parts.
type columns struct{ name, stress, answers, defense float32 }

// columns gives names the room that the longest needs, as far as Stress can spare it.
func (b *board) columns() columns {
	c, leastStress := columns{name: 176, answers: 314, defense: 44}, float32(150)
	if b.roomy() {
		c = columns{name: 260, answers: 320, defense: 56}
	} else if b.narrow() {
		c, leastStress = columns{name: 140, answers: 282, defense: 35}, 84
	}
	const margins = 12 + gutterWidth + 2*defenseGap + 3*cellGap + rowInset
	shared := b.size.Width - b.panelWidth() - margins - c.answers - 3*c.defense
	c.name = max(c.name, min(b.longestName+emblemRoom, shared-leastStress))
	c.stress = shared - c.name
	return c
}

func (b *board) fitHeight(size fyne.Size) {
	// A long result takes from the spare room, and moves no row.
	if b.size != b.fittedTo || size.Height > b.height || size.Height < b.height-noticeHeight {
		b.height, b.fittedTo = size.Height, b.size
	}
	b.fitPitch()
}

func (b *board) fitPitch() {
	pitch := float32(int(b.height-noticeHeight) / max(len(b.listed), 1))
	b.pitch = min(max(pitch, leastPitch), mostPitch)
	b.rows.SetPitch(b.pitch)
	b.rows.Set(b.listed)
}

// show lists the combatants, and scrolls to a new turn, a newcomer or a new target.
func (b *board) show() {
	actors, turn := b.stage.Actors(), b.stage.Conflict().Turn
	if turn != b.turn {
		b.cursor, b.fallen = "", engine.Map(engine.Where(actors, fallenExtra), func(a *scene.Actor) engine.ID { return a.ID })
	}
	b.fallen = engine.Where(b.fallen, func(id engine.ID) bool { return len(actors) > rowsInView && fallenExtra(b.stage.Actor(id)) })
	before := b.listed
	b.listed = engine.Where(actors, func(a *scene.Actor) bool { return b.showFallen || !slices.Contains(b.fallen, a.ID) })
	if b.stage.Actor(b.cursor) == nil {
		b.cursor = ""
	}
	b.longestName = 0
	for _, a := range actors {
		b.longestName = max(b.longestName, widthOf(kit.Strong, a.Name))
	}
	b.fitPitch()
	b.follow(&b.turn, turn)
	if len(b.listed) == len(before)+1 {
		b.revealNewcomer(before)
	}
	if len(b.outcome.Results) == 1 {
		b.follow(&b.sighted, b.pointed)
	} else {
		b.sighted = ""
	}
}

func (b *board) revealNewcomer(before []*scene.Actor) {
	for i, a := range b.listed {
		if !slices.ContainsFunc(before, func(known *scene.Actor) bool { return known.ID == a.ID }) {
			b.Then(func() { b.rows.Reveal(i) })
		}
	}
}

func fallenExtra(a *scene.Actor) bool { return a != nil && a.Role == rosette.ExtraRole && a.Out() }

func (b *board) indexOf(id engine.ID) int {
	return slices.IndexFunc(b.listed, func(a *scene.Actor) bool { return a.ID == id })
}

func (b *board) follow(last *engine.ID, id engine.ID) {
	if i := b.indexOf(id); i >= 0 && *last != id {
		b.Then(func() { b.rows.Reveal(i) })
	}
	*last = id
}

func (b *board) headings() *kit.Box {
	round, stress := kit.Strong.Line(""), kit.Label.Term("Stress")
	small := func(label, name string, do func()) (*kit.Button, *kit.Text) {
		text := kit.Label.In(kit.Accent).Line(label)
		return kit.Quiet.Around(kit.Row(text).Pad(4, 6), do).Called(name), text
	}
	pc, _ := small("+ PC", "Add a PC", b.askNewcomer)
	helpers, helpersLabel := small("", "Expert or Extras", b.askHelper)
	fallen, fallenLabel := small("", "Incapacitated Extras", func() {
		b.showFallen = !b.showFallen
		b.screen.show()
	})
	pc.Tip("A late arrival, with or without a sheet here")
	helpers.About(engine.Topic{Name: "Expert"}).Tip("Spend the Adversary's Stress on more opponents")
	defenses := engine.Map(rosette.AllDefenses(), func(d rosette.Defense) fyne.CanvasObject {
		aim := b.entry().entering(func(g group) (group, error) { return scene.AimAtAll(g, d) })
		face := kit.Stack(kit.Label.Line(d.Title()).Centred()).Pad(4, 0)
		return kit.Grow(kit.Quiet.Around(face, aim).Called(d.Title()).About(engine.Topic{Name: d.Title()}).
			Tip("Attack every opponent's " + d.Title()))
	})
	box, middle := kit.Row().Gap(cellGap).Inset(1, 8+rowInset, 1, 2+gutterWidth), kit.Row(stress, kit.Spacer(), fallen, pc, helpers)
	roundCell, defenseCells := kit.Stack(round).Pad(0, 4), kit.Row(defenses...).Gap(defenseGap)
	var laid columns
	b.watch(func(c rosette.Conflict) {
		if now := b.columns(); now != laid {
			laid = now
			box.Set(kit.Fixed(now.name, roundCell), kit.Grow(middle), kit.Fixed(3*now.defense+2*defenseGap, defenseCells))
		}
		round.SetText(fmt.Sprint("Round ", c.Round))
		helpersLabel.SetText("+ Expert or Extras")
		if c.Pool > 0 {
			helpersLabel.SetText(fmt.Sprintf("+ Expert or Extras (%d paid for)", c.Pool))
		}
		fallenLabel.SetText(fmt.Sprintf("Show %d fallen", len(b.fallen)))
		if b.showFallen {
			fallenLabel.SetText(fmt.Sprintf("Hide %d fallen", len(b.fallen)))
		}
		kit.ShowIf(b.stage.Adversary() != nil, helpers)
		kit.ShowIf(len(b.fallen) > 0, fallen)
	})
	return box
}
