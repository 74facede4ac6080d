package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/tentfold/tentfold/engine"
)

// Box lays children out as a column, a row, a wrapping row, a grid or a
// stack, on an optional ground. Hidden children take no room.
type Box struct {
	drawnWidget
	arrangement arrangement
	slots       []slot
	gap         float32
	pad         padding
	cross       alignment
	columns     int
	look        look
	topic       engine.Topic
	// concealed leaves the ground undrawn, for a [Hover].
	concealed bool
	// keepsRoom counts hidden children too, for [Reserve].
	keepsRoom bool
}

type arrangement uint8

const (
	column arrangement = iota
	row
	wrappingRow
	grid
	stack
	cornered
)

// alignment is where children sit across the direction of their box.
type alignment uint8

const (
	stretched alignment = iota
	centred
	atStart
	atEnd
)

type padding struct{ top, right, bottom, left float32 }

// slot is a child with its claim on the length of its box.
type slot struct {
	fyne.CanvasObject
	grow, fixed, most float32
	shrinks           bool
}

// Grow gives a child of a row or column an equal share of what the others leave.
func Grow(object fyne.CanvasObject) fyne.CanvasObject { return Share(1, object) }

// Share is [Grow] with a weight.
func Share(weight float32, object fyne.CanvasObject) fyne.CanvasObject {
	return slot{CanvasObject: object, grow: weight}
}

// UpTo is [Grow] that stops at a length.
func UpTo(length float32, object fyne.CanvasObject) fyne.CanvasObject {
	return slot{CanvasObject: object, grow: 1000, most: length}
}

// Fixed gives a child a set width in a row, or a set height in a column.
func Fixed(length float32, object fyne.CanvasObject) fyne.CanvasObject {
	return slot{CanvasObject: object, fixed: length}
}

// shrink gives a child of a row the width that it asks for, less whatever the row lacks.
func shrink(object fyne.CanvasObject) fyne.CanvasObject {
	return slot{CanvasObject: object, shrinks: true}
}

// Spacer takes up the spare room of a row or column.
func Spacer() fyne.CanvasObject { return Grow(&canvas.Rectangle{}) }

// Divider is a hairline across a row or column.
func Divider() fyne.CanvasObject { return Fixed(1, Stack().On(Line)) }

func newBox(arrangement arrangement, cross alignment, children []fyne.CanvasObject) *Box {
	b := &Box{arrangement: arrangement, cross: cross}
	b.ExtendBaseWidget(b)
	b.Set(children...)
	return b
}

// Column puts children one under another, each at the full width.
func Column(children ...fyne.CanvasObject) *Box { return newBox(column, stretched, children) }

// Row puts children side by side, level at their middles.
func Row(children ...fyne.CanvasObject) *Box { return newBox(row, centred, children) }

// Flow is a row that wraps.
func Flow(children ...fyne.CanvasObject) *Box { return newBox(wrappingRow, centred, children) }

// Stack puts children over one another, each at the full size.
func Stack(children ...fyne.CanvasObject) *Box { return newBox(stack, stretched, children) }

// Reserve keeps the room of content even while that is hidden, so that showing it moves nothing.
func Reserve(content fyne.CanvasObject) *Box {
	b := Stack(content)
	b.keepsRoom = true
	return b
}

// InCorner sets controls over the bottom right of some content. It is one box, since every frame and click walks each of them.
func InCorner(content, controls fyne.CanvasObject) *Box {
	return newBox(cornered, stretched, []fyne.CanvasObject{content, controls})
}

// Grid puts children in equal columns. Its rows share any spare height.
func Grid(columns int, children ...fyne.CanvasObject) *Box {
	b := newBox(grid, stretched, children)
	b.columns = columns
	return b
}

// Card is a column on a raised, rounded ground.
func Card(children ...fyne.CanvasObject) *Box {
	return Column(children...).Gap(10).Pad(14, 16).On(Surface).Edged(Line).Rounded(cardRadius)
}

// Set replaces the children; nil ones are skipped.
func (b *Box) Set(children ...fyne.CanvasObject) {
	b.slots = nil
	b.Add(children...)
}

// Add appends children; nil ones are skipped.
func (b *Box) Add(children ...fyne.CanvasObject) {
	for _, child := range children {
		if s, ok := child.(slot); ok {
			b.slots = append(b.slots, s)
		} else if child != nil {
			b.slots = append(b.slots, slot{CanvasObject: child})
		}
	}
	if b.drawn != nil {
		b.drawn.objects = append(b.drawn.objects[:1:1], b.children()...)
		canvas.Refresh(b)
	}
}

// Gap sets the space between children.
func (b *Box) Gap(gap float32) *Box {
	b.gap = gap
	return b
}

// Pad sets the space above and below the children, and that at their sides.
func (b *Box) Pad(vertical, horizontal float32) *Box {
	return b.Inset(vertical, horizontal, vertical, horizontal)
}

// Inset sets the space on each side.
func (b *Box) Inset(top, right, bottom, left float32) *Box {
	b.pad = padding{top, right, bottom, left}
	return b
}

// Stretch makes a row's children as tall as the row.
func (b *Box) Stretch() *Box { return b.aligned(stretched) }

// Centre leaves a column's children their own width, and centres them.
func (b *Box) Centre() *Box { return b.aligned(centred) }

// Start sets a row's children at its top, or a column's at its left.
func (b *Box) Start() *Box { return b.aligned(atStart) }

func (b *Box) aligned(cross alignment) *Box {
	b.cross = cross
	return b
}

// On sets the ground. It may be changed at any time, as may the edge.
func (b *Box) On(ground Colour) *Box {
	b.look.fill = ground
	return b
}

// Edged draws a line round the box.
func (b *Box) Edged(edge Colour) *Box {
	b.look.stroke = edge
	return b
}

// Rounded rounds the corners of the ground and the edge.
func (b *Box) Rounded(radius float32) *Box {
	b.look.radius = radius
	return b
}

func (b *Box) children() []fyne.CanvasObject {
	children := make([]fyne.CanvasObject, len(b.slots))
	for i, s := range b.slots {
		children[i] = s.CanvasObject
	}
	return children
}

// MinSize implements fyne.CanvasObject. Fyne asks every object in every frame,
// and a box that has been placed has no use for the answer, so it measures nothing.
func (b *Box) MinSize() fyne.Size {
	if b.Size().Width > 0 {
		return fyne.Size{}
	}
	width := b.minWidth()
	return fyne.NewSize(width, b.heightFor(width))
}

// CreateRenderer implements fyne.Widget.
func (b *Box) CreateRenderer() fyne.WidgetRenderer {
	ground := &canvas.Rectangle{}
	b.drawn = &renderer{owner: b, objects: append([]fyne.CanvasObject{ground}, b.children()...)}
	b.drawn.layout = func(size fyne.Size) {
		if b.concealed {
			look{}.apply(ground, size)
		} else {
			b.look.apply(ground, size)
		}
		if size.Width > 0 {
			b.layOut(size, true)
		}
	}
	return b.drawn.resumed()
}
