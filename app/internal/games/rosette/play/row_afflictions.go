package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// tokenPadding is how much wider an Extra's token is than an Affliction's chip.
const tokenPadding = 4

// pills draws Afflictions, or the tokens of Extras. A quiet one is crossed out.
func (s *screen) pills(controls *[]control, above, beside float32) *kit.Box {
	return bind.Rows(s, kit.Flow().Gap(2), controls, func(c *control) *kit.Button {
		label := s.Text(kit.Label.Sized(11.5).Line(""), &c.Label)
		strike := kit.Column(kit.Spacer(), kit.Fixed(1, kit.Stack().On(kit.Muted)), kit.Spacer())
		face := kit.Stack(label, s.When(func() bool { return c.Tone == view.Quiet }, strike)).Pad(above, beside).Rounded(9)
		s.Watch(func() {
			ink, ground, edge := kit.Ink, kit.Surface, kit.Muted
			switch {
			case c.On:
				ink, ground, edge = kit.OnAccent, kit.Accent, kit.Accent
			case c.Tone == view.Quiet:
				ink, ground, edge = kit.Muted, "", kit.Line
			case c.Tone == view.Warning:
				ink, ground, edge = kit.Caution, kit.CautionWash, kit.Caution
			}
			label.SetColour(ink)
			face.On(ground).Edged(edge)
		})
		return s.Acts(kit.Quiet.Around(face, nil).Rounded(9).SkipTab(), c, bind.Ungreyed)
	})
}

// thatFit puts in a menu those of a row's Afflictions or Extras that a line has no room for.
func thatFit(all []control, width float32, owner, noun string) []control {
	const padding, menuWidth = 15, 28
	for i, c := range all {
		width -= widthOf(kit.Label.Sized(11.5), c.Label) + padding
		if width >= menuWidth || width >= 0 && i == len(all)-1 {
			continue
		}
		rest := all[i:]
		more := control{
			Label: fmt.Sprintf("+%d", len(rest)), Name: owner + " more " + noun + "s", Tone: rest[0].Tone, Menu: rest,
			Tip: strings.Join(engine.Map(rest, func(c control) string { return c.Label }), ", "),
			On:  slices.ContainsFunc(rest, func(c control) bool { return c.On }),
		}
		if i == 0 {
			more.Label = engine.Count(len(rest), noun)
		}
		return engine.With(all[:i], more)
	}
	return all
}
