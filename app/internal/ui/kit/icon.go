package kit

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

const iconSide = 18

// Icon is an SVG shape in a colour of ours. Each shape is read once, where Fyne's own icon reads it for every use.
type Icon struct {
	widget.BaseWidget
	source fyne.Resource
	colour Colour
	drawn  *renderer
}

// NewIcon returns an icon of the usual size.
func NewIcon(source fyne.Resource, colour Colour) *Icon {
	icon := &Icon{source: source, colour: colour}
	icon.ExtendBaseWidget(icon)
	return icon
}

// Set changes the picture and its colour.
func (i *Icon) Set(source fyne.Resource, colour Colour) {
	if source != i.source || colour != i.colour {
		i.source, i.colour = source, colour
		if i.drawn != nil {
			i.drawn.layout(i.Size())
		}
	}
}

// MinSize implements fyne.CanvasObject.
func (i *Icon) MinSize() fyne.Size { return fyne.NewSquareSize(iconSide) }

// CreateRenderer implements fyne.Widget.
func (i *Icon) CreateRenderer() fyne.WidgetRenderer {
	var source fyne.Resource
	var ink color.Color
	var paintedOn fyne.Canvas
	side := sharp(iconSide)
	raster := canvas.NewRaster(func(pixels, _ int) image.Image {
		paintedOn = canvasOf(i)
		picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
		draw.DrawMask(picture, picture.Rect, image.NewUniform(ink), image.Point{}, iconShape(source, pixels), image.Point{}, draw.Over)
		return picture
	})
	i.drawn = &renderer{owner: i, objects: []fyne.CanvasObject{raster}, layout: func(size fyne.Size) {
		place(raster, fyne.NewPos(round((size.Width-side)/2), round((size.Height-side)/2)), fyne.NewSquareSize(side))
		if now := Paint(i.colour); source != i.source || ink != now {
			drawnBefore := source != nil
			source, ink = i.source, now
			if drawnBefore {
				repaint(raster, paintedOn)
			}
		}
	}}
	return i.drawn.resumed()
}

type iconKey struct {
	source fyne.Resource
	pixels int
}

var iconShapes = map[iconKey]*image.Alpha{}

func iconShape(source fyne.Resource, pixels int) *image.Alpha {
	key := iconKey{source, pixels}
	if shape, known := iconShapes[key]; known {
		return shape
	}
	shape := image.NewAlpha(image.Rect(0, 0, pixels, pixels))
	if svg, err := oksvg.ReadIconStream(bytes.NewReader(source.Content())); err == nil {
		side := float64(pixels) * iconSide / float64(sharp(iconSide))
		margin := (float64(pixels) - side) / 2
		svg.SetTarget(margin, margin, side, side)
		svg.Draw(rasterx.NewDasher(pixels, pixels, rasterx.NewScannerGV(pixels, pixels, shape, shape.Rect)), 1)
	}
	iconShapes[key] = shape
	return shape
}
