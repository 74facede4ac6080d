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
	// spent, for a box that is marked when something is used up, is the word that says so.
	spent string
}

// crossedBox is how a pencil marks what is used up. A tick would read as having it.
var crossedBox fyne.Resource = fyne.NewStaticResource("crossed-box.svg",
	[]byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">
<path d="M4 4h16v16H4zM5 5v14h14V5z"/><path d="M6.400 5 19 17.600 17.600 19 5 6.400z"/><path d="M17.600 5 19 6.400 6.400 19 5 17.600z"/>
</svg>`))

func newTicks(box *kit.Box) *kit.Rows[tick] {
	return kit.NewRows(box, func(int) (fyne.CanvasObject, func(tick)) {
		mark, label, detail := kit.NewIcon(theme.CheckButtonIcon(), kit.Muted), kit.Body.Sized(13.5).Wrapped(""), kit.Small.Sized(12).
			Wrapped("")
		spent := kit.Small.Sized(12).Line("")
		b := kit.Quiet.Around(kit.Row(mark, kit.Grow(kit.Column(label, detail)), spent).Start().Gap(6).Pad(3, 2), nil)
		return b, func(t tick) {
			label.SetText(t.Label)
			label.SetColour(kit.Ink)
			spent.SetOrHide("")
			detail.SetOrHide(t.detail)
			mark.Set(theme.CheckButtonIcon(), kit.Muted)
			if t.On && t.spent != "" {
				mark.Set(crossedBox, kit.Muted)
				label.SetColour(kit.Muted)
				spent.SetOrHide(t.spent)
			} else if t.On {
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

func widthOf(kind kit.Type, words string) float32 { return kind.Line(words).MinSize().Width }

// count describes a number with a minus and a plus.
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

func newCounts(box *kit.Box) *kit.Rows[count] {
	return kit.NewRows(box, func(int) (fyne.CanvasObject, func(count)) { return newCount() })
}
