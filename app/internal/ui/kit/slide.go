package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// The least size of a [Drawing], in its own units.
const slideWidth, slideHeight = 1280, 720

// Slide is a picture of words and shapes that grows with its window, to be read across a room.
type Slide struct {
	widget.BaseWidget
	draw   func(*Drawing)
	tapped func()
	words  []string
}

// NewSlide returns an empty slide. tapped is called on a double click.
func NewSlide(tapped func()) *Slide {
	s := &Slide{draw: func(*Drawing) {}, tapped: tapped}
	s.ExtendBaseWidget(s)
	return s
}

// Set changes what is drawn. draw is called again whenever the size or the theme changes.
func (s *Slide) Set(draw func(*Drawing)) {
	s.draw = draw
	s.Refresh()
}

// Words returns each text as it was last drawn.
func (s *Slide) Words() []string { return s.words }

// DoubleTapped implements fyne.DoubleTappable.
func (s *Slide) DoubleTapped(*fyne.PointEvent) { s.tapped() }

// MinSize implements fyne.CanvasObject.
func (s *Slide) MinSize() fyne.Size { return fyne.NewSize(slideWidth/4, slideHeight/4) }

// CreateRenderer implements fyne.Widget.
func (s *Slide) CreateRenderer() fyne.WidgetRenderer {
	r, d := &renderer{owner: s}, &Drawing{}
	r.layout = func(size fyne.Size) {
		size = size.Max(s.MinSize())
		d.scale = min(size.Width/slideWidth, size.Height/slideHeight)
		d.Area = Area{Width: size.Width / d.scale, Height: size.Height / d.scale}
		d.shapes.used, d.written, d.pictures, d.words = 0, nil, nil, nil
		s.draw(d)
		r.objects, s.words = slices.Concat(d.shapes.all[:d.shapes.used], d.pictures, d.written), d.words
	}
	return r.resumed()
}

// Drawing draws a [Slide]. Its area is at least 1280 by 720, whatever the window's size. Words lie over shapes.
type Drawing struct {
	Area
	scale    float32
	shapes   rectangles
	texts    lines
	written  []fyne.CanvasObject
	words    []string
	code     *QR
	pictures []fyne.CanvasObject
}

// Shape draws a rectangle with round corners, or with a large radius a disc. Either colour may be "".
func (d *Drawing) Shape(a Area, fill, edge Colour, radius float32) {
	shape := d.shapes.next()
	paint := look{fill: fill, stroke: edge, radius: radius * d.scale, width: max(2.5*d.scale, 1)}
	paint.apply(shape, fyne.NewSize(a.Width*d.scale, a.Height*d.scale))
	shape.Move(fyne.NewPos(a.X*d.scale, a.Y*d.scale))
}

// Write sets text in the vertical middle of an area. To fit, it wraps, then
// shrinks to three fifths of its size, and then ends in an ellipsis.
func (d *Drawing) Write(a Area, kind Type, align fyne.TextAlign, words string) {
	words = text.Truncate(text.Plain(words, ' '), 1000)
	if words == "" || a.Width < kind.Size {
		return
	}
	d.words = append(d.words, words)
	width, height := a.Width*d.scale, a.Height*d.scale
	size, lines := kind.Sized(ceil(kind.Size*d.scale)).font().Fit(words, width, height)
	kind.Size = size
	room := Area{X: a.X * d.scale, Y: a.Y*d.scale + (height-float32(len(lines))*kind.font().LineHeight())/2, Width: width}
	for _, line := range lines {
		d.written = append(d.written, d.texts.at(len(d.written)).show(kind, line, room.CutTop(kind.font().LineHeight(), 0), align))
	}
}
