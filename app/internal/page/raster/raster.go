// Package raster draws pages as images, for the preview.
package raster

import (
	"bytes"
	"image"
	"image/color"
	_ "image/jpeg" // pictures on a page are JPEG or PNG
	_ "image/png"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"

	"github.com/tentfold/tentfold/app/internal/page"
)

// Painter draws pages, and keeps the letters that it has drawn for the next
// page at the same scale. It is for one goroutine at a time.
type Painter struct {
	// TintFields shows where a fillable page's fields are, as a PDF viewer would.
	TintFields bool

	scale   float64
	letters map[letterKey]letter
	dasher  *rasterx.Dasher
	scanner *rasterx.ScannerGV
}

// subpixels is how many places within a pixel a letter may start at.
const subpixels = 4

type letterKey struct {
	style  page.Style
	letter rune
	phase  image.Point
	turned bool
}

type letter struct {
	image   *image.RGBA
	advance float64
}

// Paint draws a page at so many pixels to the point.
func (p *Painter) Paint(pg page.Page, scale float64) *image.RGBA {
	if p.scale != scale {
		p.scale, p.letters = scale, map[letterKey]letter{}
	}
	if p.scanner == nil {
		p.scanner = rasterx.NewScannerGV(1, 1, nil, image.Rectangle{})
		p.dasher = rasterx.NewDasher(1, 1, p.scanner)
	}
	paper := image.NewRGBA(image.Rect(0, 0, int(math.Round(pg.Width*scale)), int(math.Round(pg.Height*scale))))
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	p.draw(paper, pg.Ops)
	return paper
}

func (p *Painter) draw(paper *image.RGBA, ops []page.Op) {
	for _, op := range ops {
		switch op := op.(type) {
		case page.Text:
			p.text(paper, op)
		case page.Shape:
			p.shape(paper, op)
		case page.Picture:
			p.picture(paper, op)
		case page.Field:
			if p.TintFields {
				p.tint(paper, op.Rect)
			}
			p.draw(paper, op.Ops)
		}
	}
}

func (p *Painter) tint(paper *image.RGBA, r page.Rect) {
	blue := image.NewUniform(color.NRGBA{R: 40, G: 100, B: 255, A: 30})
	draw.Draw(paper, p.pixels(r).Inset(2), blue, image.Point{}, draw.Over)
}

func (p *Painter) text(paper *image.RGBA, t page.Text) {
	if t.Shaped != nil {
		p.draw(paper, t.Drawn())
		return
	}
	at := t.At
	for _, r := range t.String {
		x, y := int(math.Round(at.X*p.scale*subpixels)), int(math.Round(at.Y*p.scale*subpixels))
		drawn := p.letter(letterKey{t.Style, r, image.Pt(x%subpixels, y%subpixels), t.Turned})
		area := drawn.image.Rect
		draw.Draw(paper, area.Add(image.Pt(x/subpixels, y/subpixels)), drawn.image, area.Min, draw.Over)
		at.X += drawn.advance
	}
}

func (p *Painter) letter(key letterKey) letter {
	if drawn, ok := p.letters[key]; ok {
		return drawn
	}
	outline, advance := key.style.Letter(key.letter)
	sign, step := 1.0, 1/(subpixels*p.scale)
	if key.turned {
		sign = -1
	}
	shape := page.Filled(outline.Mapped(func(at page.Point) page.Point {
		return page.Point{X: sign*at.X + float64(key.phase.X)*step, Y: sign*at.Y + float64(key.phase.Y)*step}
	}), key.style.Ink)
	drawn := letter{image.NewRGBA(p.pixels(shape.Bounds())), sign * advance}
	p.shape(drawn.image, shape)
	p.letters[key] = drawn
	return drawn
}

// pixels is the area that a rectangle of the page may touch.
func (p *Painter) pixels(r page.Rect) image.Rectangle {
	return image.Rect(int(r.X*p.scale)-2, int(r.Y*p.scale)-2, int((r.X+r.Width)*p.scale)+2, int((r.Y+r.Height)*p.scale)+2)
}

// shape rasterises only the shape's own box: a page-sized pass for each would take seconds.
func (p *Painter) shape(paper *image.RGBA, s page.Shape) {
	area := p.pixels(s.Bounds()).Intersect(paper.Rect)
	if area.Empty() {
		return
	}
	p.scanner.Dest, _ = paper.SubImage(area).(*image.RGBA)
	paint := func(adder rasterx.Adder, ink page.Ink, filled bool) {
		p.dasher.Clear()
		p.dasher.SetBounds(area.Dx(), area.Dy())
		p.scanner.SetColor(color.Gray{Y: uint8(ink)})
		p.trace(adder, s, area.Min, filled)
		p.scanner.Draw()
	}
	if s.Filled {
		paint(&p.dasher.Filler, s.Fill, true)
	}
	if s.Pen.Weight > 0 {
		var dashes []float64
		if s.Pen.Dash > 0 {
			dashes = []float64{s.Pen.Dash * p.scale, s.Pen.Dash * p.scale}
		}
		p.dasher.SetStroke(fixed.Int26_6(s.Pen.Weight*p.scale*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round, dashes, 0)
		paint(p.dasher, s.Pen.Ink, false)
	}
}

func (p *Painter) trace(adder rasterx.Adder, s page.Shape, origin image.Point, filled bool) {
	at := func(point page.Point) fixed.Point26_6 {
		return rasterx.ToFixedP(point.X*p.scale-float64(origin.X), point.Y*p.scale-float64(origin.Y))
	}
	open := false
	stop := func(closed bool) {
		if open {
			adder.Stop(closed)
		}
		open = false
	}
	for segment := range s.Segments() {
		switch segment.Verb {
		case page.MoveTo:
			stop(filled)
			adder.Start(at(segment.To))
			open = true
		case page.LineTo:
			adder.Line(at(segment.To))
		case page.CurveTo:
			adder.CubeBezier(at(segment.C1), at(segment.C2), at(segment.To))
		case page.Close:
			stop(true)
		}
	}
	stop(filled)
}

func (p *Painter) picture(paper *image.RGBA, picture page.Picture) {
	source, _, err := image.Decode(bytes.NewReader(picture.Data))
	if err != nil {
		return // printing reports it; the preview just leaves the space empty
	}
	r, size := picture.Rect, source.Bounds().Size()
	if picture.Turned {
		r = page.Rect{X: r.X + r.Width, Y: r.Y + r.Height, Width: -r.Width, Height: -r.Height}
	}
	transform := f64.Aff3{r.Width * p.scale / float64(size.X), 0, r.X * p.scale, 0, r.Height * p.scale / float64(size.Y), r.Y * p.scale}
	draw.CatmullRom.Transform(paper, transform, source, source.Bounds(), draw.Over, nil)
}
