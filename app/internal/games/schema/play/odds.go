package play

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

// odds says the chance of what the board asks for, in each style. On request it charts that for each amount of luck, and tries other goals.
func (s *screen) odds(v *schemaview.Odds) fyne.CanvasObject {
	viewer := &s.tab.viewer
	try := func(dangers, augments int) {
		viewer.TriedFor, viewer.Tried = v.Asked, schema.Goal{Dice: v.Goal.Dice, Cancel: dangers, Augments: augments}
		s.OnView()
	}
	cancel := kit.NewStepper("dangers to cancel", func(to int) { try(to, v.Goal.Augments) })
	buy := kit.NewStepper("augments to buy", func(to int) { try(v.Goal.Cancel, to) })
	toggle := kit.Link.Button("", func() {
		viewer.OddsCharted = !viewer.OddsCharted
		s.OnView()
	}).Called("Chart the odds")
	key := func(label string, fill, edge kit.Colour) fyne.CanvasObject {
		return kit.Row(kit.NewPiece(11, kit.PieceLook{Square: true, Fill: fill, Edge: edge}), kit.Small.Line(label)).Gap(3)
	}
	chart := kit.Column(kit.Row(kit.Small.Line("Dangers"), cancel.Box, kit.Spacer(), kit.Small.Line("Augments"), buy.Box).Gap(4),
		bind.Rows(s, kit.Row().Gap(s.sizes.gap), &v.Columns, s.oddsColumn),
		kit.Row(kit.Grow(s.Text(kit.Small.Wrapped(""), &v.Axis)), key("cautious", kit.CautionWash, kit.Caution),
			s.When(func() bool { return v.Team == 0 }, key("bold", kit.Accent, kit.Accent))).Gap(6)).Gap(2)
	s.Watch(func() {
		if viewer.TriedFor != v.Asked {
			viewer.TriedFor, viewer.Tried = schema.Goal{}, schema.Goal{}
		}
		label := "Chart"
		if viewer.OddsCharted {
			label = "Less"
		}
		toggle.SetLabel(label)
		cancel.SetValue(v.Goal.Cancel, 0, v.Goal.Dice)
		buy.SetValue(v.Goal.Augments, 0, cmp.Or(v.Team, v.Goal.Dice))
	})
	answer := kit.Row(kit.Grow(s.Text(kit.Strong.Sized(13).Line(""), &v.Answer)), ofHeight(22, toggle))
	box := kit.Column(s.Text(kit.Small.Wrapped(""), &v.Question), answer, s.WhenSet(&viewer.OddsCharted, chart))
	return s.When(func() bool { return v.Answer != "" }, box.Inset(5, 4, 4, 8).On(kit.Paper).Rounded(8))
}

func (s *screen) oddsColumn(v *schemaview.Chances) fyne.CanvasObject {
	bars := kit.Row().Gap(1).Stretch()
	// One bar is hollow, so that colour is not all that tells them apart.
	for i, fill := range []*kit.Box{kit.Stack().On(kit.CautionWash).Edged(kit.Caution).Rounded(2), kit.Stack().On(kit.Accent).Rounded(2)} {
		bar, spacer, number := kit.Column(), kit.Spacer(), kit.Type{Size: 10.5, Colour: kit.Ink}.Line("").Centred()
		bars.Add(kit.Grow(bar))
		s.Watch(func() {
			kit.ShowIf(i < len(v.Shares), bar)
			if i < len(v.Shares) {
				number.SetText(v.Percents[i])
				bar.Set(spacer, number, kit.Fixed(max(float32(math.Round(v.Shares[i]*float64(s.sizes.bar))), 1), fill))
			}
		})
	}
	label := s.Text(kit.Type{Size: 11, Colour: kit.Muted}.Line("").Centred(), &v.Label)
	column := kit.Quiet.Around(kit.Column(kit.Fixed(s.sizes.bar+15, bars), kit.Divider(), label), nil).SkipTab()
	s.Watch(func() { column.Tip(v.Tip).Called("Odds with " + v.Label) })
	return kit.UpTo(s.sizes.panel/4, column)
}
