package play

import (
	"cmp"
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// mostListed bounds any list that is drawn whole.
const mostListed = 60

func listed[E any](all []E) []E { return all[:min(len(all), mostListed)] }

// chip describes a small button. One with no label is hidden.
type chip struct {
	label, tip string
	// name tells it from others with the same label.
	name string
	// about names its article in the rules reference.
	about   string
	on      bool
	refusal error
	do      func()
}

func (c chip) called(name string) chip {
	c.name = name
	return c
}

// dress makes a button do what a chip says, leaving its face alone.
func (c chip) dress(b *kit.Button) {
	b.OnTapped = c.do
	b.Tip(c.tip).Called(cmp.Or(c.name, c.label)).About(engine.Topic{Name: c.about})
	b.SetSelected(c.on)
	b.SetRefusal(c.refusal)
	kit.ShowIf(c.label != "", b)
}

func (c chip) showOn(b *kit.Button) {
	b.SetLabel(c.label)
	c.dress(b)
}

// newChips returns a box of buttons of one weight.
func newChips(box *kit.Box, weight kit.Weight) *kit.Rows[chip] {
	return kit.NewRows(box, func(int) (fyne.CanvasObject, func(chip)) {
		b := weight.Button("", nil)
		return b, func(c chip) { c.showOn(b) }
	})
}

func chipFlow() *kit.Rows[chip] { return newChips(kit.Flow().Gap(5), kit.Chip) }

// newTicks returns a column of check boxes.
func newTicks() *kit.Rows[chip] {
	return kit.NewRows(kit.Column().Gap(1), func(int) (fyne.CanvasObject, func(chip)) {
		mark, label := kit.NewIcon(theme.CheckButtonIcon(), kit.Muted), kit.Body.Line("")
		b := kit.Quiet.Around(kit.Row(mark, kit.Grow(label)).Gap(7).Pad(3, 5), nil)
		return b, func(c chip) {
			if label.SetText(c.label); c.on {
				mark.Set(theme.CheckButtonCheckedIcon(), kit.Accent)
			} else {
				mark.Set(theme.CheckButtonIcon(), kit.Muted)
			}
			c.on = false
			c.dress(b)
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

// track is a row of drawn Stress boxes. A click marks up to a box, or clears the last one marked.
type track struct {
	box   *kit.Box
	big   *kit.Rows[trackBox]
	small *kit.Rows[trackBox]
	long  *kit.Box
	tally *kit.Text
	less  *kit.Button
	more  *kit.Button
}

type trackBox struct {
	chip
	marked bool
}

const (
	trackWidth = 110
	mostBig    = 4
	mostSmall  = 12
)

func newTrack() *track {
	boxes := func(side, gap float32) *kit.Rows[trackBox] {
		return kit.NewRows(kit.Flow().Gap(gap), func(int) (fyne.CanvasObject, func(trackBox)) {
			cross := kit.NewIcon(theme.CancelIcon(), kit.OnAccent)
			face := kit.Stack(cross).Rounded(side / 6)
			b := kit.Quiet.Around(kit.Column(kit.Fixed(side, face)), nil).Rounded(side / 6).SkipTab()
			return kit.Row(kit.Fixed(side, b)), func(box trackBox) {
				if face.On(kit.Surface).Edged(kit.Muted); box.marked {
					face.On(kit.Accent).Edged(kit.Accent)
				}
				kit.ShowIf(box.marked, cross)
				box.dress(b)
			}
		})
	}
	t := &track{big: boxes(24, 4), small: boxes(16, 2), tally: kit.Strong.Line("").Centred()}
	t.less, t.more = kit.IconButton("", theme.ContentRemoveIcon(), nil).SkipTab(), kit.IconButton("", theme.ContentAddIcon(), nil).SkipTab()
	t.long = kit.Row(kit.Fixed(26, t.less), kit.Grow(t.tally), kit.Fixed(26, t.more))
	t.box = kit.Column(t.big.Box, t.small.Box, t.long)
	return t
}

func (t *track) show(name string, marked, all int, set func(int)) {
	var boxes []trackBox
	for n := 1; n <= all && all <= mostSmall; n++ {
		to := n
		if n == marked {
			to--
		}
		tip := fmt.Sprintf("%d of %d Stress. Click to make it %d", marked, all, to)
		boxes = append(boxes, trackBox{chip{label: fmt.Sprintf("%s Stress %d", name, n), tip: tip, do: func() { set(to) }}, n <= marked})
	}
	if all <= mostBig {
		t.big.Set(boxes)
		t.small.Set(nil)
	} else {
		t.big.Set(nil)
		t.small.Set(boxes)
	}
	kit.ShowIf(all > mostSmall, t.long)
	t.tally.SetText(fmt.Sprintf("%d/%d", marked, all))
	chip{label: name + " less Stress", do: func() { set(marked - 1) }}.dress(t.less)
	chip{label: name + " more Stress", do: func() { set(marked + 1) }}.dress(t.more)
}
