package play

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// tick is a check box, which may explain itself.
type tick struct {
	bind.Chip
	detail string
	// spent greys its label.
	spent bool
}

func newTicks(box *kit.Box) *kit.Rows[tick] {
	return kit.NewRows(box, func(int) (fyne.CanvasObject, func(tick)) {
		mark, label, detail := kit.NewIcon(theme.CheckButtonIcon(), kit.Muted), kit.Body.Sized(13.5).Wrapped(""), kit.Small.Sized(12).
			Wrapped("")
		b := kit.Quiet.Around(kit.Row(mark, kit.Grow(kit.Column(label, detail))).Start().Gap(6).Pad(3, 2), nil)
		return b, func(t tick) {
			label.SetText(t.Label)
			label.SetColour(kit.Ink)
			if t.spent {
				label.SetColour(kit.Muted)
			}
			detail.SetOrHide(t.detail)
			mark.Set(theme.CheckButtonIcon(), kit.Muted)
			if t.On {
				mark.Set(theme.CheckButtonCheckedIcon(), kit.Accent)
			}
			t.On, t.Counts = false, true
			t.ApplyTo(b)
		}
	})
}

func newLines(kind kit.Type) *kit.Rows[string] {
	return kit.NewRows(kit.Column().Gap(4), func(int) (fyne.CanvasObject, func(string)) {
		text := kind.Wrapped("")
		return text, text.SetText
	})
}

// count describes a number with a minus and a plus.
type count struct {
	label string
	value int
	set   func(int)
}

func newCount() (*kit.Box, func(count)) {
	var now count
	label, stepper := kit.Body.Line(""), kit.NewStepper("", func(to int) { now.set(to) })
	return kit.Row(kit.Grow(label), stepper.Box).Pad(3, 0), func(c count) {
		now = c
		label.SetText(c.label)
		stepper.Called(c.label).SetValue(c.value, 0, math.MaxInt)
	}
}

func newCounts(box *kit.Box) *kit.Rows[count] {
	return kit.NewRows(box, func(int) (fyne.CanvasObject, func(count)) { return newCount() })
}
