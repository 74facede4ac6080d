package play

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine/schema"
)

// prompt says what comes next. Its height is set, so that nothing under it moves.
func (s *screen) prompt(v *schemaview.Prompt) *kit.Box {
	title := s.Text(kit.Heading.Sized(18).Line(""), &v.Title)
	box := kit.Column(title, kit.Fixed(34, s.Text(kit.Small.In(kit.Ink).Wrapped("").Clipped(), &v.Advice))).Pad(5, 9).Rounded(8)
	s.Watch(func() {
		ink, edge := kit.Accent, kit.Colour("")
		if v.Tone == view.Warning {
			ink, edge = kit.Caution, kit.Caution
		}
		title.SetColour(ink)
		box.On(kit.Wash(ink)).Edged(edge)
	})
	return box
}

func (s *screen) mainButton(c *control) fyne.CanvasObject {
	loud, quiet := s.Button(kit.Primary, s.InTone(view.Loud, c)), s.Button(kit.Plain, s.InTone(view.Quiet, c))
	return kit.Fixed(s.sizes.mainButton, kit.Stack(loud.Within(260), quiet.Within(260)))
}

func (s *screen) style(v *section) fyne.CanvasObject {
	row := kit.Row().Gap(5)
	for i := range v.Controls {
		c := bind.Nth(s, &v.Controls, i)
		face := kit.Column(kit.Row(piece(s, 16, c, plainDieLook), s.Text(kit.Strong.Line(""), &c.Label)).Gap(7),
			s.Text(kit.Small.Sized(11.5).Line(""), &c.Detail)).Centre().Pad(3, 0)
		row.Add(kit.Grow(s.Acts(kit.Plain.Around(face, nil), c)))
	}
	return kit.Column(row, s.Paragraph(kit.Small, &v.Lines)).Gap(1)
}

func (s *screen) pool(v *schemaview.Roller) fyne.CanvasObject {
	count := s.Text(kit.Title.Line(""), &v.Count)
	s.Watch(func() { count.SetColour(toneInks[v.CountTone]) })
	return kit.Column(kit.Row(kit.Grow(count), s.Text(kit.Small.Line(""), &v.Extra.Label), s.Stepper(&v.Extra)).Gap(5),
		kit.Row(kit.Grow(s.Text(kit.Small.Wrapped(""), &v.Working)), ofHeight(22, s.MenuButton(&v.More))).Start(),
		kit.Flow(s.Button(kit.Link, &v.Familiar)))
}

// diceTray shows the dice. Those that the style keeps are dark until the reroll; after it, each fades as it is spent.
func (s *screen) diceTray(v *schemaview.Roller) fyne.CanvasObject {
	dice := s.pieces(s.sizes.die, &v.Dice.Controls, func(die control) kit.PieceLook {
		if v.Rerolling {
			return plainDieLook(die)
		}
		return spendingLook(die.Marks[0])
	})
	tray := kit.Column(dice, s.Optional(kit.Small.Wrapped(""), &v.Dice.Detail), s.Paragraph(kit.Small.In(kit.Caution), &v.Dice.Lines))
	return s.When(dice.Visible, tray.Gap(3))
}

func (s *screen) luckBuys(v *schemaview.LuckBuys) fyne.CanvasObject {
	row := kit.Row(s.Text(kit.Label.In(kit.Caution).Line("").Within(110), &v.Title), s.Button(kit.Link, &v.Switch),
		s.Button(kit.Link, &v.Skip), kit.Spacer(), s.Button(kit.Link, &v.Reroll).Within(200))
	return s.When(func() bool { return v.Title != "" }, ofHeight(24, row.Gap(2).Stretch()))
}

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
