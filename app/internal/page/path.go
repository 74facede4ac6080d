package page

import "math"

// Verb is what a [Segment] does.
type Verb uint8

// The verbs of a path.
const (
	MoveTo Verb = iota
	LineTo
	CurveTo
	Close
)

// Segment is one step of a path. A curve is a cubic Bézier through its two controls.
type Segment struct {
	Verb       Verb
	To, C1, C2 Point
}

// Path is an outline, filled by the non-zero winding rule.
type Path []Segment

// Mapped returns the path with every point moved.
func (p Path) Mapped(move func(Point) Point) Path {
	mapped := make(Path, len(p))
	for i, s := range p {
		mapped[i] = Segment{s.Verb, move(s.To), move(s.C1), move(s.C2)}
	}
	return mapped
}

func (p Path) bounds() Rect {
	if len(p) == 0 {
		return Rect{}
	}
	low, high := p[0].To, p[0].To
	reach := func(at Point) {
		low = Point{min(low.X, at.X), min(low.Y, at.Y)}
		high = Point{max(high.X, at.X), max(high.Y, at.Y)}
	}
	for _, s := range p {
		if s.Verb == CurveTo {
			reach(s.C1)
			reach(s.C2)
		}
		if s.Verb != Close {
			reach(s.To)
		}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// quadTo adds a quadratic curve, which fonts use and PDF lacks, as the same cubic.
func (p Path) quadTo(control, to Point) Path {
	from := p[len(p)-1].To
	toward := func(end Point) Point {
		return Point{end.X + (control.X-end.X)*2/3, end.Y + (control.Y-end.Y)*2/3}
	}
	return append(p, Segment{CurveTo, to, toward(from), toward(to)})
}

// Polyline joins points with straight lines.
func Polyline(points ...Point) Path {
	path := make(Path, len(points))
	for i, at := range points {
		path[i] = Segment{Verb: LineTo, To: at}
	}
	path[0].Verb = MoveTo
	return path
}

// Rounded is a rectangle with round corners.
func Rounded(r Rect, radius float64) Path {
	left, top, right, bottom := r.X, r.Y, r.X+r.Width, r.Y+r.Height
	// A control point this far from the corner makes a quarter circle.
	k := radius * (1 - 4*(math.Sqrt2-1)/3)
	return Path{
		{Verb: MoveTo, To: Point{left + radius, top}},
		{Verb: LineTo, To: Point{right - radius, top}},
		{CurveTo, Point{right, top + radius}, Point{right - k, top}, Point{right, top + k}},
		{Verb: LineTo, To: Point{right, bottom - radius}},
		{CurveTo, Point{right - radius, bottom}, Point{right, bottom - k}, Point{right - k, bottom}},
		{Verb: LineTo, To: Point{left + radius, bottom}},
		{CurveTo, Point{left, bottom - radius}, Point{left + k, bottom}, Point{left, bottom - k}},
		{Verb: LineTo, To: Point{left, top + radius}},
		{CurveTo, Point{left + radius, top}, Point{left, top + k}, Point{left + k, top}},
		{Verb: Close},
	}
}

// Circle is a circle round a centre.
func Circle(centre Point, radius float64) Path {
	return Rounded(Rect{centre.X - radius, centre.Y - radius, 2 * radius, 2 * radius}, radius)
}
