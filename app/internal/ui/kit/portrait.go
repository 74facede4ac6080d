package kit

import (
	"bytes"
	"image"
	_ "image/jpeg" // portraits are stored as JPEG

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Portrait shows a character's picture. It is hidden while there is none.
type Portrait struct {
	Box   *Box
	image *canvas.Image
	shown []byte
}

// NewPortrait returns a square portrait.
func NewPortrait(side float32) *Portrait {
	p := &Portrait{image: &canvas.Image{CornerRadius: controlRadius}}
	p.image.SetMinSize(fyne.NewSquareSize(side))
	p.Box = Row(p.image)
	p.Box.Hide()
	return p
}

// Set shows a JPEG, or nothing.
func (p *Portrait) Set(data []byte) {
	if bytes.Equal(data, p.shown) {
		return
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	p.shown, p.image.Image = data, picture
	ShowIf(err == nil, p.Box)
	p.image.Refresh()
}
