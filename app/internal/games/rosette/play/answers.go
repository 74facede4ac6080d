package play

import (
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// answersCell is a target's part of an Attack: what it would do, and all the ways in which they can answer.
type answersCell struct {
	*tracker
	box                       *kit.Box
	numbers, verdict, with    *kit.Text
	point, less, more, others *kit.Button
	boostWith, block, afflict *answerButton
	drawbacks                 *answerButton
	totals                    [2]*answerButton
	// boosting is the second line. For a player on a phone, phone takes its place.
	boosting    *kit.Box
	phone       *kit.Button
	state, said *kit.Text
}

func newAnswersCell(t *tracker) *answersCell {
	c := &answersCell{
		tracker: t, numbers: kit.Body.Sized(13).Line(""), verdict: kit.Strong.Sized(13).Line(""),
		with:      kit.Small.Sized(12).Line("with").Centred(),
		boostWith: newAnswerButton(), block: newAnswerButton(), afflict: newAnswerButton(),
		totals: [2]*answerButton{newAnswerButton(), newAnswerButton()},
		less:   kit.SmallButton("", theme.ContentRemoveIcon(), nil).SkipTab(),
		more:   kit.SmallButton("", theme.ContentAddIcon(), nil).SkipTab(),
		others: kit.SmallButton("", theme.MoreHorizontalIcon(), nil).SkipTab(),
	}
	c.drawbacks = newAnswerButton()
	c.drawbacks.ink = kit.Caution
	// These have keys of their own. Tab goes only to those that open a menu.
	for _, b := range []*answerButton{c.totals[0], c.totals[1], c.afflict} {
		b.SkipTab()
	}
	c.point = kit.Quiet.Around(kit.Row(c.numbers, kit.Grow(c.verdict)).Gap(5).Pad(1, 2), nil).SkipTab().LeavesFocus()
	boostTo := kit.Stack(kit.Small.Sized(12).Line("Boost to")).Pad(0, 2)
	c.boosting = kit.Row(
		boostTo, c.totals[1].Button, c.totals[0].Button, c.with, kit.UpTo(130, c.boostWith.Button), c.drawbacks.Button, kit.Spacer(),
	).Gap(3)
	c.state, c.said = kit.Strong.Sized(12).Line(""), kit.Small.Sized(12).Line("")
	c.phone = kit.Quiet.Around(kit.Row(c.state, kit.Grow(c.said)).Gap(5).Pad(1, 2), nil).SkipTab()
	c.box = kit.Column(kit.Row(kit.Grow(c.point), c.less, c.more, c.block.Button, c.afflict.Button, c.others).Gap(2), c.boosting, c.phone)
	return c
}

func (c *answersCell) show(r rview.Result) {
	chip := c.controls.Chip
	c.numbers.SetText(r.Numbers)
	c.verdict.SetText(r.Verdict)
	switch {
	case r.Hit:
		c.verdict.SetColour(kit.Accent)
	case r.Wear:
		c.verdict.SetColour(kit.Caution)
	default:
		c.verdict.SetColour(kit.Muted)
	}
	chip(r.Point).ApplyTo(c.point)
	chip(r.Phone).ApplyTo(c.phone)
	kit.ShowIf(!r.Phone.Shown(), c.boosting)
	c.state.SetText(r.Phone.Label)
	c.state.SetColour(kit.Caution)
	if r.Phone.Tone == view.Good {
		c.state.SetColour(kit.Good)
	}
	c.said.SetText(r.Phone.Detail)
	c.ungreyed(r.Less).ApplyTo(c.less)
	chip(r.More).ApplyTo(c.more)
	kit.ShowIf(r.Marked, c.less, c.more)
	for i, total := range r.Totals {
		c.totals[i].show(chip(total))
	}
	// A word between them keeps the button from looking like a third total, where there is room for one.
	kit.ShowIf(c.roomy(), c.with)
	c.boostWith.show(chip(spelt(c.fitted(r.BoostWith))))
	c.block.show(chip(spelt(r.Block)))
	c.afflict.show(chip(r.Afflict))
	c.drawbacks.show(chip(spelt(r.Drawbacks)))
	chip(r.Others).ApplyTo(c.others)
}

// fitted gives the button for what boosts a label that suits the room it has.
func (c *answersCell) fitted(boostWith rview.Control) rview.Control {
	room := float32(78)
	if c.narrow() {
		room = 52
	}
	switch {
	case boostWith.On && widthOf(kit.Strong.Sized(12), boostWith.Label) > room:
		boostWith.Label = "named"
	case !boostWith.On && c.narrow():
		boostWith.Label = "with…"
	case !boostWith.On && !c.roomy():
		boostWith.Label = "with " + boostWith.Label
	}
	return boostWith
}

// spelt has each item of a control's menu say when it fits, if a line can hold that.
func spelt(control rview.Control) rview.Control {
	const menuWidth = 620
	control.Menu = engine.Map(control.Menu, func(item rview.Control) rview.Control {
		if worded := engine.Join(": ", item.Label, item.Detail); item.Detail != "" && widthOf(kit.Body, worded) <= menuWidth {
			item.Label = worded
		}
		return item
	})
	return control
}
