package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

// rollPanel has only the step in hand open. Whatever comes and goes lies below what may be clicked again.
func (p *pane) rollPanel() fyne.CanvasObject {
	v, roller := &p.guide.Panel, &p.guide.Roller
	finished := func() bool { return v.Phase == schema.PhaseFinished }
	notes := kit.Column(kit.Label.Line("Your notes"), p.text(kit.Small.In(kit.Ink).Wrapped(""), &v.Notes)).Pad(5,
		9).On(kit.Paper).Rounded(8)
	feints := kit.Column(rows(p, kit.Column().Gap(3), &v.Feints, (*pane).feint), kit.Divider()).Gap(8)
	odds := kit.Column(p.optional(kit.Small.In(kit.Caution).Wrapped(""), &v.Outnumbered), p.odds(&roller.Odds)).Gap(p.sizes.gap)
	scroll := kit.NewScroll(kit.Column(
		p.whenSet(&roller.Choosing, kit.Column(p.style(&roller.Style), p.pool(roller)).Gap(p.sizes.gap)),
		p.when(func() bool { return v.Notes != "" }, notes), p.suggestions(&v.Suggestions), p.button(kit.Plain, &v.OtherStakes),
		p.whenSet(&v.Entering, p.realDice(v)), p.diceTray(roller), p.luckBuys(&roller.Luck),
		rows(p, kit.Column().Gap(3), &v.Assistants, (*pane).assistantsDie), p.optional(kit.Small.Wrapped(""), &v.FaceDown),
		p.when(func() bool { return v.Outnumbered+roller.Odds.Answer != "" }, odds),
		p.whenSet(&v.Revealed, feints), p.preview(&v.Preview), p.when(finished, p.result(&v.Result)), p.chips(&v.Aftermath),
	).Gap(2+p.sizes.gap).Inset(0, 5, 0, 0))
	var shown schema.Phase
	p.watch(func() {
		// A player's answer may change the step while the guide is typing.
		if _, typing := p.Canvas().Focused().(kit.Field); v.Phase != shown && !typing {
			scroll.ToTop()
		}
		shown = v.Phase
	})
	prompt := p.when(func() bool { return !finished() }, p.prompt(&roller.Next))
	return p.panel(p.steps(&v.Steps), prompt, kit.Grow(scroll), p.mainButton(&roller.Next.Main))
}

func (p *pane) panel(parts ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Column(parts...).Gap(2+p.sizes.gap).Pad(6+p.sizes.inset, 10+p.sizes.inset).On(kit.Surface)
}

// steps shows how far the roll has come, and goes to any other step.
func (p *pane) steps(steps *[]control) fyne.CanvasObject {
	row := kit.Row()
	for i := range *steps {
		c := p.nth(steps, i)
		label := p.text(kit.Label.Sized(13).Line("").Centred(), &c.Label)
		face := kit.Column(label).Pad(4, 0).Rounded(13)
		button := p.acts(kit.Quiet.Around(face, nil).Rounded(13), c)
		if i > 0 {
			row.Add(kit.NewIcon(theme.NavigateNextIcon(), kit.Border))
		}
		row.Add(kit.Grow(button))
		p.watch(func() {
			ground, ink := kit.Colour(""), kit.Muted
			if c.On {
				ground, ink = kit.Accent, kit.OnAccent
			}
			button.SetSelected(false)
			face.On(ground)
			label.SetColour(ink)
		})
	}
	return row
}

func (p *pane) suggestions(v *schemaview.Suggestions) fyne.CanvasObject {
	heading := kit.Row(kit.Grow(kit.Label.Line("Ready stakes")), ofHeight(22, p.button(kit.Link, &v.All)))
	box := kit.Column(heading, rows(p, kit.Column().Gap(3), &v.Actions, (*pane).suggestion)).Pad(4, 6).Rounded(8)
	p.watch(func() {
		if v.Asked {
			box.On(kit.AccentWash).Edged(kit.Accent)
		} else {
			box.On(kit.Paper).Edged("")
		}
	})
	return p.beside(&v.All, box)
}

func (p *pane) suggestion(v *schemaview.Suggestion) fyne.CanvasObject {
	words := kit.Flow(p.text(kit.Strong.Sized(13).Line(""), &v.Read.Label), p.optional(kit.Small.Line(""), &v.Read.Detail)).Gap(6).Pad(2, 2)
	risks := kit.Row().Gap(3)
	for i := range schema.Risks() {
		c := p.nth(&v.Risks, i)
		face := kit.Column(p.text(kit.Label.In(kit.Accent).Line(""), &c.Label), p.text(kit.Small.Sized(11).Line(""), &c.Detail))
		risks.Add(kit.Grow(p.acts(kit.Plain.Around(face.Centre().Pad(1, 0), nil), c)))
	}
	return kit.Column(p.acts(kit.Quiet.Around(words, nil), &v.Read), risks)
}

func (p *pane) realDice(v *schemaview.Panel) fyne.CanvasObject {
	faces := kit.Row().Gap(4).Stretch()
	for i := range v.RealDice {
		c := p.nth(&v.RealDice, i)
		face := kit.Column(kit.Row(p.piece(17, c, plainDieLook), p.text(kit.Small.Line(""), &c.Detail)).Gap(5)).Centre().Pad(5, 0)
		faces.Add(kit.Grow(p.acts(kit.Plain.Around(face, nil), c)))
	}
	heading := kit.Row(kit.Grow(kit.Label.Line("Or real dice, after rerolls")), p.button(kit.Link, &v.SkipToSpend)).Stretch()
	return kit.Column(kit.Fixed(22, heading), faces).Gap(1)
}

func (p *pane) assistantsDie(v *schemaview.AssistantsDie) fyne.CanvasObject {
	die := p.piece(28, &v.Enter, func(c control) kit.PieceLook {
		if len(c.Marks) == 0 {
			return kit.PieceLook{Square: true, Edge: kit.Border, Ink: kit.Muted, Letter: "?"}
		}
		return spendingLook(c.Marks[0])
	})
	words := kit.Column(p.text(kit.Strong.Sized(13).Line(""), &v.Name), p.text(kit.Small.Line(""), &v.Enter.Detail))
	return kit.Row(die, kit.Grow(words), p.menu(&v.Enter)).Gap(8)
}

func (p *pane) feint(v *section) fyne.CanvasObject {
	name := p.text(kit.Strong.Line(""), &v.Title)
	return kit.Row(kit.Grow(name), p.button(kit.Chip, p.nth(&v.Controls, 0)), p.button(kit.Chip, p.nth(&v.Controls, 1))).Gap(4)
}
