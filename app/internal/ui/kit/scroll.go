package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Scroll shows content at its own width, and scrolls it up and down. It
// follows the keyboard focus.
type Scroll struct {
	widget.BaseWidget
	content fyne.CanvasObject
	view    *container.Scroll
	height  float32
	// most, if set, is the height up to which the view grows with its content.
	most float32
}

// NewScroll returns a scrolling view. It needs a [Grow] or [Fixed] place.
func NewScroll(content fyne.CanvasObject) *Scroll {
	s := &Scroll{content: content}
	s.view = container.NewVScroll(container.New(scrolledHeight(func() float32 { return s.height }), content))
	s.ExtendBaseWidget(s)
	return s
}

// scrolledHeight tells Fyne how tall the content of a view is, and leaves the laying out to us.
type scrolledHeight func() float32

func (height scrolledHeight) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1, height()) }

func (scrolledHeight) Layout([]fyne.CanvasObject, fyne.Size) {}

// UpTo makes the view as tall as its content, up to a height, so that it needs no [Grow] or [Fixed] place.
func (s *Scroll) UpTo(height float32) *Scroll {
	s.most = height
	return s
}

func (s *Scroll) heightFor(width float32) float32 {
	if s.most == 0 {
		return 1
	}
	return min(heightFor(s.content, width), s.most)
}

// ToTop scrolls back to the start.
func (s *Scroll) ToTop() { s.scrollTo(0) }

// Step scrolls for an arrow or page key.
func (s *Scroll) Step(key fyne.KeyName) {
	const line = 48
	page := s.Size().Height - line
	by := map[fyne.KeyName]float32{fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}
	s.scrollTo(s.view.Offset.Y + by[key])
}

// Page is [Scroll.Step] for the page keys alone, and reports whether the key was one.
func (s *Scroll) Page(key fyne.KeyName) bool {
	pages := key == fyne.KeyPageUp || key == fyne.KeyPageDown
	if pages {
		s.Step(key)
	}
	return pages
}

// Lift scrolls an object inside to the top of the view.
func (s *Scroll) Lift(object fyne.CanvasObject) {
	s.arrange()
	if y, ok := offsetWithin(s.content, object); ok {
		s.scrollTo(y - 12)
	}
}

// Shows reports whether an object takes up at least half of the view, or is wholly in it.
func (s *Scroll) Shows(object fyne.CanvasObject) bool {
	y, inside := offsetWithin(s.content, object)
	top, room, height := s.view.Offset.Y, s.Size().Height, object.Size().Height
	return inside && min(y+height, top+room)-max(y, top) >= min(height, room/2)
}

// Reveal scrolls no further than it takes to show an object.
func (s *Scroll) Reveal(object fyne.CanvasObject) {
	const clearance = 44
	y, ok := offsetWithin(s.content, object)
	if !ok {
		return
	}
	top, bottom := s.view.Offset.Y, s.view.Offset.Y+s.Size().Height
	if y < top {
		s.scrollTo(y - clearance)
	} else if end := y + object.Size().Height; end > bottom {
		s.scrollTo(min(end+clearance-s.Size().Height, y))
	}
}

func (s *Scroll) scrollTo(y float32) {
	s.view.ScrollToOffset(fyne.NewPos(0, max(min(y, s.height-s.Size().Height), 0)))
}

func (s *Scroll) children() []fyne.CanvasObject { return []fyne.CanvasObject{s.content} }

// MinSize implements fyne.CanvasObject.
func (s *Scroll) MinSize() fyne.Size { return fyne.NewSize(1, 1) }

func (s *Scroll) arrange() {
	size := s.Size()
	if size.Width <= 0 {
		return
	}
	height := max(heightFor(s.content, size.Width), size.Height)
	place(s.content, fyne.Position{}, fyne.NewSize(size.Width, height))
	changed := height != s.height
	s.height = height
	if changed {
		s.view.Content.Resize(fyne.NewSize(size.Width, height))
	}
	if s.view.Size() != size {
		s.view.Resize(size)
	} else if changed {
		s.view.Base.Refresh() // the bar, without the content
		s.scrollTo(s.view.Offset.Y)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Scroll) CreateRenderer() fyne.WidgetRenderer { return underWheel(s, s.view, s.arrange) }

// underWheel draws a scrolling view, with a [wheel] over it.
func underWheel(owner fyne.CanvasObject, view *container.Scroll, arrange func()) *renderer {
	wheel := &wheel{view: view}
	wheel.ExtendBaseWidget(wheel)
	r := &renderer{owner: owner, objects: []fyne.CanvasObject{view, wheel}, layout: func(size fyne.Size) {
		wheel.Resize(size)
		arrange()
	}}
	return r.resumed()
}

// wheel lies over the content and takes only the mouse wheel, which an entry would otherwise swallow.
type wheel struct {
	unseen
	view *container.Scroll
}

func (w *wheel) Scrolled(event *fyne.ScrollEvent) {
	window := WindowOf(w)
	window.pointAt(nil, "")
	w.view.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, event.Scrolled.DY*platform.wheelStride)})
	if window.topNotices().message.Visible() {
		// A control may have come under the message.
		window.Handle(window.dismissPlainMessage)
	}
}
