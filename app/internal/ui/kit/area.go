package kit

import "math"

// Area is a rectangle to draw in.
type Area struct{ X, Y, Width, Height float32 }

// Inset returns the area less a margin.
func (a Area) Inset(vertical, horizontal float32) Area {
	return Area{a.X + horizontal, a.Y + vertical, a.Width - 2*horizontal, a.Height - 2*vertical}
}

// CutTop takes a strip off the top, and a gap after it.
func (a *Area) CutTop(height, gap float32) Area {
	strip := Area{a.X, a.Y, a.Width, height}
	a.Y, a.Height = a.Y+height+gap, a.Height-height-gap
	return strip
}

// CutBottom takes a strip off the bottom, and a gap before it.
func (a *Area) CutBottom(height, gap float32) Area {
	a.Height -= height + gap
	return Area{a.X, a.Y + a.Height + gap, a.Width, height}
}

// CutLeft takes a strip off the left, and a gap after it.
func (a *Area) CutLeft(width, gap float32) Area {
	strip := Area{a.X, a.Y, width, a.Height}
	a.X, a.Width = a.X+width+gap, a.Width-width-gap
	return strip
}

// CutRight takes a strip off the right, and a gap before it.
func (a *Area) CutRight(width, gap float32) Area {
	a.Width -= width + gap
	return Area{a.X + a.Width + gap, a.Y, width, a.Height}
}

// Cells divides the area into n places, down each of so many columns in turn, none over a height.
func (a Area) Cells(n, columns int, tallest, gap float32) []Area {
	rows := max((n+columns-1)/columns, 1)
	width, height := (a.Width+gap)/float32(columns)-gap, min((a.Height+gap)/float32(rows)-gap, tallest)
	cells := make([]Area, n)
	for i := range cells {
		cells[i] = Area{a.X + float32(i/rows)*(width+gap), a.Y + float32(i%rows)*(height+gap), width, height}
	}
	return cells
}

func ceil(length float32) float32 { return float32(math.Ceil(float64(length))) }

func round(length float32) float32 { return float32(math.Round(float64(length))) }
