package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

// rollPanel has only the step in hand open. Whatever comes and goes lies below what may be clicked again.
func (s *screen) rollPanel() fyne.CanvasObject {
	v, roller := &s.guide.Panel, &s.guide.Roller
	finished := func() bool { return v.Phase == schema.PhaseFinished }
	notes := kit.Column(kit.Label.Line("Your notes"), s.Text(kit.Small.In(kit.Ink).Wrapped(""), &v.Notes))
	feints := kit.Column(bind.Rows(s, kit.Column().Gap(3), &v.Feints, s.feint), kit.Divider()).Gap(8)
	odds := kit.Column(s.Optional(kit.Small.In(kit.Caution).Wrapped(""), &v.Outnumbered), s.odds(&roller.Odds)).Gap(s.sizes.gap)
	scroll := kit.NewScroll(kit.Column(
		s.WhenSet(&roller.Choosing, kit.Column(s.style(&roller.Style), s.pool(roller)).Gap(s.sizes.gap)),
		s.When(func() bool { return v.Notes != "" }, notes.Pad(5, 9).On(kit.Paper).Rounded(8)),
		s.suggestions(&v.Suggestions), s.Button(kit.Plain, &v.OtherStakes),
		s.WhenSet(&v.Entering, s.realDice(v)), s.diceTray(roller), s.luckBuys(&roller.Luck),
		bind.Rows(s, kit.Column().Gap(3), &v.Assistants, s.assistantsDie), s.Optional(kit.Small.Wrapped(""), &v.FaceDown),
		s.When(func() bool { return v.Outnumbered+roller.Odds.Answer != "" }, odds),
		s.WhenSet(&v.Revealed, feints), s.preview(&v.Preview), s.When(finished, s.result(&v.Result)), s.chips(&v.Aftermath),
	).Gap(2+s.sizes.gap).Inset(0, 5, 0, 0))
	var shown schema.Phase
	s.Watch(func() {
		// A player's answer may change the step while the guide is typing.
		if _, typing := s.Canvas().Focused().(kit.Field); v.Phase != shown && !typing {
			scroll.ToTop()
		}
		shown = v.Phase
	})
	prompt := s.When(func() bool { return !finished() }, s.prompt(&roller.Next))
	return s.panel(s.steps(&v.Steps), prompt, kit.Grow(scroll), s.mainButton(&roller.Next.Main))
}

func (s *screen) panel(parts ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Column(parts...).Gap(2+s.sizes.gap).Pad(6+s.sizes.inset, 10+s.sizes.inset).On(kit.Surface)
}

// steps shows how far the roll has come, and goes to any other step.
func (s *screen) steps(steps *[]control) fyne.CanvasObject {
	row := kit.Row()
	for i := range *steps {
		c := bind.Nth(s, steps, i)
		label := s.Text(kit.Label.Sized(13).Line("").Centred(), &c.Label)
		face := kit.Column(label).Pad(4, 0).Rounded(13)
		if i > 0 {
			row.Add(kit.NewIcon(theme.NavigateNextIcon(), kit.Border))
		}
		row.Add(kit.Grow(s.Acts(kit.Quiet.Around(face, nil).Rounded(13), c, bind.Unlit)))
		s.Watch(func() {
			ground, ink := kit.Colour(""), kit.Muted
			if c.On {
				ground, ink = kit.Accent, kit.OnAccent
			}
			face.On(ground)
			label.SetColour(ink)
		})
	}
	return row
}

func (s *screen) suggestions(v *schemaview.Suggestions) fyne.CanvasObject {
	heading := kit.Row(kit.Grow(kit.Label.Line("Ready stakes")), ofHeight(22, s.Button(kit.Link, &v.All)))
	box := kit.Column(heading, bind.Rows(s, kit.Column().Gap(3), &v.Actions, s.suggestion)).Pad(4, 6).Rounded(8)
	s.Watch(func() {
		if v.Asked {
			box.On(kit.AccentWash).Edged(kit.Accent)
		} else {
			box.On(kit.Paper).Edged("")
		}
	})
	return s.Beside(&v.All, box)
}

func (s *screen) suggestion(v *schemaview.Suggestion) fyne.CanvasObject {
	words := kit.Flow(s.Text(kit.Strong.Sized(13).Line(""), &v.Read.Label), s.Optional(kit.Small.Line(""), &v.Read.Detail)).Gap(6).Pad(2, 2)
	risks := kit.Row().Gap(3)
	for i := range schema.Risks() {
		c := bind.Nth(s, &v.Risks, i)
		face := kit.Column(s.Text(kit.Label.In(kit.Accent).Line(""), &c.Label), s.Text(kit.Small.Sized(11).Line(""), &c.Detail))
		risks.Add(kit.Grow(s.Acts(kit.Plain.Around(face.Centre().Pad(1, 0), nil), c)))
	}
	return kit.Column(s.Acts(kit.Quiet.Around(words, nil), &v.Read), risks)
}

func (s *screen) realDice(v *schemaview.Panel) fyne.CanvasObject {
	faces := kit.Row().Gap(4).Stretch()
	for i := range v.RealDice {
		c := bind.Nth(s, &v.RealDice, i)
		face := kit.Column(kit.Row(piece(s, 17, c, plainDieLook), s.Text(kit.Small.Line(""), &c.Detail)).Gap(5)).Centre().Pad(5, 0)
		faces.Add(kit.Grow(s.Acts(kit.Plain.Around(face, nil), c)))
	}
	heading := kit.Row(kit.Grow(kit.Label.Line("Or real dice, after rerolls")), s.Button(kit.Link, &v.SkipToSpend)).Stretch()
	return kit.Column(kit.Fixed(22, heading), faces).Gap(1)
}

func (s *screen) assistantsDie(v *schemaview.AssistantsDie) fyne.CanvasObject {
	die := piece(s, 28, &v.Enter, func(c control) kit.PieceLook {
		if len(c.Marks) == 0 {
			return kit.PieceLook{Square: true, Edge: kit.Border, Ink: kit.Muted, Letter: "?"}
		}
		return spendingLook(c.Marks[0])
	})
	words := kit.Column(s.Text(kit.Strong.Sized(13).Line(""), &v.Name), s.Text(kit.Small.Line(""), &v.Enter.Detail))
	return kit.Row(die, kit.Grow(words), s.MenuButton(&v.Enter)).Gap(8)
}

func (s *screen) feint(v *section) fyne.CanvasObject {
	name := s.Text(kit.Strong.Line(""), &v.Title)
	return kit.Row(kit.Grow(name), s.Button(kit.Chip, bind.Nth(s, &v.Controls, 0)), s.Button(kit.Chip, bind.Nth(s, &v.Controls, 1))).Gap(4)
}
