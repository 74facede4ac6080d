package play

import (
	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

// soloPanel is the side of My sheet that acts: the Attack being made or met, or else what has just ended.
func (s *screen) soloPanel(v *rview.Player) *kit.Box {
	modes := bind.Rows(s, kit.Grid(2).Gap(6), &v.Modes.Controls, func(c *control) *kit.Button {
		label := s.Text(kit.Heading.In(kit.Accent).Line("").Centred(), &c.Label)
		return s.Acts(kit.Plain.Around(kit.Stack(label).Pad(10, 4), nil), c, bind.Ungreyed)
	})
	// The foot is left bare, so that no ending comes under the pointer when an Attack is marked or cleared.
	const footHeight = 126
	hint := kit.Small.Wrapped("“I attack” and “I defend” give you the words to say, and spend what you name.")
	endings := kit.Column(s.Text(kit.Label.Line(""), &v.Endings.Title), s.lines(kit.Small.In(kit.Caution), &v.Endings.Lines),
		bind.Rows(s, kit.Column().Gap(5), &v.Endings.Controls, s.ending), s.refreshing(&v.Refreshing)).Gap(5).Pad(6, 12)
	idle := kit.Column(kit.Grow(kit.NewScroll(endings)), kit.Divider(), kit.Fixed(footHeight, kit.Column(hint).Pad(8, 12)))
	body := kit.Stack(bind.Maybe(s, &v.Solo, s.solo), s.When(func() bool { return v.Solo == nil }, idle))
	return kit.Column(kit.Stack(modes).Pad(8, 12), kit.Grow(body)).On(kit.Surface)
}

func (s *screen) solo(v *rview.Solo) *kit.Box {
	free, boosts := &supplyRoom{}, bind.Derived(s, func() supplyRoom { return supplyRoom{lines: 4, reserved: 5, width: s.listWidth()} })
	rows := kit.Column().Gap(8).Pad(2, 12)
	for i, room := range []*supplyRoom{free, free, boosts, free} {
		rows.Add(s.callRow(&v.Rows[i], room))
	}
	named := bind.Derived(s, func() []section { return view.Filled(v.Affliction) })
	affliction, _ := s.afflictionFields(named, "Named. Now press “It hit me”.", func() {})
	rows.Add(affliction)
	// A result says how the Attack went, over what that would mark on the sheet.
	result := func(i int, weight kit.Weight, ink kit.Colour) *kit.Button {
		c := bind.Nth(s, &v.Result.Controls, i)
		face := kit.Column(kit.Spacer(), s.Text(kit.Strong.In(ink).Line("").Centred(), &c.Label),
			s.Optional(kit.Small.Sized(12).In(ink).Line("").Centred(), &c.Detail), kit.Spacer())
		return s.Acts(weight.Around(kit.Column(kit.Fixed(40, face)), nil), c)
	}
	return kit.Column(kit.Grow(kit.NewScroll(rows)), kit.Divider(), kit.Column(
		kit.Row(kit.Grow(s.Text(kit.Label.Line(""), &v.Result.Title)), s.clearButton(&v.Clear)),
		kit.Row(kit.Grow(s.Paragraph(kit.Heading.Sized(17).In(kit.Accent), &v.Result.Lines)), kit.Column(kit.Fixed(46, kit.Stack()))),
		kit.Grid(2, result(0, kit.Primary, kit.OnAccent), result(1, kit.Plain, kit.Ink)).Gap(6),
	).Gap(4).Inset(6, 12, 7, 12))
}

// ending is a click for something that gives a player something back.
func (s *screen) ending(c *control) *kit.Button {
	title := s.Tint(s.Text(kit.Strong.Line(""), &c.Label), kit.Muted, func() bool { return c.Refusal != nil })
	return s.Acts(kit.Plain.Around(kit.Column(title, s.Optional(kit.Small.Wrapped(""), &c.Detail)).Pad(5, 12), nil), c)
}

func (s *screen) refreshing(v *section) fyne.CanvasObject {
	partners, foil, skills, lead := bind.Nth(s, &v.Parts, 0), bind.Nth(s, &v.Parts, 1), bind.Nth(s, &v.Parts, 2), bind.Nth(s, &v.Parts, 3)
	return s.When(func() bool { return !v.Empty() }, kit.Column(
		s.title(kit.Label, v), s.lines(kit.Small, &v.Lines), s.chips(&partners.Controls),
		s.Button(kit.Plain, bind.Nth(s, &foil.Controls, 0)),
		s.chips(&skills.Controls), s.lines(kit.Body.Sized(13), &lead.Lines), s.segments(&lead.Controls),
	).Gap(5).Inset(8, 0, 0, 0))
}
