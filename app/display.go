package app

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
)

// display is what Fyne cannot tell about the screen and the keyboard, or do on the screen. It is used on the UI thread.
type display interface {
	// Attach hands over the main window, once it is shown.
	Attach(fyne.Window)
	// Room is the most pixels that the window's content can have: its screen's work area, less its frame.
	// scale is what that screen multiplies every size by. Before Attach they are the main screen's, with no frame.
	Room() (pixels fyne.Size, scale float32)
	// Centre puts a window, whose content has so many pixels, in the middle of the work area.
	Centre(pixels fyne.Size)
	// Maximised reports whether the window is, or was when it closed.
	Maximised() bool
	// KeyText is what the key at a scancode types without Shift, or "".
	KeyText(scancode int) string
}

// displayOf finds the methods that cmd/tentfold adds to the toolkit. They need GLFW, which only that may import.
func displayOf(toolkit fyne.App) display {
	if known, ok := toolkit.(display); ok {
		return known
	}
	return unknownDisplay{}
}

// unknownDisplay has room for any window.
type unknownDisplay struct{}

func (unknownDisplay) Attach(fyne.Window)         {}
func (unknownDisplay) Room() (fyne.Size, float32) { return fyne.NewSquareSize(math.MaxInt16), 1 }
func (unknownDisplay) Centre(fyne.Size)           {}
func (unknownDisplay) KeyText(int) string         { return "" }
func (unknownDisplay) Maximised() bool            { return false }

// pixelsPerUnit is the scale at which Fyne will draw a text size. It rounds to a tenth.
func (a *app) pixelsPerUnit(text textSize) float32 {
	_, system := a.display.Room()
	saved := a.toolkit.Settings().Scale()
	user := userScale(scaleFor(text, ownScale, saved), saved)
	return float32(math.Round(float64(system*user*10))) / 10
}

// userScale reads the scale variable as Fyne does. saved is the scale in Fyne's own settings, or 0.
func userScale(variable string, saved float32) float32 {
	if typed, err := strconv.ParseFloat(variable, 32); err == nil && typed > 0 {
		return float32(typed)
	}
	if variable == "auto" || saved == 0 {
		return 1
	}
	return saved
}

// mostRoom is what the screens could have of the display at a text size.
func (a *app) mostRoom(text textSize) fyne.Size {
	pixels, _ := a.display.Room()
	scale := float64(a.pixelsPerUnit(text))
	// The small addition keeps 1536 pixels at 1.2 from becoming 1279 units.
	units := func(pixels float32) float32 { return float32(math.Floor(float64(pixels)/scale + 0.001)) }
	return fyne.NewSize(units(pixels.Width), units(pixels.Height))
}

func (a *app) displayHolds(text textSize) bool { return a.mostRoom(text).Min(leastRoom) == leastRoom }

// fitWindow gives the window its remembered size and text, or as much of each as the display holds.
// The settings stay as they are, for the day when the larger screen is back.
func (a *app) fitWindow() fyne.Size {
	text := a.settings.Value.textSize()
	for !a.displayHolds(text) && text > smallestText {
		text = text.smaller()
	}
	return a.resizeWindow(a.settings.Value.window(), text)
}

// placeWindow fits the window again once it is shown, since only then is its frame known, and centres it.
func (a *app) placeWindow() {
	a.display.Attach(a.Window.Window)
	room, scale := a.fitWindow(), a.pixelsPerUnit(a.text)
	a.display.Centre(fyne.NewSize(room.Width*scale, room.Height*scale))
}
