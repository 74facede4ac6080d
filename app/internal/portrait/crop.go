package portrait

import (
	"image"
	"math"
)

// MostZoom is how many times smaller than the largest square a crop can be.
const MostZoom = 16

// Crop is a square within a picture. Its lengths are in units of the picture's shorter side, so that it fits a copy of any size.
type Crop struct {
	Left, Top, Side float64
	// Width and Height are the picture's.
	Width, Height float64
}

// FirstCrop is the largest square: the middle of a wide picture, and the top of a tall one, where a face is.
func (p Picture) FirstCrop() Crop {
	width, height := float64(p.pixels.Rect.Dx()), float64(p.pixels.Rect.Dy())
	unit := min(width, height)
	return Crop{Left: (width/unit - 1) / 2, Side: 1, Width: width / unit, Height: height / unit}
}

// Moved shifts the square, as far as the picture's edges allow.
func (c Crop) Moved(right, down float64) Crop {
	c.Left = min(max(c.Left+right, 0), c.Width-c.Side)
	c.Top = min(max(c.Top+down, 0), c.Height-c.Side)
	return c
}

// CentredOn moves the square's middle towards a point.
func (c Crop) CentredOn(x, y float64) Crop { return c.Moved(x-c.Side/2-c.Left, y-c.Side/2-c.Top) }

// Zoomed closes in on the square's middle by a factor, or with one under 1 draws back.
// At the top of a tall picture it stays at the top, so that it closes in on the head.
func (c Crop) Zoomed(factor float64) Crop {
	side := min(max(c.Side/factor, 1.0/MostZoom), 1)
	right, down := (c.Side-side)/2, (c.Side-side)/2
	if c.Top == 0 && c.Height > c.Width {
		down = 0
	}
	c.Side = side
	return c.Moved(right, down)
}

// ZoomedAt is [Crop.Zoomed], but what lies at a point within the square stays in its place there.
func (c Crop) ZoomedAt(factor, x, y float64) Crop {
	zoomed := c.Zoomed(factor)
	x, y = min(max(x, c.Left), c.Left+c.Side), min(max(y, c.Top), c.Top+c.Side)
	zoomed.Left, zoomed.Top = x-(x-c.Left)*zoomed.Side/c.Side, y-(y-c.Top)*zoomed.Side/c.Side
	return zoomed.Moved(0, 0)
}

// Corner is one of a square's four.
type Corner struct{ Right, Bottom bool }

// Corners lists them.
var Corners = []Corner{{false, false}, {true, false}, {false, true}, {true, true}}

// At is where a corner lies.
func (c Crop) At(corner Corner) (x, y float64) {
	x, y = c.Left, c.Top
	if corner.Right {
		x += c.Side
	}
	if corner.Bottom {
		y += c.Side
	}
	return x, y
}

// Pulled draws one corner towards a point, and leaves the opposite one where it is.
func (c Crop) Pulled(corner Corner, x, y float64) Crop {
	fixedX, fixedY := c.At(Corner{!corner.Right, !corner.Bottom})
	across, roomAcross := fixedX-x, fixedX
	if corner.Right {
		across, roomAcross = x-fixedX, c.Width-fixedX
	}
	down, roomDown := fixedY-y, fixedY
	if corner.Bottom {
		down, roomDown = y-fixedY, c.Height-fixedY
	}
	c.Side = max(min((across+down)/2, roomAcross, roomDown), 1.0/MostZoom)
	if !corner.Right {
		c.Left = fixedX - c.Side
	}
	if !corner.Bottom {
		c.Top = fixedY - c.Side
	}
	return c
}

// In is the square in the pixels of a copy of the picture. It is never empty.
func (c Crop) In(whole image.Rectangle) image.Rectangle {
	unit := float64(min(whole.Dx(), whole.Dy()))
	side := max(int(math.Round(c.Side*unit)), 1)
	left := min(int(math.Round(c.Left*unit)), whole.Dx()-side)
	top := min(int(math.Round(c.Top*unit)), whole.Dy()-side)
	return image.Rect(left, top, left+side, top+side)
}
