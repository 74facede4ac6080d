package dialogs

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/draw"

	"github.com/tentfold/tentfold/app/internal/portrait"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

const (
	zoomStep   = 1.25
	resultSide = 168
)

// cropping is the dialog in which a square of a picture is chosen.
type cropping struct {
	portraitSource
	stage           *cropStage
	result          *canvas.Image
	zoom            *kit.Text
	zoomIn, zoomOut *kit.Button
}

func (f *Files) askForCrop(source portraitSource, use func([]byte)) {
	c := &cropping{portraitSource: source, zoom: kit.Body.Line("").Centred()}
	c.stage = newCropStage(source.shown, func(crop portrait.Crop) { f.Window.Handle(func() { c.set(crop) }) })
	c.zoomOut = kit.IconButton("Zoom out", theme.ZoomOutIcon(), func() { c.stage.zoom(1 / zoomStep) }).Counting().LeavesFocus()
	c.zoomIn = kit.IconButton("Zoom in", theme.ZoomInIcon(), func() { c.stage.zoom(zoomStep) }).Counting().LeavesFocus()
	c.result = &canvas.Image{CornerRadius: 8, ScaleMode: canvas.ImageScaleFastest}
	c.result.SetMinSize(fyne.NewSquareSize(resultSide))
	c.set(source.crop)

	finish := func() {
		f.Window.CloseDialog()
		f.cutPortrait(c.portraitSource, use)
	}
	main := kit.Primary.Button("Use this portrait", finish)
	beside := kit.Column(
		kit.Label.Line("Portrait"),
		kit.Stack(c.result).Pad(1, 1).Edged(kit.Border).Rounded(9),
		kit.Row(c.zoomOut, kit.Grow(c.zoom), c.zoomIn),
		kit.Small.Wrapped("Click the face, or drag the square. To zoom, scroll or drag a corner."),
		kit.Small.Wrapped("The arrow keys move it too, and + and − zoom."),
	).Gap(8)
	if source.alreadyCut {
		beside.Add(kit.Small.In(kit.Caution).Wrapped("Only this square was kept. To show more, choose the picture again."))
	}
	// A panel, since the body of other dialogs scrolls and would take the wheel.
	dialog := f.Window.Panel(fyne.NewSize(820, 580), kit.Column(
		kit.Title.Line("Crop the portrait"),
		kit.Grow(kit.Row(kit.Grow(kit.Stack(c.stage).On(kit.Sidebar).Rounded(10)), kit.Fixed(resultSide+2, beside)).Gap(20).Stretch()),
		kit.Row(kit.Spacer(), kit.Plain.Button("Cancel", f.Window.CloseDialog), main).Gap(8),
	).Gap(12).Pad(18, 22))
	dialog.OnEnter, dialog.OnKey = finish, c.typedKey
	f.Window.Focus(main)
}

func (f *Files) cutPortrait(source portraitSource, use func([]byte)) {
	cut, err := source.picture.Cut(source.crop)
	if err != nil {
		f.refusePicture(err, use)
		return
	}
	source.cut = cut
	f.lastPortrait = source
	use(cut)
}

func (c *cropping) set(crop portrait.Crop) {
	c.crop = crop
	c.stage.show(crop)
	c.result.Image = copyOf(c.shown, crop.In(c.shown.Rect))
	c.result.Refresh()
	c.zoom.SetText(fmt.Sprintf("%.0f%%", 100/crop.Side))
	c.zoomOut.SetEnabled(crop.Side < 1)
	c.zoomIn.SetEnabled(crop.Side > 1.0/portrait.MostZoom)
}

// copyOf is a part of a picture at the result's size. Fyne cannot draw a part that shares its rows with the whole.
func copyOf(whole *image.RGBA, part image.Rectangle) *image.RGBA {
	square := image.NewRGBA(image.Rect(0, 0, 2*resultSide, 2*resultSide))
	draw.ApproxBiLinear.Scale(square, square.Rect, whole, part, draw.Src, nil)
	return square
}

func (c *cropping) typedKey(key fyne.KeyName) {
	step := c.crop.Side / 16
	switch key {
	case fyne.KeyLeft:
		c.stage.move(c.crop.Moved(-step, 0))
	case fyne.KeyRight:
		c.stage.move(c.crop.Moved(step, 0))
	case fyne.KeyUp:
		c.stage.move(c.crop.Moved(0, -step))
	case fyne.KeyDown:
		c.stage.move(c.crop.Moved(0, step))
	case fyne.KeyPlus, fyne.KeyEqual:
		c.stage.zoom(zoomStep)
	case fyne.KeyMinus:
		c.stage.zoom(1 / zoomStep)
	}
}
