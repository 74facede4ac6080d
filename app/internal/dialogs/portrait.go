package dialogs

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/draw"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/portrait"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

var pictureFiles = desktop.FileKind{Name: "Pictures", Endings: []string{".png", ".jpg", ".jpeg", ".webp"}}

// ChoosePortrait asks for a picture and then for its crop, and gives it as a character's file holds it.
func (f *Files) ChoosePortrait(use func([]byte)) {
	f.askToOpen(browsing{
		title: "Choose a portrait", about: "A PNG, JPEG or WebP picture. Next you choose which part of it to show.", kind: pictureFiles,
		chosen: func(paths []string) {
			f.pictureFolder = filepath.Dir(paths[0])
			f.readPortrait(paths[0], use)
		},
	}, cmp.Or(existingFolder(f.pictureFolder), existingFolder(desktop.Pictures()), f.folder()))
}

func (f *Files) readPortrait(path string, use func([]byte)) {
	// shownPixels is enough for the dialog on a dense screen.
	const shownPixels = 1200
	f.await("Reading the picture", filepath.Base(path), func(context.Context) func() {
		picture, err := readPicture(path)
		if err != nil {
			return func() { f.refusePicture(err, use) }
		}
		shown := picture.Within(shownPixels)
		return func() { f.askForCrop(picture, shown, use) }
	})
}

func readPicture(path string) (portrait.Picture, error) {
	data, err := store.Read(path)
	if err != nil {
		return portrait.Picture{}, err
	}
	picture, err := portrait.Read(data)
	if err != nil {
		return picture, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return picture, nil
}

func (f *Files) refusePicture(cause error, use func([]byte)) {
	f.Window.Tell("That picture could not be used", cause.Error()+".",
		kit.Action{Label: "Close"}, kit.Action{Label: "Choose another…", Do: func() { f.ChoosePortrait(use) }})
}

const zoomStep = 1.25

// cropping is the dialog in which a square of a picture is chosen.
type cropping struct {
	crop            portrait.Crop
	shown           *image.RGBA
	stage           *cropStage
	result          *canvas.Image
	zoom            *kit.Text
	zoomIn, zoomOut *kit.Button
}

func (f *Files) askForCrop(picture portrait.Picture, shown *image.RGBA, use func([]byte)) {
	const resultSide = 168
	c := &cropping{
		shown: shown, result: &canvas.Image{CornerRadius: 8, ScaleMode: canvas.ImageScaleFastest}, zoom: kit.Body.Line("").Centred(),
	}
	c.stage = newCropStage(shown, func(crop portrait.Crop) { f.Window.Handle(func() { c.set(crop) }) })
	c.zoomOut = kit.IconButton("Zoom out", theme.ZoomOutIcon(), func() { c.set(c.crop.Zoomed(1 / zoomStep)) }).Counting().LeavesFocus()
	c.zoomIn = kit.IconButton("Zoom in", theme.ZoomInIcon(), func() { c.set(c.crop.Zoomed(zoomStep)) }).Counting().LeavesFocus()
	c.result.SetMinSize(fyne.NewSquareSize(resultSide))
	c.set(picture.FirstCrop())
	beside := kit.Column(
		kit.Label.Line("Portrait"),
		kit.Stack(c.result).Pad(1, 1).Edged(kit.Border).Rounded(9),
		kit.Row(c.zoomOut, kit.Grow(c.zoom), c.zoomIn),
		kit.Small.Wrapped("Drag the square to move it. To zoom, drag a corner or scroll."),
		kit.Small.Wrapped("The arrow keys move it too, and + and − zoom."),
	).Gap(8)
	body := kit.Row(kit.Grow(kit.Stack(c.stage).On(kit.Sidebar).Rounded(10)), kit.Fixed(resultSide+2, beside)).Gap(20).Stretch()
	dialog := f.Window.Ask("Crop the portrait", 720, body, kit.Action{Label: "Cancel"}, kit.Action{Label: "Use this portrait", Do: func() {
		data, err := picture.Cut(c.crop)
		if err != nil {
			f.refusePicture(err, use)
			return
		}
		use(data)
	}})
	dialog.OnKey = c.typedKey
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
	square := image.NewRGBA(image.Rect(0, 0, 336, 336))
	draw.ApproxBiLinear.Scale(square, square.Rect, whole, part, draw.Src, nil)
	return square
}

func (c *cropping) typedKey(key fyne.KeyName) {
	step := c.crop.Side / 16
	switch key {
	case fyne.KeyLeft:
		c.set(c.crop.Moved(-step, 0))
	case fyne.KeyRight:
		c.set(c.crop.Moved(step, 0))
	case fyne.KeyUp:
		c.set(c.crop.Moved(0, -step))
	case fyne.KeyDown:
		c.set(c.crop.Moved(0, step))
	case fyne.KeyPlus, fyne.KeyEqual:
		c.set(c.crop.Zoomed(zoomStep))
	case fyne.KeyMinus:
		c.set(c.crop.Zoomed(1 / zoomStep))
	}
}
