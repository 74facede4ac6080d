package kit

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// renderer serves every widget here: each supplies one function that brings its objects up to date.
type renderer struct {
	owner   fyne.CanvasObject
	objects []fyne.CanvasObject
	layout  func(fyne.Size)
}

func (r *renderer) Layout(size fyne.Size)        { r.layout(size) }
func (r *renderer) MinSize() fyne.Size           { return r.owner.MinSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Destroy()                     {}

func (r *renderer) Refresh() {
	r.layout(r.owner.Size())
	canvas.Refresh(r.owner)
}

// resumed lays out a renderer whose widget already has a size. Fyne drops the
// renderers of widgets that stay hidden, and does not lay out their replacements.
func (r *renderer) resumed() *renderer {
	if size := r.owner.Size(); size.Width > 0 {
		r.layout(size)
	}
	return r
}

// arranger is a widget whose insides may need laying out again though its size is the same.
type arranger interface{ arrange() }

func place(object fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	if object.Position() != at {
		object.Move(at)
	}
	if object.Size() != size {
		object.Resize(size)
	} else if inside, ok := object.(arranger); ok {
		inside.arrange()
	}
}

// ShowIf shows or hides objects.
func ShowIf(shown bool, objects ...fyne.CanvasObject) {
	for _, object := range objects {
		if shown && !object.Visible() {
			object.Show()
		} else if !shown && object.Visible() {
			object.Hide()
		}
	}
}

// look is how a rounded rectangle is painted.
type look struct {
	fill, stroke  Colour
	radius, width float32
}

func (l look) apply(r *canvas.Rectangle, size fyne.Size) { l.applyAt(r, fyne.Position{}, size) }

func (l look) applyAt(r *canvas.Rectangle, at fyne.Position, size fyne.Size) {
	place(r, at, size)
	fill, stroke, radius := Paint(l.fill), Paint(l.stroke), min(l.radius, size.Height/2)
	if l.stroke == "" {
		l.width = 0
	} else if l.width == 0 {
		l.width = 1
	}
	ShowIf(l.fill != "" || l.stroke != "", r)
	if r.FillColor != fill || r.StrokeColor != stroke || r.CornerRadius != radius || r.StrokeWidth != l.width {
		r.FillColor, r.StrokeColor, r.CornerRadius, r.StrokeWidth = fill, stroke, radius, l.width
		r.Refresh()
	}
}

// rectangles are kept from one drawing to the next, since Fyne is slow to let go of old ones.
type rectangles struct {
	all  []fyne.CanvasObject
	used int
}

func (p *rectangles) next() *canvas.Rectangle {
	if p.used == len(p.all) {
		p.all = append(p.all, &canvas.Rectangle{})
	}
	p.used++
	return p.all[p.used-1].(*canvas.Rectangle)
}

// canvasOf is the canvas that an object is on, if Fyne knows. It does while it paints the object.
func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

// repaint has a picture drawn afresh on the canvas that painted it. In a busy window Fyne forgets, about
// once a minute and until the next frame, which canvas an object is on; its own Refresh then does
// nothing, and the old picture would stay for good. No other window may be asked, even about a picture
// that is yet to be painted: it would delete whichever of its own textures has this one's number.
func repaint(picture fyne.CanvasObject, paintedOn fyne.Canvas) {
	if on := cmp.Or(canvasOf(picture), paintedOn); on != nil {
		on.Refresh(picture)
	}
}

// drawnWidget is a widget that keeps its renderer, so as to lay itself out again.
type drawnWidget struct {
	widget.BaseWidget
	drawn *renderer
}

func (w *drawnWidget) arrange() {
	if w.drawn != nil {
		w.drawn.layout(w.Size())
	}
}

// unseen is a widget that draws nothing, and is there to hear of events.
type unseen struct{ widget.BaseWidget }

func (u *unseen) MinSize() fyne.Size { return fyne.Size{} }

func (u *unseen) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{owner: u, layout: func(fyne.Size) {}}
}
