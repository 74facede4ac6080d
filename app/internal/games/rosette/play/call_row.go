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
	supplyLine               = 24
	supplyPadding, supplyGap = 7, 3
)

var supplyType = kit.Small.Sized(12)

// callRow is one clause of what a player says aloud: a word, the few ways to go on, and under them what could supply it.
type callRow struct {
	box         *kit.Box
	word        *kit.Term
	choices     *kit.Rows[bind.Chip]
	supplies    *kit.Rows[supply]
	list, under *kit.Box
	// lines, unless 0, is the most that the supplies may take, at this width.
	lines int
	width float32
	// spelt has each Trait say when it fits.
	spelt bool
}

// supply is something that a party could name.
type supply struct {
	bind.Chip
	// fits says when a Trait or Resource may be named, and scarce marks one that works once a session.
	fits   string
	scarce bool
	// outlined sets it off from a coloured ground.
	outlined bool
	// menu, if there is one, opens on a click.
	menu []bind.Chip
}

func newCallRow(window *kit.Window, word, article string) *callRow {
	r := &callRow{choices: newSegments(), under: kit.Column(), word: kit.NewTerm(kit.Strong.Line(word), article)}
	r.supplies = kit.NewRows(kit.Flow().Gap(supplyGap), func(int) (fyne.CanvasObject, func(supply)) { return r.newSupply(window) })
	r.list = kit.Column(r.supplies.Box).Inset(2, 0, 0, 0)
	r.under.Set(r.list)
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

// limit holds the supplies to so many lines of a width. Any more go under More.
func (r *callRow) limit(lines int, width float32) { r.lines, r.width = lines, width }

// reserve is limit that keeps the room whether it is needed or not, so that the next row never moves.
func (r *callRow) reserve(lines int, width float32) {
	if lines != r.lines {
		r.under.Set(kit.Fixed(float32(lines*supplyLine), kit.Column(r.list)))
	}
	r.limit(lines, width)
}

func (r *callRow) show(choices []bind.Chip, supplies []supply) {
	r.choices.Set(choices)
	if r.lines > 0 && !r.holds(supplies) {
		supplies = r.folded(supplies)
	}
	r.supplies.Set(supplies)
}

// folded moves the last supplies into the More menu, until the rest fit.
func (r *callRow) folded(supplies []supply) []supply {
	more := supply{Chip: bind.Chip{Label: "More…", Tip: "Those that there is no room for"}}
	if last := len(supplies) - 1; supplies[last].menu != nil {
		supplies, more = supplies[:last], supplies[last]
	}
	for len(supplies) > 0 && !r.holds(engine.With(supplies, more)) {
		last := len(supplies) - 1
		item := supplies[last].Chip
		item.Label = r.wording(supplies[last])
		more.menu, more.On = engine.With([]bind.Chip{item}, more.menu...), more.On || item.On
		supplies = supplies[:last]
	}
	return engine.With(supplies, more)
}

func (r *callRow) holds(supplies []supply) bool {
	lines, used := 1, float32(0)
	for _, s := range supplies {
		width := widthOf(supplyType, r.wording(s)) + 2*supplyPadding
		if used > 0 && used+width > r.width {
			lines, used = lines+1, 0
		}
		used += width + supplyGap
	}
	return lines <= r.lines
}

func (r *callRow) wording(s supply) string {
	if r.spelt && s.fits != "" {
		return s.Label + ": " + s.fits
	} else if s.scarce {
		return s.Label + " (once a session)"
	}
	return s.Label
}

func (r *callRow) newSupply(window *kit.Window) (fyne.CanvasObject, func(supply)) {
	label := supplyType.Line("")
	face := kit.Stack(label).Inset(2, supplyPadding, 3, supplyPadding).Rounded(10)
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
		label.SetText(r.wording(s))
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
