package sheet

import (
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine/schema"
)

// die draws one face of a fudge die.
func die(c *page.Canvas, at page.Point, side float64, face schema.Face) {
	c.Box(at, side)
	middle, long, short := at.Add(page.Point{X: side / 2, Y: side / 2}), side*0.58, side*0.14
	bar := func(width, height float64) {
		c.Fill(page.Rounded(page.Rect{X: middle.X - width/2, Y: middle.Y - height/2, Width: width, Height: height}, short/4), page.Black,
			page.Pen{})
	}
	if face != schema.Blank {
		bar(long, short)
	}
	if face == schema.Plus {
		bar(short, long)
	}
}

// d6 draws one face of an ordinary die.
func d6(c *page.Canvas, at page.Point, side float64, pips int) {
	c.Box(at, side)
	pip := func(x, y float64) {
		c.Fill(page.Circle(at.Add(page.Point{X: side * (0.5 + 0.24*x), Y: side * (0.5 + 0.24*y)}), side*0.085), page.Black, page.Pen{})
	}
	if pips%2 == 1 {
		pip(0, 0)
	}
	for _, pair := range []page.Point{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: 1}}[:pips/2] {
		pip(pair.X, pair.Y)
		pip(-pair.X, -pair.Y)
	}
}

// d6Faces draws the two results of an ordinary die that stand for a face, and returns their width.
func d6Faces(c *page.Canvas, at page.Point, side float64, face schema.Face) float64 {
	step := side + 3
	for i, pips := range face.Pips() {
		d6(c, at.Add(page.Point{X: float64(i) * step}), side, pips)
	}
	return float64(len(face.Pips()))*step - 3
}
