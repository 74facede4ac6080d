package play

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// crossedBox marks what is used up, where a tick would suggest that it is still there to use.
var crossedBox fyne.Resource = fyne.NewStaticResource("crossed-box.svg",
	[]byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">
<path d="M4 4h16v16H4zM5 5v14h14V5z"/><path d="M6.400 5 19 17.600 17.600 19 5 6.400z"/><path d="M17.600 5 19 6.400 6.400 19 5 17.600z"/>
</svg>`))

// newTicks draws check boxes, each over its detail. One with a mark is crossed when it is on, rather than ticked.
func (s *screen) newTicks(box *kit.Box) *kit.Rows[rview.Control] {
	return kit.NewRows(box, func(int) (fyne.CanvasObject, func(rview.Control)) {
		mark, spent := kit.NewIcon(theme.CheckButtonIcon(), kit.Muted), kit.Small.Sized(12).Line("spent")
		label, detail := kit.Body.Sized(13.5).Wrapped(""), kit.Small.Sized(12).Wrapped("")
		b := kit.Quiet.Around(kit.Row(mark, kit.Grow(kit.Column(label, detail)), spent).Start().Gap(6).Pad(3, 2), nil)
		return b, func(tick rview.Control) {
			crossed := tick.On && len(tick.Marks) > 0
			label.SetText(tick.Label)
			label.SetColour(kit.Ink)
			kit.ShowIf(crossed, spent)
			detail.SetOrHide(tick.Detail)
			mark.Set(theme.CheckButtonIcon(), kit.Muted)
			if crossed {
				mark.Set(crossedBox, kit.Muted)
				label.SetColour(kit.Muted)
			} else if tick.On {
				mark.Set(theme.CheckButtonCheckedIcon(), kit.Accent)
			}
			tick.On, tick.Counts = false, true
			s.controls.Chip(tick).ApplyTo(b)
		}
	})
}

func newLines(kind kit.Type) *kit.Rows[string] {
	return kit.NewRows(kit.Column().Gap(4), func(int) (fyne.CanvasObject, func(string)) {
		text := kind.Wrapped("")
		return text, text.SetText
	})
}

func widthOf(kind kit.Type, words string) float32 { return kind.Line(words).MinSize().Width }

func (s *screen) newCounts() *kit.Rows[rview.Control] {
	return kit.NewRows(kit.Column(), func(int) (fyne.CanvasObject, func(rview.Control)) {
		label := kit.Body.Line("").Fitted(28)
		stepper, show := s.controls.Stepper()
		return kit.Row(kit.Grow(label), stepper.Box).Pad(2, 0), func(count rview.Control) {
			label.SetText(count.Label)
			show(count)
		}
	})
}

// count is a number with a minus and a plus, in a dialog or the planner.
type count struct {
	label string
	value int
	set   func(int)
}

func newCount() (*kit.Box, func(count)) {
	var now count
	label, stepper := kit.Body.Line("").Fitted(28), kit.NewStepper("", func(to int) { now.set(to) })
	return kit.Row(kit.Grow(label), stepper.Box).Pad(2, 0), func(c count) {
		now = c
		label.SetText(c.label)
		stepper.Called(c.label).SetValue(c.value, 0, math.MaxInt)
	}
}

func newClearButton() *kit.Button {
	return kit.Quiet.Around(kit.Row(kit.Label.In(kit.Accent).Line("Clear")).Pad(0, 8), nil)
}
