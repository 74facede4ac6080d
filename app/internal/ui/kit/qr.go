package kit

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/boombuler/barcode/qr"
)

// QR shows a link as a code to scan. It is black on white in either theme.
type QR struct {
	Box   *Box
	image *canvas.Image
	link  string
}

// NewQR returns an empty square.
func NewQR(side float32) *QR {
	q := &QR{image: &canvas.Image{ScaleMode: canvas.ImageScalePixels}}
	q.image.SetMinSize(fyne.NewSquareSize(side))
	q.Box = Row(q.image)
	return q
}

// Image has one pixel for each module.
func (q *QR) Image() image.Image { return q.image.Image }

// Set changes the link.
func (q *QR) Set(link string) {
	if link == q.link {
		return
	}
	q.link, q.image.Image = link, nil
	if code, err := qr.Encode(link, qr.M, qr.Auto); err == nil {
		// Scanners need a white border four modules wide.
		const border = 4
		bordered := image.NewRGBA(image.Rectangle{Max: code.Bounds().Size().Add(image.Pt(2*border, 2*border))})
		draw.Draw(bordered, bordered.Bounds(), image.White, image.Point{}, draw.Src)
		draw.Draw(bordered, bordered.Bounds().Inset(border), code, image.Point{}, draw.Src)
		q.image.Image = bordered
	}
	q.image.Refresh()
}

// QR draws a link as a code to scan, in a square. A slide has one at most.
func (d *Drawing) QR(square Area, link string) {
	if d.code == nil {
		d.code = NewQR(0)
	}
	d.code.Set(link)
	place(d.code.image, fyne.NewPos(square.X*d.scale, square.Y*d.scale), fyne.NewSquareSize(square.Width*d.scale))
	d.pictures = append(d.pictures, d.code.image)
}
