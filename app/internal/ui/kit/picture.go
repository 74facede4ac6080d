package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// pictureMargin is the clear space round a picture.
const pictureMargin = 10

// Picture shows an image pixel for pixel, on the [Sidebar] ground. One larger than the view can be scrolled or dragged.
type Picture struct {
	widget.BaseWidget
	resized func()
	content *pictureContent
	view    *container.Scroll
}

// NewPicture returns an empty view. resized is called when its room changes, and tapped on a click.
func NewPicture(resized, tapped func()) *Picture {
	p := &Picture{resized: resized}
	// Any other scale mode resamples the whole image at each change.
	p.content = &pictureContent{
		picture: p, tapped: tapped, image: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, pointer: fyne.NewPos(0.5, 0),
	}
	p.content.ExtendBaseWidget(p.content)
	p.view = container.NewScroll(p.content)
	p.ExtendBaseWidget(p)
	return p
}

// Room is the largest size that shows whole.
func (p *Picture) Room() fyne.Size {
	return p.Size().SubtractWidthHeight(2*pictureMargin+1, 2*pictureMargin+1)
}

// Image returns what is shown, or nil.
func (p *Picture) Image() image.Image { return p.content.image.Image }

// Set shows an image at a size. When that changes, the place last clicked or dragged to stays in the middle.
func (p *Picture) Set(picture image.Image, size fyne.Size) {
	s := p.content
	s.image.Image = picture
	s.image.Refresh()
	if size != s.natural {
		s.natural = size
		p.view.Refresh()
		s.Refresh()
		whole, room := s.MinSize(), p.Size()
		p.view.ScrollToOffset(fyne.NewPos(max(s.pointer.X*whole.Width-room.Width/2, 0), max(s.pointer.Y*whole.Height-room.Height/2, 0)))
	}
}

// MinSize implements fyne.CanvasObject.
func (p *Picture) MinSize() fyne.Size { return fyne.NewSize(1, 1) }

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{owner: p, objects: []fyne.CanvasObject{p.view}, layout: func(size fyne.Size) {
		if size != p.view.Size() {
			p.view.Resize(size)
			p.resized()
		}
	}}
}

// pictureContent is the scrolled part of a picture.
type pictureContent struct {
	widget.BaseWidget
	picture *Picture
	tapped  func()
	image   *canvas.Image
	natural fyne.Size
	// pointer is the place of interest, as shares of the width and height.
	pointer fyne.Position
}

func (s *pictureContent) MinSize() fyne.Size {
	return s.natural.AddWidthHeight(2*pictureMargin, 2*pictureMargin)
}

func (s *pictureContent) pointAt(at fyne.Position) {
	s.pointer = fyne.NewPos(at.X/s.Size().Width, at.Y/s.Size().Height)
}

func (s *pictureContent) Tapped(event *fyne.PointEvent) {
	if w := WindowOf(s); w.acceptClick(event, false) {
		s.pointAt(event.Position)
		w.Handle(s.tapped)
	}
}

func (s *pictureContent) Dragged(event *fyne.DragEvent) {
	view := s.picture.view
	view.Scrolled(&fyne.ScrollEvent{Scrolled: event.Dragged})
	s.pointAt(view.Offset.AddXY(view.Size().Width/2, view.Size().Height/2))
}

func (s *pictureContent) DragEnd() {}

func (s *pictureContent) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (s *pictureContent) CreateRenderer() fyne.WidgetRenderer {
	// Ground and edge go round the picture: behind it, each would be a whole page more to fill in every frame.
	var strips rectangles
	r := &renderer{owner: s}
	r.layout = func(size fyne.Size) {
		at := fyne.NewPos(float32(int(size.Width-s.natural.Width)/2), float32(int(size.Height-s.natural.Height)/2))
		place(s.image, at, s.natural)
		surround := func(fill Colour, outer Area) {
			// The strips overlap the picture a little, so that no seam opens at a fractional scale.
			for _, in := range []Area{
				{outer.X, outer.Y, outer.Width, at.Y + 1 - outer.Y},
				{outer.X, at.Y + s.natural.Height - 1, outer.Width, outer.Y + outer.Height - at.Y - s.natural.Height + 1},
				{outer.X, at.Y, at.X + 1 - outer.X, s.natural.Height},
				{at.X + s.natural.Width - 1, at.Y, outer.X + outer.Width - at.X - s.natural.Width + 1, s.natural.Height},
			} {
				look{fill: fill}.applyAt(strips.next(), fyne.NewPos(in.X, in.Y), fyne.NewSize(in.Width, in.Height))
			}
		}
		strips.used = 0
		surround(Sidebar, Area{Width: size.Width, Height: size.Height})
		ShowIf(s.image.Image != nil, s.image)
		if s.image.Visible() {
			surround(Border, Area{at.X - 1, at.Y - 1, s.natural.Width + 2, s.natural.Height + 3})
		}
		r.objects = append(append(r.objects[:0], strips.all[:strips.used]...), s.image)
	}
	return r.resumed()
}
