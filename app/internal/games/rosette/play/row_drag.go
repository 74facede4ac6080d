package play

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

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

func (r *row) dragged(by float32) {
	r.Handle(func() {
		drag := &r.drag
		if drag.id == "" {
			*drag = rowDrag{id: r.id}
		}
		drag.distance += by
		drag.to = min(max(r.indexOf(drag.id)+int(math.Round(float64(drag.distance/r.pitch))), 0), len(r.listed)-1)
		r.rows.Set(r.listed)
	})
}

func (r *row) dropped() {
	r.Handle(func() {
		drag := r.drag
		r.drag = rowDrag{}
		r.rows.Set(r.listed)
		if from := r.indexOf(drag.id); from >= 0 && from != drag.to {
			r.controls.Run(r.listed[from].Row().MoveTo(r.listed[drag.to].ID))
		}
	})
}

func (r *row) showDropLine() {
	r.above.On("")
	r.below.On("")
	from := r.indexOf(r.drag.id)
	switch {
	case from < 0 || r.indexOf(r.id) != r.drag.to:
	case r.drag.to < from:
		r.above.On(kit.Accent)
	case r.drag.to > from:
		r.below.On(kit.Accent)
	}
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
