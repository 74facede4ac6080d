package play

import (
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// answers is a target's part of an Attack: what it would do, and all the ways in which they can answer.
// The row supplies less and more, which show under the pointer.
func (s *screen) answers(r *rview.Result, less, more *kit.Button) *kit.Box {
	verdict := s.Text(kit.Strong.Sized(13).Line(""), &r.Verdict)
	state := s.Text(kit.Strong.Sized(12).In(kit.Caution).Line(""), &r.Phone.Label)
	s.Tint(state, kit.Good, func() bool { return r.Phone.Tone == view.Good })
	s.Acts(less, &r.Less, bind.Ungreyed)
	s.Acts(more, &r.More)
	s.Watch(func() {
		switch {
		case r.Hit:
			verdict.SetColour(kit.Accent)
		case r.Wear:
			verdict.SetColour(kit.Caution)
		default:
			verdict.SetColour(kit.Muted)
		}
		kit.ShowIf(r.Marked, less, more)
		r.BoostWith, r.Block, r.Drawbacks = spelt(s.fitted(r.BoostWith)), spelt(r.Block), spelt(r.Drawbacks)
	})
	outcome := kit.Row(s.Text(kit.Body.Sized(13).Line(""), &r.Numbers), kit.Grow(verdict)).Gap(5).Pad(1, 2)
	// The totals and the Affliction have keys of their own. Tab goes only to what opens a menu.
	first := kit.Row(kit.Grow(s.Acts(kit.Quiet.Around(outcome, nil).SkipTab().LeavesFocus(), &r.Point)), less, more,
		s.answer(&r.Block, kit.Ink), s.answer(&r.Afflict, kit.Ink).SkipTab(), s.IconButton(theme.MoreHorizontalIcon(), &r.Others).SkipTab())
	boosting := kit.Row(
		kit.Stack(kit.Small.Sized(12).Line("Boost to")).Pad(0, 2),
		s.answer(&r.Totals[1], kit.Ink).SkipTab(), s.answer(&r.Totals[0], kit.Ink).SkipTab(),
		// A word between them keeps the button from looking like a third total, where there is room for one.
		s.When(s.roomy, kit.Small.Sized(12).Line("with").Centred()),
		kit.UpTo(130, s.answer(&r.BoostWith, kit.Ink)), s.answer(&r.Drawbacks, kit.Caution), kit.Spacer(),
	).Gap(3)
	phone := kit.Row(state, kit.Grow(s.Text(kit.Small.Sized(12).Line(""), &r.Phone.Detail))).Gap(5).Pad(1, 2)
	return kit.Column(first.Gap(2), s.When(func() bool { return !r.Phone.Shown() }, boosting),
		s.Acts(kit.Quiet.Around(phone, nil).SkipTab(), &r.Phone))
}

// answer is a chip small enough for two lines of them to fit a row.
func (s *screen) answer(c *control, ink kit.Colour) *kit.Button {
	const height = 20
	face := kit.Column(kit.Fixed(height, s.label(kit.Strong.Sized(12).In(ink), kit.OnAccent, c))).Pad(0, 6)
	return s.Acts(kit.Chip.Around(face, nil).Rounded(height/2), c)
}

// fitted gives the button for what boosts a label that suits the room it has.
func (s *screen) fitted(boostWith control) control {
	room := float32(78)
	if s.narrow() {
		room = 52
	}
	switch {
	case boostWith.On && widthOf(kit.Strong.Sized(12), boostWith.Label) > room:
		boostWith.Label = "named"
	case !boostWith.On && s.narrow():
		boostWith.Label = "with…"
	case !boostWith.On && !s.roomy():
		boostWith.Label = "with " + boostWith.Label
	}
	return boostWith
}

// spelt has each item of a control's menu say when it fits, if a line can hold that.
func spelt(c control) control {
	const menuWidth = 620
	c.Menu = engine.Map(c.Menu, func(item control) control {
		if worded := engine.Join(": ", item.Label, item.Detail); item.Detail != "" && widthOf(kit.Body, worded) <= menuWidth {
			item.Label = worded
		}
		return item
	})
	return c
}
