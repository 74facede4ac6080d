package page

import "iter"

// Op is one drawing operation: a [Text], a [Shape], a [Picture] or a [Field].
type Op interface {
	// Bounds is the area that the operation may ink.
	Bounds() Rect
	placed(placement) Op
}

// placement moves an operation, after turning it half round the origin if asked.
type placement struct {
	by     Point
	turned bool
}

func (p placement) point(at Point) Point {
	if p.turned {
		at = Point{-at.X, -at.Y}
	}
	return at.Add(p.by)
}

func (p placement) rect(r Rect) Rect {
	centre := p.point(r.Centre())
	return Rect{centre.X - r.Width/2, centre.Y - r.Height/2, r.Width, r.Height}
}

func place(ops []Op, p placement) []Op {
	placed := make([]Op, len(ops))
	for i, op := range ops {
		placed[i] = op.placed(p)
	}
	return placed
}

func moved(ops []Op, x, y float64) []Op { return appendMoved(make([]Op, 0, len(ops)), ops, x, y) }

func appendMoved(to, ops []Op, x, y float64) []Op {
	if x == 0 && y == 0 {
		return append(to, ops...)
	}
	for _, op := range ops {
		to = append(to, op.placed(placement{by: Point{x, y}}))
	}
	return to
}

// Ink is a grey, from 0 for black to 255 for bare paper.
type Ink uint8

// The inks in use. Grey still reads well from a tired printer.
const (
	Black Ink = 0
	Grey  Ink = 85
	Faint Ink = 150
	White Ink = 255
)

// Text is a piece of one line, in one style.
type Text struct {
	// At is the start of the baseline.
	At     Point
	Style  Style
	String string
	Width  float64
	// Turned text is upside down, and runs leftwards from At.
	Turned bool
	// Shaped is set when the style's face cannot write the string letter by letter.
	Shaped *Shaped
}

// Bounds covers the letters from their ascenders to their descenders.
func (t Text) Bounds() Rect {
	const ascent, descent = 0.76, 0.2
	size := t.Style.Size
	if t.Turned {
		return Rect{t.At.X - t.Width, t.At.Y - descent*size, t.Width, (ascent + descent) * size}
	}
	return Rect{t.At.X, t.At.Y - ascent*size, t.Width, (ascent + descent) * size}
}

func (t Text) placed(p placement) Op {
	t.At, t.Turned = p.point(t.At), t.Turned != p.turned
	return t
}

// Pen is a way of drawing an outline. The zero Pen draws none.
type Pen struct {
	Weight float64
	Ink    Ink
	// Dash is the length of each dash and gap, or 0 for a solid line.
	Dash float64
}

// The two line weights, and the dashed line for folding or cutting.
var (
	Hairline = Pen{Weight: 0.4, Ink: Faint}
	Rule     = Pen{Weight: 0.9, Ink: Black}
	Crease   = Pen{Weight: 0.4, Ink: Black, Dash: 3}
)

// Shape is a path that is filled, outlined or both.
type Shape struct {
	path   Path
	Pen    Pen
	Filled bool
	Fill   Ink
	// by is how far the path has been moved. A shape moves once for each block round it, which is too often to copy the path.
	by Point
}

// Filled is a shape with no outline.
func Filled(path Path, ink Ink) Shape { return Shape{path: path, Filled: true, Fill: ink} }

// Segments yields the path where it lies on the page.
func (s Shape) Segments() iter.Seq[Segment] {
	return func(yield func(Segment) bool) {
		for _, step := range s.path {
			if !yield(Segment{step.Verb, step.To.Add(s.by), step.C1.Add(s.by), step.C2.Add(s.by)}) {
				return
			}
		}
	}
}

// Bounds covers the path and its outline.
func (s Shape) Bounds() Rect {
	r, half := s.path.bounds(), s.Pen.Weight/2
	return Rect{r.X + s.by.X - half, r.Y + s.by.Y - half, r.Width + 2*half, r.Height + 2*half}
}

func (s Shape) placed(p placement) Op {
	if p.turned {
		s.path = s.path.Mapped(placement{turned: true}.point)
	}
	s.by = p.point(s.by)
	return s
}

// Picture is a PNG or JPEG image, stretched over a rectangle.
type Picture struct {
	Rect   Rect
	Data   []byte
	Turned bool
}

// Bounds is the picture's rectangle.
func (p Picture) Bounds() Rect { return p.Rect }

func (p Picture) placed(by placement) Op {
	p.Rect, p.Turned = by.rect(p.Rect), p.Turned != by.turned
	return p
}
