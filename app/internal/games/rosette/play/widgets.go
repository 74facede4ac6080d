package play

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// newTicks returns a column of check boxes.
func newTicks() *kit.Rows[bind.Chip] {
	return kit.NewRows(kit.Column().Gap(1), func(int) (fyne.CanvasObject, func(bind.Chip)) {
		mark, label := kit.NewIcon(theme.CheckButtonIcon(), kit.Muted), kit.Body.Line("")
		b := kit.Quiet.Around(kit.Row(mark, kit.Grow(label)).Gap(7).Pad(3, 5), nil)
		return b, func(c bind.Chip) {
			if label.SetText(c.Label); c.On {
				mark.Set(theme.CheckButtonCheckedIcon(), kit.Accent)
			} else {
				mark.Set(theme.CheckButtonIcon(), kit.Muted)
			}
			c.On = false
			c.ApplyTo(b)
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
