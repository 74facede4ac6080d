package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// tokenPadding is how much wider an Extra's token is than an Affliction's chip.
const tokenPadding = 4

func (s *screen) newAfflictionChips() *kit.Rows[rview.Control] { return s.newPills(1, 6) }

func (s *screen) newTokens() *kit.Rows[rview.Control] { return s.newPills(4, 6+tokenPadding/2) }

// newPills draws Afflictions, or the tokens of Extras. A quiet one is crossed out.
func (s *screen) newPills(above, beside float32) *kit.Rows[rview.Control] {
	return kit.NewRows(kit.Flow().Gap(2), func(int) (fyne.CanvasObject, func(rview.Control)) {
		label := kit.Label.Sized(11.5).Line("")
		strike := kit.Column(kit.Spacer(), kit.Fixed(1, kit.Stack().On(kit.Muted)), kit.Spacer())
		face := kit.Stack(label, strike).Pad(above, beside).Rounded(9)
		b := kit.Quiet.Around(face, nil).Rounded(9).SkipTab()
		return b, func(c rview.Control) {
			ink, ground, edge := kit.Ink, kit.Surface, kit.Muted
			switch {
			case c.On:
				ink, ground, edge = kit.OnAccent, kit.Accent, kit.Accent
			case c.Tone == view.Quiet:
				ink, ground, edge = kit.Muted, "", kit.Line
			case c.Tone == view.Warning:
				ink, ground, edge = kit.Caution, kit.CautionWash, kit.Caution
			}
			label.SetText(c.Label)
			label.SetColour(ink)
			face.On(ground).Edged(edge)
			kit.ShowIf(c.Tone == view.Quiet, strike)
			s.ungreyed(c).ApplyTo(b)
		}
	})
}

// thatFit puts in a menu those of a row's Afflictions or Extras that a line has no room for.
func thatFit(all []rview.Control, width float32, owner, noun string) []rview.Control {
	const padding, menuWidth = 15, 28
	for i, c := range all {
		width -= widthOf(kit.Label.Sized(11.5), c.Label) + padding
		if width >= menuWidth || width >= 0 && i == len(all)-1 {
			continue
		}
		rest := all[i:]
		more := rview.Control{
			Label: fmt.Sprintf("+%d", len(rest)), Name: owner + " more " + noun + "s", Tone: rest[0].Tone, Menu: rest,
			Tip: strings.Join(engine.Map(rest, func(c rview.Control) string { return c.Label }), ", "),
			On:  slices.ContainsFunc(rest, func(c rview.Control) bool { return c.On }),
		}
		if i == 0 {
			more.Label = engine.Count(len(rest), noun)
		}
		return engine.With(all[:i], more)
	}
	return all
}
