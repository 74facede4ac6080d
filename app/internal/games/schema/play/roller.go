package play

import (
	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

// prompt says what comes next. Its height is set, so that nothing under it moves.
func (p *pane) prompt(v *schemaview.Prompt) *kit.Box {
	title := p.text(kit.Heading.Sized(18).Line(""), &v.Title)
	box := kit.Column(title, kit.Fixed(34, p.text(kit.Small.In(kit.Ink).Wrapped("").Clipped(), &v.Advice))).Pad(5, 9).Rounded(8)
	p.watch(func() {
		ink, edge := kit.Accent, kit.Colour("")
		if v.Tone == view.Warning {
			ink, edge = kit.Caution, kit.Caution
		}
		title.SetColour(ink)
		box.On(kit.Wash(ink)).Edged(edge)
	})
	return box
}

func (p *pane) mainButton(c *control) fyne.CanvasObject {
	inTone := func(weight kit.Weight, tone view.Tone) *kit.Button {
		return p.button(weight, derived(p, func() control { return c.If(c.Tone == tone) })).Within(260)
	}
	return kit.Fixed(p.sizes.mainButton, kit.Stack(inTone(kit.Primary, view.Loud), inTone(kit.Plain, view.Quiet)))
}

// nth is one of a list of controls whose length never changes.
func (p *pane) nth(controls *[]control, i int) *control {
	return derived(p, func() control { return (*controls)[i] })
}

func (p *pane) style(v *section) fyne.CanvasObject {
	row := kit.Row().Gap(5)
	for i := range v.Controls {
		c := p.nth(&v.Controls, i)
		face := kit.Column(kit.Row(p.piece(16, c, plainDieLook), p.text(kit.Strong.Line(""), &c.Label)).Gap(7),
			p.text(kit.Small.Sized(11.5).Line(""), &c.Detail)).Centre().Pad(3, 0)
		row.Add(kit.Grow(p.acts(kit.Plain.Around(face, nil), c)))
	}
	return kit.Column(row, p.lines(kit.Small.Wrapped(""), v)).Gap(1)
}

func (p *pane) pool(v *schemaview.Roller) fyne.CanvasObject {
	count := p.text(kit.Title.Line(""), &v.Count)
	p.watch(func() { count.SetColour(toneInks[v.CountTone]) })
	return kit.Column(kit.Row(kit.Grow(count), p.text(kit.Small.Line(""), &v.Extra.Label), p.stepper(&v.Extra)).Gap(5),
		kit.Row(kit.Grow(p.text(kit.Small.Wrapped(""), &v.Working)), ofHeight(22, p.menu(&v.More))).Start(),
		kit.Flow(p.button(kit.Link, &v.Familiar)))
}

// diceTray shows the dice. Those that the style keeps are dark until the reroll; after it, each fades as it is spent.
func (p *pane) diceTray(v *schemaview.Roller) fyne.CanvasObject {
	dice := p.pieces(p.sizes.die, &v.Dice.Controls, func(die control) kit.PieceLook {
		if v.Rerolling {
			return plainDieLook(die)
		}
		return spendingLook(die.Marks[0])
	})
	tray := kit.Column(dice, p.optional(kit.Small.Wrapped(""), &v.Dice.Detail), p.lines(kit.Small.In(kit.Caution).Wrapped(""), &v.Dice))
	return p.when(dice.Visible, tray.Gap(3))
}

func (p *pane) luckBuys(v *schemaview.LuckBuys) fyne.CanvasObject {
	row := kit.Row(p.text(kit.Label.In(kit.Caution).Line("").Within(110), &v.Title), p.button(kit.Link, &v.Switch),
		p.button(kit.Link, &v.Skip),
		kit.Spacer(), p.button(kit.Link, &v.Reroll).Within(200))
	return p.when(func() bool { return v.Title != "" }, ofHeight(24, row.Gap(2).Stretch()))
}
