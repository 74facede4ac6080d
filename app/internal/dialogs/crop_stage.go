package dialogs

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/tentfold/tentfold/app/internal/portrait"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

const (
	stageMargin = 14
	handleSide  = 14
	// handleReach is how near to a corner a drag takes hold of it.
	handleReach = 16
)

// cropStage shows a whole picture, dimmed outside a square that can be dragged, pulled by its corners and zoomed by the wheel.
type cropStage struct {
	widget.BaseWidget
	changed func(portrait.Crop)
	crop    portrait.Crop
	// clicked is where zooming closes in, until the square is moved some other way. It may be nil.
	clicked *fyne.Position
	// dragTo is the crop for each place of the pointer, while a drag lasts.
	dragTo func(x, y float64) portrait.Crop

	picture *canvas.Image
	frame   *canvas.Rectangle
	shades  [4]*canvas.Rectangle
	handles [4]*canvas.Circle
}

func newCropStage(picture image.Image, changed func(portrait.Crop)) *cropStage {
	s := &cropStage{
		changed: changed, picture: &canvas.Image{Image: picture},
		frame: &canvas.Rectangle{FillColor: color.Transparent, StrokeColor: color.White, StrokeWidth: 2},
	}
	for i := range s.shades {
		s.shades[i] = canvas.NewRectangle(color.NRGBA{R: 12, G: 9, B: 6, A: 150})
		s.handles[i] = &canvas.Circle{FillColor: kit.Paint(kit.Accent), StrokeColor: color.White, StrokeWidth: 1.5}
	}
	s.ExtendBaseWidget(s)
	return s
}

func (s *cropStage) show(crop portrait.Crop) {
	s.crop = crop
	s.arrange()
}

func (s *cropStage) move(to portrait.Crop) {
	s.clicked = nil
	s.changed(to)
}

// zoom keeps to a face that was clicked, though it lay too near an edge for a large square to centre on it.
func (s *cropStage) zoom(factor float64) {
	crop := s.crop.Zoomed(factor)
	if s.clicked != nil {
		crop = crop.CentredOn(s.inPicture(*s.clicked))
	}
	s.changed(crop)
}

// place is where the picture lies, and how long one unit of the crop is.
func (s *cropStage) place() (origin fyne.Position, unit float32) {
	size, width, height := s.Size(), float32(s.crop.Width), float32(s.crop.Height)
	unit = max(min((size.Width-2*stageMargin)/width, (size.Height-2*stageMargin)/height), 0)
	return fyne.NewPos((size.Width-width*unit)/2, (size.Height-height*unit)/2), unit
}

func (s *cropStage) inPicture(at fyne.Position) (x, y float64) {
	origin, unit := s.place()
	return float64((at.X - origin.X) / unit), float64((at.Y - origin.Y) / unit)
}

func (s *cropStage) onStage(x, y float64) fyne.Position {
	origin, unit := s.place()
	return origin.AddXY(float32(x)*unit, float32(y)*unit)
}

func (s *cropStage) arrange() {
	c := s.crop
	span := func(object fyne.CanvasObject, left, top, right, bottom float64) {
		// Whole units, so that no seam opens between two shades.
		from, to := rounded(s.onStage(left, top)), rounded(s.onStage(right, bottom))
		object.Move(from)
		object.Resize(fyne.NewSize(to.X-from.X, to.Y-from.Y))
	}
	right, bottom := c.Left+c.Side, c.Top+c.Side
	span(s.picture, 0, 0, c.Width, c.Height)
	span(s.shades[0], 0, 0, c.Width, c.Top)
	span(s.shades[1], 0, bottom, c.Width, c.Height)
	span(s.shades[2], 0, c.Top, c.Left, bottom)
	span(s.shades[3], right, c.Top, c.Width, bottom)
	span(s.frame, c.Left, c.Top, right, bottom)
	// The handles of a small square must not hide it.
	side := min(max(s.frame.Size().Width/4, handleSide/2), handleSide)
	for i, corner := range portrait.Corners {
		s.handles[i].Resize(fyne.NewSquareSize(side))
		s.handles[i].Move(rounded(s.onStage(c.At(corner))).SubtractXY(side/2, side/2))
	}
}

func rounded(at fyne.Position) fyne.Position {
	return fyne.NewPos(float32(math.Round(float64(at.X))), float32(math.Round(float64(at.Y))))
}

// takeHold decides what a drag from a place does.
func (s *cropStage) takeHold(from fyne.Position) func(x, y float64) portrait.Crop {
	start := s.crop
	fromX, fromY := s.inPicture(from)
	_, unit := s.place()
	// The middle of a small square must still move it.
	reach := min(handleReach/float64(unit), start.Side/3)
	for _, corner := range portrait.Corners {
		if cornerX, cornerY := start.At(corner); math.Hypot(cornerX-fromX, cornerY-fromY) <= reach {
			return func(x, y float64) portrait.Crop { return start.Pulled(corner, cornerX+x-fromX, cornerY+y-fromY) }
		}
	}
	return func(x, y float64) portrait.Crop { return start.Moved(x-fromX, y-fromY) }
}

// Dragged implements fyne.Draggable.
func (s *cropStage) Dragged(event *fyne.DragEvent) {
	if s.dragTo == nil {
		s.dragTo = s.takeHold(event.Position.Subtract(event.Dragged))
	}
	s.move(s.dragTo(s.inPicture(event.Position)))
}

// DragEnd implements fyne.Draggable.
func (s *cropStage) DragEnd() { s.dragTo = nil }

// Tapped brings the square to a click, unless that is the end of the double click that chose the picture.
func (s *cropStage) Tapped(event *fyne.PointEvent) {
	if at := event.Position; !kit.WindowOf(s).SecondClick(event) {
		s.clicked = &at
		s.changed(s.crop.CentredOn(s.inPicture(at)))
	}
}

// Scrolled zooms at the pointer: a little for a touchpad's small steps, and never much for one notch of a wheel.
func (s *cropStage) Scrolled(event *fyne.ScrollEvent) {
	const notch, zoomPerNotch = 10, 1.12
	factor := math.Pow(zoomPerNotch, float64(min(max(event.Scrolled.DY/notch, -1), 1)))
	if s.clicked != nil {
		s.zoom(factor)
		return
	}
	x, y := s.inPicture(event.Position)
	s.changed(s.crop.ZoomedAt(factor, x, y))
}

// Cursor implements desktop.Cursorable.
func (s *cropStage) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (s *cropStage) CreateRenderer() fyne.WidgetRenderer {
	layers := container.New(stageLayout(s.arrange), s.picture)
	for _, shade := range s.shades {
		layers.Objects = append(layers.Objects, shade)
	}
	layers.Objects = append(layers.Objects, s.frame)
	for _, handle := range s.handles {
		layers.Objects = append(layers.Objects, handle)
	}
	return widget.NewSimpleRenderer(layers)
}

type stageLayout func()

func (arrange stageLayout) Layout([]fyne.CanvasObject, fyne.Size) { arrange() }

func (stageLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(1) }
