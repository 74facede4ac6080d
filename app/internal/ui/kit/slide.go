package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// The least size of an [Drawing], in its own units.
const slideWidth, slideHeight = 1280, 720

// Slide is a picture of words and shapes that grows with its window, to be read across a room.
type Slide struct {
	widget.BaseWidget
	draw   func(*Drawing)
	tapped func()
	words  []string
}

// NewSlide returns an empty slide. tapped is called on a click.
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

// Tapped implements fyne.Tappable.
func (s *Slide) Tapped(*fyne.PointEvent) { s.tapped() }

// MinSize implements fyne.CanvasObject.
func (s *Slide) MinSize() fyne.Size { return fyne.NewSize(slideWidth/4, slideHeight/4) }

// CreateRenderer implements fyne.Widget.
func (s *Slide) CreateRenderer() fyne.WidgetRenderer {
	r, e := &renderer{owner: s}, &Drawing{}
	r.layout = func(size fyne.Size) {
		size = size.Max(s.MinSize())
		e.scale = min(size.Width/slideWidth, size.Height/slideHeight)
		e.Area = Area{Width: size.Width / e.scale, Height: size.Height / e.scale}
		e.shapes.used, e.written, e.words = 0, nil, nil
		s.draw(e)
		r.objects, s.words = append(e.shapes.appendTo(nil), e.written...), e.words
	}
	return r.resumed()
}

// Drawing draws a [Slide]. Its area is at least 1280 by 720, whatever the window's size. Words lie over shapes.
type Drawing struct {
	Area
	scale   float32
	shapes  pool[*canvas.Rectangle]
	texts   lines
	written []fyne.CanvasObject
	words   []string
}

// Shape draws a rectangle with round corners, or with a large radius a disc. Either colour may be "".
func (e *Drawing) Shape(a Area, fill, edge Colour, radius float32) {
	shape := e.shapes.next(func() *canvas.Rectangle { return &canvas.Rectangle{} })
	look{fill: fill, stroke: edge, radius: radius * e.scale, width: max(2.5*e.scale, 1)}.apply(shape, fyne.NewSize(a.Width*e.scale, a.Height*e.scale))
	shape.Move(fyne.NewPos(a.X*e.scale, a.Y*e.scale))
}

// Write sets text in the vertical middle of an area. To fit, it wraps, then
// shrinks to three fifths of its size, and then ends in an ellipsis.
func (e *Drawing) Write(a Area, kind Type, align fyne.TextAlign, text string) {
	if text = firstLetters(plain(text, " "), 300); text == "" || a.Width < kind.Size {
		return
	}
	e.words = append(e.words, text)
	width, height := a.Width*e.scale, a.Height*e.scale
	kind, lines := kind.fit(text, ceil(kind.Size*e.scale), width, height)
	room := Area{X: a.X * e.scale, Y: a.Y*e.scale + (height-float32(len(lines))*kind.lineHeight())/2, Width: width}
	for _, words := range lines {
		e.written = append(e.written, e.texts.at(len(e.written)).show(kind, words, room.CutTop(kind.lineHeight(), 0), align))
	}
}

func (t Type) fit(text string, size, width, height float32) (Type, []string) {
	for t.Size = size; ; t.Size -= ceil(size / 16) {
		lines, most := t.wrap(text, width), int(height/t.lineHeight())
		if len(lines) <= most {
			return t, lines
		}
		if t.Size <= size*0.6 {
			if most = max(most, 1); len(lines) > most {
				lines[most-1] = t.shorten(lines[most-1]+" "+lines[most], width)
			}
			return t, lines[:most]
		}
	}
}
