package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Mark is what is drawn on a [Piece], so that colour never tells alone.
type Mark uint8

// The marks.
const (
	NoMark Mark = iota
	MinusMark
	PlusMark
	CrossMark
	RingMark
)

// PieceLook is how a [Piece] is drawn. A Letter stands in for a mark.
type PieceLook struct {
	Square          bool
	Fill, Edge, Ink Colour
	Mark            Mark
	Letter          string
}

// Piece is a drawn token, coin or die. It keeps its size, so crowded ones overlap like a stack.
type Piece struct {
	widget.BaseWidget
	side float32
	look PieceLook
}

// NewPiece returns a piece of a width.
func NewPiece(side float32, look PieceLook) *Piece {
	p := &Piece{side: side, look: look}
	p.ExtendBaseWidget(p)
	return p
}

// Set changes the look.
func (p *Piece) Set(look PieceLook) {
	if look != p.look {
		p.look = look
		p.Refresh()
	}
}

// MinSize implements fyne.CanvasObject.
func (p *Piece) MinSize() fyne.Size { return fyne.NewSquareSize(p.side) }

// CreateRenderer implements fyne.Widget.
func (p *Piece) CreateRenderer() fyne.WidgetRenderer {
	body, ring, across, down := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	var letter line
	r := &renderer{owner: p, objects: []fyne.CanvasObject{body, ring, across, down}}
	r.layout = func(size fyne.Size) {
		l, side := p.look, p.side
		corner := fyne.NewPos(float32(int(size.Width-side)/2), float32(int(size.Height-side)/2))
		centred := func(r *canvas.Rectangle, paint look, width, height float32, shown bool) {
			if !shown {
				paint = look{}
			}
			paint.applyAt(r, corner.AddXY((side-width)/2, (side-height)/2), fyne.NewSize(width, height))
		}
		radius, long, thick := side, 2*ceil(side/4), 2*ceil(side/24)
		if l.Square {
			radius = side / 5
		}
		centred(body, look{fill: l.Fill, stroke: l.Edge, radius: radius, width: 1.5}, side, side, true)
		centred(ring, look{stroke: l.Ink, radius: side}, long+2, long+2, l.Mark == RingMark)
		centred(across, look{fill: l.Ink, radius: 1}, long, thick, l.Mark == MinusMark || l.Mark == PlusMark)
		centred(down, look{fill: l.Ink, radius: 1}, thick, long, l.Mark == PlusMark)
		kind, text := Strong.In(l.Ink).Sized(side*0.6), l.Letter
		if l.Mark == CrossMark {
			kind, text = kind.Sized(side*0.9), "×"
		}
		r.objects = r.objects[:4]
		if text != "" {
			r.objects = append(r.objects, letter.show(kind, text, Area{corner.X, corner.Y, side, side}, fyne.TextAlignCenter))
		}
	}
	return r.resumed()
}
