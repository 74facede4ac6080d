package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// aimRow is the panel's At row. The Adversary aims at every PC, and has its prepared Attacks; anyone else picks a target.
type aimRow struct {
	*tracker
	box, single *kit.Box
	target      *kit.Button
	prompt      *kit.Text
	defenses    *kit.Rows[rview.Control]
	sweep       *callRow
}

func newAimRow(t *tracker) *aimRow {
	const height = 78
	r := &aimRow{tracker: t, sweep: t.newCallRow(), prompt: kit.Small.In(kit.Accent).Line("").Trailing()}
	r.sweep.outlined = true
	r.target = kit.Quiet.WithIcon("", theme.MenuDropDownIcon(), nil).Within(160).Fitted()
	r.defenses = kit.NewRows(kit.Row().Gap(4), func(int) (fyne.CanvasObject, func(rview.Control)) {
		label, hint := kit.Strong.Line("").Centred(), kit.Small.Sized(11.5).Line("").Centred()
		b := kit.Plain.Around(kit.Column(label, hint).Pad(4, 2), nil)
		return kit.Grow(b), func(c rview.Control) {
			label.SetText(c.Label)
			label.SetColour(kit.Ink)
			if c.On {
				label.SetColour(kit.Accent)
			}
			hint.SetText(c.Detail)
			t.controls.Chip(c).ApplyTo(b)
		}
	})
	r.single = kit.Column(
		kit.Row(callLabel("At", "Defense"), r.target, kit.Grow(r.prompt)), kit.Stack(r.defenses.Box).Inset(0, 0, 0, callLabelWidth),
	).Gap(1)
	r.box = kit.Column(kit.Fixed(height, kit.Stack(r.single, r.sweep.box))).Pad(4, 12)
	return r
}

func (r *aimRow) show(shown rview.Panel) {
	r.box.On("")
	if shown.Prompt.Main.Refusal != nil {
		r.box.On(kit.AccentWash)
	}
	kit.ShowIf(shown.Sweeps, r.sweep.box)
	kit.ShowIf(!shown.Sweeps, r.single)
	if shown.Sweeps {
		r.sweep.reserve(2, r.listWidth())
		r.sweep.show(shown.At)
		return
	}
	r.controls.Chip(shown.Target).ShowOn(r.target)
	r.prompt.SetText(shown.At.Detail)
	r.defenses.Set(shown.At.Controls)
}
