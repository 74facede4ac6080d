package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

// track draws Stress as a box for each level. A click marks up to a box, or clears the last one marked.
// The boxes of a long track are too small to aim at, so a click anywhere on it marks one more, and a minus clears one.
type track struct {
	*screen
	lines *kit.Box
	tally *kit.Text
	boxes []*stressBox
	// bar holds a long track's lines, and short any other's.
	bar, less   *kit.Button
	long, short *kit.Box
	laid        trackShape
}

type stressBox struct {
	button     *kit.Button
	face, tall *kit.Box
	cross      *kit.Icon
}

// trackShape is how a number of boxes fill their room.
type trackShape struct {
	boxes, perLine int
	box            fyne.Size
	gap            float32
}

// roomForCount is the least width in which the boxes can spare room for their count.
const roomForCount = 100

func (s *screen) stressTrack(stress *control, room func() fyne.Size) *kit.Box {
	t := &track{screen: s, lines: kit.Column(), tally: kit.Strong.Sized(13).Line(""), long: kit.Column(), short: kit.Column()}
	t.less = kit.SmallButton("", theme.ContentRemoveIcon(), nil).SkipTab()
	t.bar = kit.Quiet.Around(kit.Row(t.long, t.tally, kit.NewIcon(theme.ContentAddIcon(), kit.Ink)).Gap(3), nil).SkipTab()
	s.Watch(func() { t.draw(*stress, room()) })
	return kit.Row(t.short, t.bar, t.less)
}

// shapeFor picks the number of lines that gives the largest boxes.
func shapeFor(boxes int, room fyne.Size) (best trackShape) {
	const largest = 30
	for lines := 1; lines <= 6; lines++ {
		perLine := (boxes + lines - 1) / lines
		gap := min(max(float32(int(room.Width)/perLine/8), 1), 4)
		width := float32(int((room.Width+gap)/float32(perLine) - gap))
		height := min(float32(int((room.Height+gap)/float32(lines)-gap)), largest)
		size := fyne.NewSize(max(min(width, height), 1), max(min(height, 1.5*width+4), 1))
		// A second line is worth it only for much wider boxes.
		if lines == 1 || size.Width > 1.5*best.box.Width {
			best = trackShape{boxes, perLine, size, gap}
		}
	}
	return best
}

func (t *track) draw(stress control, room fyne.Size) {
	marked, all := stress.Number, max(stress.Most, 1)
	long := all >= rview.LongTrack
	setTo := func(label string, to int) bind.Chip {
		return bind.Chip{
			Label: label, Tip: fmt.Sprintf("%d of %d Stress. Click to make it %d", marked, all, min(max(to, 0), all)),
			Counts: true, Do: func() { t.Enter(stress, view.Entered{Number: to}) },
		}
	}
	setTo("Raise "+stress.Name, marked+1).ApplyTo(t.bar)
	setTo("Lower "+stress.Name, marked-1).ApplyTo(t.less)
	kit.ShowIf(long, t.bar, t.less)
	t.tally.SetOrHide("")
	if long {
		room.Width -= 40
	}
	if long && room.Width >= roomForCount {
		t.tally.SetOrHide(fmt.Sprintf("%d/%d", marked, all))
		room.Width -= float32(16*len(fmt.Sprint(all)) + 10)
	}
	if shape := shapeFor(all, room); shape != t.laid {
		t.arrange(shape)
	}
	for i, box := range t.boxes[:all] {
		n, to := i+1, i+1
		if n == marked {
			to--
		}
		box.face.On(kit.Surface).Edged(kit.Muted)
		if n <= marked {
			box.face.On(kit.Accent).Edged(kit.Accent)
		}
		kit.ShowIf(n <= marked && t.laid.box.Width >= 16, box.cross)
		if !long {
			setTo(fmt.Sprintf("%s %d", stress.Name, n), to).ApplyTo(box.button)
		}
	}
}

func (t *track) arrange(shape trackShape) {
	t.laid = shape
	for len(t.boxes) < shape.boxes {
		box := &stressBox{cross: kit.NewIcon(theme.CancelIcon(), kit.OnAccent), tall: kit.Column()}
		box.face, box.button = kit.Stack(box.cross), kit.Quiet.Around(box.tall, nil).SkipTab()
		t.boxes = append(t.boxes, box)
	}
	t.lines.Gap(shape.gap).Set()
	long, holder := shape.boxes >= rview.LongTrack, t.short
	if long {
		holder = t.long
	}
	t.short.Set()
	t.long.Set()
	holder.Set(t.lines)
	for boxes := range slices.Chunk(t.boxes[:shape.boxes], shape.perLine) {
		line := kit.Row().Gap(shape.gap)
		for _, box := range boxes {
			box.tall.Set(kit.Fixed(shape.box.Height, box.face.Rounded(shape.box.Width/6)))
			if long {
				line.Add(kit.Fixed(shape.box.Width, box.tall))
			} else {
				line.Add(kit.Fixed(shape.box.Width, box.button.Rounded(shape.box.Width/6)))
			}
		}
		t.lines.Add(line)
	}
}
