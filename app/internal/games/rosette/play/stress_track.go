package play

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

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
	bind.Chip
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
				box.ApplyTo(b)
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
		boxes = append(boxes, trackBox{bind.Chip{Label: fmt.Sprintf("%s Stress %d", name, n), Tip: tip, Do: func() { set(to) }}, n <= marked})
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
	bind.Chip{Label: name + " less Stress", Do: func() { set(marked - 1) }}.ApplyTo(t.less)
	bind.Chip{Label: name + " more Stress", Do: func() { set(marked + 1) }}.ApplyTo(t.more)
}
