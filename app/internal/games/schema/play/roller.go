package play

import (
	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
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
