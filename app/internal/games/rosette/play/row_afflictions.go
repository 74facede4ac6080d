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

// newAfflictionChips draws Afflictions. A quiet one is crossed out.
func (s *screen) newAfflictionChips() *kit.Rows[rview.Control] {
	return kit.NewRows(kit.Flow().Gap(2), func(int) (fyne.CanvasObject, func(rview.Control)) {
		label := kit.Label.Sized(11.5).Line("")
		strike := kit.Column(kit.Spacer(), kit.Fixed(1, kit.Stack().On(kit.Muted)), kit.Spacer())
		face := kit.Stack(label, strike).Pad(1, 6).Rounded(9)
		b := kit.Quiet.Around(face, nil).Rounded(9).SkipTab()
		return b, func(c rview.Control) {
			ink, ground, edge := kit.Caution, kit.CautionWash, kit.Caution
			if c.On {
				ink, ground, edge = kit.OnAccent, kit.Accent, kit.Accent
			} else if c.Tone == view.Quiet {
				ink, ground, edge = kit.Muted, "", kit.Line
			}
			label.SetText(c.Label)
			label.SetColour(ink)
			face.On(ground).Edged(edge)
			kit.ShowIf(c.Tone == view.Quiet, strike)
			s.ungreyed(c).ApplyTo(b)
		}
	})
}

// afflictionsThatFit puts in a menu those of a row's Afflictions that a line has no room for.
func afflictionsThatFit(shown rview.Row, width float32) []rview.Control {
	const padding, menuWidth = 15, 28
	all := shown.Afflictions
	for i, c := range all {
		width -= widthOf(kit.Label.Sized(11.5), c.Label) + padding
		if width >= menuWidth || width >= 0 && i == len(all)-1 {
			continue
		}
		rest := all[i:]
		more := rview.Control{
			Label: fmt.Sprintf("+%d", len(rest)), Name: shown.Sheet.Label + " more Afflictions", Menu: rest,
			Tip: strings.Join(engine.Map(rest, func(c rview.Control) string { return c.Label }), ", "),
			On:  slices.ContainsFunc(rest, func(c rview.Control) bool { return c.On }),
		}
		if i == 0 {
			more.Label = engine.Count(len(rest), "Affliction")
		}
		return engine.With(all[:i], more)
	}
	return all
}
