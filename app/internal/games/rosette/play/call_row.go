package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

const (
	callLabelWidth = 46
	// supplyLine is the height that a line of supplies takes.
	supplyLine = 24
)

// callRow is one clause of what a player says aloud: a word, the few ways to go on, and under them what could supply it.
type callRow struct {
	box      *kit.Box
	word     *kit.Term
	choices  *kit.Rows[bind.Chip]
	supplies *kit.Rows[supply]
	scroll   *kit.Scroll
	under    *kit.Box
	lines    int
	// spelt has each Trait say when it fits.
	spelt bool
}

// supply is something that a party could name.
type supply struct {
	bind.Chip
	// prompt marks what a Trait or Resource offers, and fits says when.
	prompt bool
	fits   string
	// outlined sets it off from a coloured ground.
	outlined bool
	// menu, if there is one, opens on a click.
	menu []bind.Chip
}

func newCallRow(window *kit.Window, word, article string) *callRow {
	r := &callRow{choices: newSegments(), under: kit.Column(), word: kit.NewTerm(kit.Strong.Line(word), article)}
	r.supplies = kit.NewRows(kit.Flow().Gap(3), func(int) (fyne.CanvasObject, func(supply)) { return r.newSupply(window) })
	r.scroll = kit.NewScroll(kit.Column(r.supplies.Box).Inset(3, 0, 0, 3)) // clear of the edge, which clips outlines
	r.under.Set(r.supplies.Box)
	r.box = kit.Column(kit.Row(kit.Fixed(callLabelWidth, r.word), kit.Grow(r.choices.Box)), r.under).Gap(2)
	return r
}

// named changes the row's word, and the article that it leads to.
func (r *callRow) named(word, article string) *callRow {
	r.word.Set(word, engine.Topic{Name: article})
	return r
}

func callLabel(word, article string) fyne.CanvasObject {
	return kit.Fixed(callLabelWidth, kit.NewTerm(kit.Strong.Line(word), article))
}

// reserve keeps room for so many lines of supplies, so that the next row never moves. Any more scroll.
func (r *callRow) reserve(lines int) {
	if lines != r.lines {
		r.lines = lines
		r.under.Set(kit.Fixed(float32(lines*supplyLine), r.scroll))
	}
}

// allow has the supplies take the room that they need, up to so many lines. Any more scroll.
func (r *callRow) allow(lines int) {
	if lines != r.lines {
		r.lines = lines
		r.under.Set(r.scroll.UpTo(float32(lines * supplyLine)))
	}
}

func (r *callRow) show(choices []bind.Chip, supplies []supply) {
	r.choices.Set(choices)
	r.supplies.Set(supplies)
}

func (r *callRow) newSupply(window *kit.Window) (fyne.CanvasObject, func(supply)) {
	label := kit.Small.Sized(12).Line("")
	face := kit.Stack(label).Inset(2, 7, 3, 7).Rounded(10)
	b := kit.Quiet.Around(face, nil).Rounded(10)
	return b, func(s supply) {
		ink, ground, edge := kit.Ink, kit.Paper, kit.Colour("")
		switch {
		case s.On:
			ink, ground = kit.OnAccent, kit.Accent
		case s.Refusal != nil:
			ink, ground = theme.ColorNameDisabled, ""
		case s.menu != nil:
			ink, ground = kit.Accent, ""
		case s.outlined:
			edge = kit.Border
		}
		label.SetText(s.Label)
		if r.spelt && s.fits != "" {
			label.SetText(s.Label + ": " + s.fits)
		}
		label.SetColour(ink)
		face.On(ground).Edged(edge)
		if s.menu != nil {
			s.Do = func() { openMenu(window, b, s.menu) }
		}
		s.ApplyTo(b)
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
