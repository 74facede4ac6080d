package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

const (
	// A pitch is the height of a row, which grows to fill the board. At the least, a laptop shows ten rows.
	leastPitch, mostPitch = 46, 76
	// noticeHeight is left free under the rows, so that a notice can appear without covering one.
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
	rows          *kit.ScrollRows[rview.Entrant]
	listed        []rview.Entrant
	height, pitch float32
	fittedTo      fyne.Size
	longestName   float32
	// turn and sighted are the turn and the target that the board last scrolled to.
	turn, sighted engine.ID
	drag          rowDrag
}

func newBoard(t *tracker) *board {
	b := &board{tracker: t, pitch: leastPitch}
	b.rows = kit.NewScrollRows(leastPitch, func() (fyne.CanvasObject, func(rview.Entrant)) {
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
	// A long result makes the footer taller. The old height is then kept, so that no row moves.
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
	before := b.listed
	b.listed = b.view.Order
	b.longestName = 0
	for _, e := range b.listed {
		b.longestName = max(b.longestName, widthOf(kit.Strong, e.Name))
	}
	b.fitPitch()
	b.follow(&b.turn, b.view.Looking.Turn)
	if len(b.listed) == len(before)+1 {
		b.revealNewcomer(before)
	}
	b.follow(&b.sighted, b.view.Sighted)
}

func (b *board) revealNewcomer(before []rview.Entrant) {
	for i, e := range b.listed {
		if !slices.ContainsFunc(before, func(known rview.Entrant) bool { return slices.Contains(known.Members, e.ID) }) {
			b.Then(func() { b.rows.Reveal(i) })
		}
	}
}

func (b *board) indexOf(id engine.ID) int {
	return slices.IndexFunc(b.listed, func(e rview.Entrant) bool { return slices.Contains(e.Members, id) })
}

func (b *board) follow(last *engine.ID, id engine.ID) {
	if i := b.indexOf(id); i >= 0 && *last != id {
		b.Then(func() { b.rows.Reveal(i) })
	}
	*last = id
}

func (b *board) headings() *kit.Box {
	round, stress := kit.Strong.Line(""), kit.Label.Term("Stress")
	small := func() (*kit.Button, func(bind.Chip)) {
		text := kit.Label.In(kit.Accent).Line("")
		button := kit.Quiet.Around(kit.Row(text).Pad(4, 6), nil)
		return button, func(chip bind.Chip) {
			text.SetText(chip.Label)
			chip.ApplyTo(button)
		}
	}
	pc, showPC := small()
	helpers, showHelpers := small()
	defenses := kit.NewRows(kit.Row().Gap(defenseGap), func(int) (fyne.CanvasObject, func(bind.Chip)) {
		label := kit.Label.Line("").Centred()
		button := kit.Quiet.Around(kit.Stack(label).Pad(4, 0), nil)
		return kit.Grow(button), func(chip bind.Chip) {
			label.SetText(chip.Label)
			chip.ApplyTo(button)
		}
	})
	box, middle := kit.Row().Gap(cellGap).Inset(1, 8+rowInset, 1, 2+gutterWidth), kit.Row(stress, kit.Spacer(), pc, helpers)
	roundCell := kit.Stack(round).Pad(0, 4)
	var laid columns
	b.form.Watch(func() {
		if now := b.columns(); now != laid {
			laid = now
			box.Set(kit.Fixed(now.name, roundCell), kit.Grow(middle), kit.Fixed(3*now.defense+2*defenseGap, defenses.Box))
		}
		round.SetText(fmt.Sprint("Round ", b.view.Round))
		defenses.Set(engine.Map(b.view.AimAtAll, b.ungreyed))
		showPC(b.controls.Chip(b.view.AddPC))
		showHelpers(b.controls.Chip(b.view.AddHelper))
	})
	return box
}
