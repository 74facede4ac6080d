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

// supplyRoom is how a row sets out its supplies.
type supplyRoom struct {
	// lines, unless 0, is the most that they may take at this width. Any more go under More.
	lines int
	width float32
	// reserved is how many lines are kept, whether they are needed or not, so that the next row never moves.
	reserved int
	// spelt has each Trait say when it fits, and outlined sets them off from a coloured ground.
	spelt, outlined bool
}

// callRow is one clause of what a player says aloud: a word, the few ways to go on, and under them what could supply it.
// Drawbacks have a line of their own, under the supplies.
func (s *screen) callRow(v *section, room *supplyRoom) *kit.Box {
	offered := &bind.Nth(s, &v.Parts, 0).Controls
	supplies := bind.Derived(s, func() []control { return room.folded(*offered) })
	list := kit.Column(
		bind.Rows(s, kit.Flow().Gap(supplyGap), supplies, func(c *control) *kit.Button { return s.supply(c, room) }),
		bind.Rows(s, kit.Flow().Gap(supplyGap), &bind.Nth(s, &v.Parts, 1).Controls, s.drawback),
	).Gap(supplyGap).Inset(2, 0, 0, 0)
	under := kit.Column(list)
	bind.OnChange(s, func() int { return room.reserved }, func(n int) { under.Set(kit.Fixed(float32(n*supplyLine), kit.Column(list))) })
	return kit.Column(kit.Row(kit.Fixed(callLabelWidth, s.title(kit.Strong, v)), kit.Grow(s.segments(&v.Controls))), under).Gap(2)
}

func callLabel(word, article string) fyne.CanvasObject {
	return kit.Fixed(callLabelWidth, kit.NewTerm(kit.Strong.Line(word), article))
}

// folded moves the last supplies into the More menu, until the rest fit.
func (r supplyRoom) folded(supplies []control) []control {
	if r.lines == 0 || r.holds(supplies) {
		return supplies
	}
	more := rview.More(control{Name: "More…"})
	if last := len(supplies) - 1; supplies[last].Menu != nil {
		supplies, more = supplies[:last], supplies[last]
	}
	for len(supplies) > 0 && !r.holds(engine.With(supplies, more)) {
		item := supplies[len(supplies)-1]
		item.Label = r.wording(item)
		more.Menu = engine.With([]control{item}, more.Menu...)
		more = rview.More(more)
		supplies = supplies[:len(supplies)-1]
	}
	return engine.With(supplies, more)
}

func (r supplyRoom) holds(supplies []control) bool {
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

func (r supplyRoom) wording(supply control) string {
	if r.spelt && supply.Detail != "" {
		return supply.Label + ": " + supply.Detail
	} else if supply.Tone == view.Warning {
		return supply.Label + " (once a session)"
	}
	return supply.Label
}

func (s *screen) supply(c *control, room *supplyRoom) *kit.Button {
	label := supplyType.Line("")
	face := kit.Stack(label).Inset(2, supplyPadding, 3, supplyPadding).Rounded(10)
	s.Watch(func() {
		ink, ground, edge := kit.Ink, kit.Paper, kit.Colour("")
		switch {
		case c.On:
			ink, ground = kit.OnAccent, kit.Accent
		case c.Refusal != nil:
			ink, ground = theme.ColorNameDisabled, ""
		case c.Menu != nil:
			ink, ground = kit.Accent, ""
		case room.outlined:
			edge = kit.Border
		}
		label.Set(room.wording(*c), ink)
		face.On(ground).Edged(edge)
	})
	return s.Acts(kit.Quiet.Around(face, nil).Rounded(10), c)
}

// drawback is a small mark to tick. Its tip says when it applies.
func (s *screen) drawback(c *control) *kit.Button {
	mark := kit.NewIcon(theme.CheckButtonIcon(), kit.Caution)
	s.Watch(func() { mark.Set(bind.TickIcon(c.On), kit.Caution) })
	face := kit.Row(mark, s.Text(supplyType.In(kit.Caution).Line(""), &c.Label)).Gap(3).Pad(0, 3)
	return s.Acts(kit.Quiet.Around(face, nil), c, bind.Unlit)
}

// segments is a row of equal buttons, of which the chosen ones stand out.
func (s *screen) segments(controls *[]control) *kit.Box {
	return bind.Rows(s, kit.Row().Gap(4), s.present(controls), func(c *control) fyne.CanvasObject {
		return kit.Grow(s.Acts(kit.Plain.Around(kit.Stack(s.label(kit.Strong.Sized(13.5), kit.Accent, c)).Pad(5, 2), nil), c))
	})
}
