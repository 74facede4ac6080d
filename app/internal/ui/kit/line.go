package kit

import (
	"cmp"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// line puts one line of text on the canvas: as a picture of our own, or as Fyne's text if it needs shaping.
type line struct {
	written
	picture   *canvas.Raster
	shaped    *canvas.Text
	paintedOn fyne.Canvas
}

type written struct {
	kind Type
	text string
	ink  color.Color
}

// overhang is room at each end for a letter that leans out of its place.
const overhang = 2

// sharp rounds a picture's side up to one that is whole pixels at any of Fyne's scales, which go in tenths.
func sharp(length float32) float32 { return 10 * ceil(length/10) }

// show sets a text with its capitals in the vertical middle of an area, and returns what draws it.
func (l *line) show(kind Type, text string, in Area, align fyne.TextAlign) fyne.CanvasObject {
	now := written{kind, text, Paint(kind.Colour)}
	changed := now != l.written
	l.written = now

	width := kind.font().Width(text)
	share := map[fyne.TextAlign]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[align]
	start := fyne.NewPos(round(in.X+(in.Width-width)*share), round(in.Y+(in.Height+kind.font().CapHeight())/2))
	drawnBefore := l.picture != nil || l.shaped != nil
	var object fyne.CanvasObject
	if kind.font().CanDraw(text) {
		if l.picture == nil {
			l.picture = &canvas.Raster{Generator: l.paint}
		}
		object = l.picture
		place(object, start.SubtractXY(overhang, l.ascent()), fyne.NewSize(sharp(width+2*overhang), sharp(l.ascent()+kind.Size/4)))
	} else {
		l.shaped = cmp.Or(l.shaped, &canvas.Text{})
		l.shaped.Text, l.shaped.Color, l.shaped.TextSize, l.shaped.TextStyle = text, l.ink, kind.Size, kind.Style
		size, baseline := fyne.CurrentApp().Driver().RenderedTextSize(text, kind.Size, kind.Style, nil)
		object = l.shaped
		place(object, start.SubtractXY(0, ceil(baseline)), size)
	}
	if changed && drawnBefore {
		repaint(object, l.paintedOn)
	}
	return object
}

// ascent clears a capital with two accents.
func (l *line) ascent() float32 { return ceil(l.kind.Size * 1.05) }

func (l *line) paint(width, height int) image.Image {
	l.paintedOn = canvasOf(l.picture)
	picture, scale := image.NewRGBA(image.Rect(0, 0, width, height)), float32(height)/l.picture.Size().Height
	l.kind.Sized(l.kind.Size*scale).font().Draw(picture, image.NewUniform(l.ink), l.text, overhang*scale, int(round(l.ascent()*scale)))
	return picture
}

// lines is a supply of them, kept from one layout to the next as [rectangles] are.
type lines []*line

func (l *lines) at(i int) *line {
	for len(*l) <= i {
		*l = append(*l, &line{})
	}
	return (*l)[i]
}
