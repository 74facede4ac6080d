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
	*screen
	rows          *kit.ScrollRows[rview.Entrant]
	listed        []rview.Entrant
	height, pitch float32
	fittedTo      fyne.Size
	longestName   float32
	drag          rowDrag
}

// newBoard lists the combatants, and scrolls to a new turn, a newcomer or a new target.
func newBoard(s *screen) *board {
	b := &board{screen: s, pitch: leastPitch}
	b.rows = kit.NewScrollRows(leastPitch, func() (fyne.CanvasObject, func(rview.Entrant)) { return bind.Part(s, b.row) })
	var before []rview.Entrant
	s.Watch(func() {
		before, b.listed, b.longestName = b.listed, s.tracker.Order, 0
		for _, e := range b.listed {
			b.longestName = max(b.longestName, widthOf(kit.Strong, e.Name))
		}
		b.fitPitch()
	})
	bind.OnChange(s, func() engine.ID { return s.looking.Turn }, b.reveal)
	s.Watch(func() {
		for _, e := range b.listed {
			if len(b.listed) == len(before)+1 && placeOf(before, e.ID) < 0 {
				b.reveal(e.ID)
			}
		}
	})
	bind.OnChange(s, func() engine.ID { return s.tracker.Sighted }, b.reveal)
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

func placeOf(order []rview.Entrant, id engine.ID) int {
	return slices.IndexFunc(order, func(e rview.Entrant) bool { return slices.Contains(e.Members, id) })
}

func (b *board) reveal(id engine.ID) {
	if i := placeOf(b.listed, id); i >= 0 {
		b.Then(func() { b.rows.Reveal(i) })
	}
}

func (b *board) headings() *kit.Box {
	v := b.tracker
	small := func(c *control) *kit.Button {
		return b.Acts(kit.Quiet.Around(kit.Row(b.Text(kit.Label.In(kit.Accent).Line(""), &c.Label)).Pad(4, 6), nil), c)
	}
	defenses := bind.Rows(b, kit.Row().Gap(defenseGap), &v.AimAtAll, func(c *control) fyne.CanvasObject {
		label := b.Text(kit.Label.Line("").Centred(), &c.Label)
		return kit.Grow(b.Acts(kit.Quiet.Around(kit.Stack(label).Pad(4, 0), nil), c, bind.Ungreyed))
	})
	round := kit.Stack(b.Text(kit.Strong.Line(""), bind.Derived(b, func() string { return fmt.Sprint("Round ", v.Round) }))).Pad(0, 4)
	middle := kit.Row(kit.Label.Term("Stress"), kit.Spacer(), small(&v.AddPC), small(&v.AddHelper))
	box := kit.Row().Gap(cellGap).Inset(1, 8+rowInset, 1, 2+gutterWidth)
	bind.OnChange(b, b.columns, func(now columns) {
		box.Set(kit.Fixed(now.name, round), kit.Grow(middle), kit.Fixed(3*now.defense+2*defenseGap, defenses))
	})
	return box
}
