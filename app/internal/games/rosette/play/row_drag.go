package play

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// dragWidth is how much of a row, from its left, can be dragged: the name, and no Stress box.
const dragWidth = 164

// rowDrag is a row on its way to another place in the order.
type rowDrag struct {
	id engine.ID
	// distance is how far the pointer has gone down, and to the listed place that this reaches.
	distance float32
	to       int
}

func (b *board) dragged(id engine.ID, by float32) {
	b.Handle(func() {
		drag := &b.drag
		if drag.id == "" {
			*drag = rowDrag{id: id}
		}
		drag.distance += by
		drag.to = min(max(placeOf(b.listed, drag.id)+int(math.Round(float64(drag.distance/b.pitch))), 0), len(b.listed)-1)
		b.rows.Set(b.listed)
	})
}

func (b *board) dropped() {
	b.Handle(func() {
		drag := b.drag
		b.drag = rowDrag{}
		b.rows.Set(b.listed)
		if from := placeOf(b.listed, drag.id); from >= 0 && from != drag.to {
			b.Run(b.listed[from].Row().MoveTo(b.listed[drag.to].ID))
		}
	})
}

// dropLine marks where a dragged row would land: above an entrant for -1, and below for 1.
func (b *board) dropLine(entrant *rview.Entrant, side int) fyne.CanvasObject {
	line := kit.Stack()
	b.Watch(func() {
		line.On("")
		from := placeOf(b.listed, b.drag.id)
		if from >= 0 && placeOf(b.listed, entrant.ID) == b.drag.to && cmp.Compare(b.drag.to, from) == side {
			line.On(kit.Accent)
		}
	})
	return kit.Fixed(2, line)
}

// dragArea lies behind a button, which keeps its clicks, and reports drags up and down.
type dragArea struct {
	widget.BaseWidget
	moved func(by float32)
	ended func()
}

func newDragArea(moved func(float32), ended func()) *dragArea {
	a := &dragArea{moved: moved, ended: ended}
	a.ExtendBaseWidget(a)
	return a
}

// Dragged implements fyne.Draggable.
func (a *dragArea) Dragged(event *fyne.DragEvent) { a.moved(event.Dragged.DY) }

// DragEnd implements fyne.Draggable.
func (a *dragArea) DragEnd() { a.ended() }

// CreateRenderer implements fyne.Widget.
func (a *dragArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&canvas.Rectangle{})
}
