package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

const (
	callLabelWidth = 46
	// supplyLine is the height that a line of supplies takes.
	supplyLine               = 24
	supplyPadding, supplyGap = 7, 3
)

var supplyType = kit.Small.Sized(12)

// callRow is one clause of what a player says aloud: a word, the few ways to go on, and under them what could supply it.
type callRow struct {
	controls    bind.Controls[group]
	box         *kit.Box
	word        *kit.Term
	choices     *kit.Rows[bind.Chip]
	supplies    *kit.Rows[rview.Control]
	list, under *kit.Box
	// drawbacks has a line of its own, under the supplies.
	drawbacks *kit.Rows[rview.Control]
	// lines, unless 0, is the most that the supplies may take, at this width.
	lines int
	// spare is how many more lines are reserved, for drawbacks.
	spare int
	width float32
	// spelt has each Trait say when it fits, and outlined sets the supplies off from a coloured ground.
	spelt, outlined bool
}

func (s *screen) newCallRow() *callRow {
	r := &callRow{controls: s.controls, choices: newSegments(), under: kit.Column(), word: kit.Strong.Term("")}
	r.supplies = kit.NewRows(kit.Flow().Gap(supplyGap), r.newSupply)
	r.drawbacks = kit.NewRows(kit.Flow().Gap(supplyGap), r.newDrawback)
	r.list = kit.Column(r.supplies.Box, r.drawbacks.Box).Gap(supplyGap).Inset(2, 0, 0, 0)
	r.under.Set(r.list)
	r.box = kit.Column(kit.Row(kit.Fixed(callLabelWidth, r.word), kit.Grow(r.choices.Box)), r.under).Gap(2)
	return r
}

func callLabel(word, article string) fyne.CanvasObject {
	return kit.Fixed(callLabelWidth, kit.NewTerm(kit.Strong.Line(word), article))
}

// limit holds the supplies to so many lines of a width. Any more go under More.
func (r *callRow) limit(lines int, width float32) { r.lines, r.width = lines, width }

// reserve is limit that keeps the room whether it is needed or not, so that the next row never moves.
func (r *callRow) reserve(lines int, width float32) {
	if lines != r.lines {
		r.under.Set(kit.Fixed(float32((lines+r.spare)*supplyLine), kit.Column(r.list)))
	}
	r.limit(lines, width)
}

func (r *callRow) show(clause rview.Section) {
	r.word.Set(clause.Title, clause.About)
	r.choices.Set(r.controls.Chips(clause.Controls))
	supplies := clause.Parts[0].Controls
	if r.lines > 0 && !r.holds(supplies) {
		supplies = r.folded(supplies)
	}
	r.supplies.Set(supplies)
	if len(clause.Parts) > 1 {
		r.drawbacks.Set(clause.Parts[1].Controls)
	} else {
		r.drawbacks.Set(nil)
	}
}

// folded moves the last supplies into the More menu, until the rest fit.
func (r *callRow) folded(supplies []rview.Control) []rview.Control {
	more := rview.More(rview.Control{Name: "More…"})
	if last := len(supplies) - 1; supplies[last].Menu != nil {
		supplies, more = supplies[:last], supplies[last]
	}
	for len(supplies) > 0 && !r.holds(engine.With(supplies, more)) {
		item := supplies[len(supplies)-1]
		item.Label = r.wording(item)
		more.Menu = engine.With([]rview.Control{item}, more.Menu...)
		more = rview.More(more)
		supplies = supplies[:len(supplies)-1]
	}
	return engine.With(supplies, more)
}

func (r *callRow) holds(supplies []rview.Control) bool {
	lines, used := 1, float32(0)
	for _, supply := range supplies {
		width := widthOf(supplyType, r.wording(supply)) + 2*supplyPadding
		if used > 0 && used+width > r.width {
			lines, used = lines+1, 0
		}
		used += width + supplyGap
	}
	return lines <= r.lines
}

func (r *callRow) wording(supply rview.Control) string {
	if r.spelt && supply.Detail != "" {
		return supply.Label + ": " + supply.Detail
	} else if supply.Tone == view.Warning {
		return supply.Label + " (once a session)"
	}
	return supply.Label
}

func (r *callRow) newSupply(int) (fyne.CanvasObject, func(rview.Control)) {
	label := supplyType.Line("")
	face := kit.Stack(label).Inset(2, supplyPadding, 3, supplyPadding).Rounded(10)
	b := kit.Quiet.Around(face, nil).Rounded(10)
	return b, func(supply rview.Control) {
		ink, ground, edge := kit.Ink, kit.Paper, kit.Colour("")
		switch {
		case supply.On:
			ink, ground = kit.OnAccent, kit.Accent
		case supply.Refusal != nil:
			ink, ground = theme.ColorNameDisabled, ""
		case supply.Menu != nil:
			ink, ground = kit.Accent, ""
		case r.outlined:
			edge = kit.Border
		}
		label.SetText(r.wording(supply))
		label.SetColour(ink)
		face.On(ground).Edged(edge)
		r.controls.Chip(supply).ApplyTo(b)
	}
}

// newDrawback is a small mark to tick. Its tip says when it applies.
func (r *callRow) newDrawback(int) (fyne.CanvasObject, func(rview.Control)) {
	mark, label := kit.NewIcon(theme.CheckButtonIcon(), kit.Caution), supplyType.In(kit.Caution).Line("")
	b := kit.Quiet.Around(kit.Row(mark, label).Gap(3).Pad(0, 3), nil)
	return b, func(tick rview.Control) {
		label.SetText(tick.Label)
		mark.Set(theme.CheckButtonIcon(), kit.Caution)
		if tick.On {
			mark.Set(theme.CheckButtonCheckedIcon(), kit.Caution)
		}
		tick.On = false
		r.controls.Chip(tick).ApplyTo(b)
	}
}

// newSegments is a row of equal buttons, of which the chosen ones stand out.
func newSegments() *kit.Rows[bind.Chip] {
	return kit.NewRows(kit.Row().Gap(4), func(int) (fyne.CanvasObject, func(bind.Chip)) {
		label := kit.Strong.Sized(13.5).Line("").Centred()
		b := kit.Plain.Around(kit.Stack(label).Pad(5, 2), nil)
		return kit.Grow(b), func(c bind.Chip) {
			label.SetText(c.Label)
			switch {
			case c.On:
				label.SetColour(kit.Accent)
			case c.Refusal != nil:
				label.SetColour(theme.ColorNameDisabled)
			default:
				label.SetColour(kit.Ink)
			}
			c.ApplyTo(b)
		}
	})
}
