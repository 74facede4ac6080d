package app

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
)

// textSize is how large the whole interface is drawn, as a percentage.
type textSize int

const (
	usualText textSize = 100
	// smallestText is under any that can be chosen. Those are for a screen that holds nothing larger.
	smallestText textSize = 50
)

// textSizes go in tens, since Fyne rounds its scale to a tenth.
var textSizes = []textSize{90, usualText, 110, 120, 150}

func (t textSize) smaller() textSize {
	if i := slices.Index(textSizes, t); i > 0 {
		return textSizes[i-1]
	}
	return t - 10
}

func (t textSize) factor() float32 { return float32(t) / float32(usualText) }

func (t textSize) String() string { return strconv.Itoa(int(t)) + "%" }

// windowSize is measured at the usual text size, so that it stays the same on the screen whatever that is.
type windowSize struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

var (
	// usualWindow is a small laptop's screen.
	usualWindow = windowSize{1280, 680}
	// leastRoom is what the screens need. It fits usualWindow up to a text size of 120%.
	leastRoom = fyne.NewSize(1024, 560)
)

// sane reports whether any screen could hold such a window, and anyone could have made it.
func (w windowSize) sane() bool {
	least := textSizes[0].factor()
	return w.Width <= 7680 && w.Height <= 4320 && float32(w.Width+1) >= leastRoom.Width*least &&
		float32(w.Height+1) >= leastRoom.Height*least
}

// room is what the screens get of the window at a text size.
func (w windowSize) room(text textSize) fyne.Size {
	return fyne.NewSize(float32(w.Width)/text.factor(), float32(w.Height)/text.factor())
}

// holds reports whether a text size suits the window. One that needs more than a laptop has must fit it as it stands.
func (w windowSize) holds(text textSize) bool {
	fits := func(w windowSize) bool { return w.room(text).AddWidthHeight(1, 1).Min(leastRoom) == leastRoom }
	return fits(usualWindow) || fits(w)
}

// enlargedFor is a remembered size that holds a text size, which may have been chosen while the window was maximised.
func (w windowSize) enlargedFor(text textSize) windowSize {
	size := cmp.Or(w, usualWindow)
	if size.holds(text) {
		return w
	}
	return windowSize{max(size.Width, int(leastRoom.Width*text.factor())), max(size.Height, int(leastRoom.Height*text.factor()))}
}

func (r settings) textSize() textSize { return cmp.Or(r.TextSize, usualText) }

func (r settings) window() windowSize { return cmp.Or(r.Window, usualWindow) }

// scaleVariable is the only way to set Fyne's scale. Fyne reads it on opening a window and after each change of theme.
const scaleVariable = "FYNE_SCALE"

// ownScale is the variable as the user set it, which a text size multiplies.
var ownScale = os.Getenv(scaleVariable)

// scaleFor is the variable's value for a text size. saved is the scale in Fyne's own settings, or 0.
func scaleFor(text textSize, own string, saved float32) string {
	if text == usualText {
		return own
	}
	return fmt.Sprintf("%.2f", userScale(own, saved)*text.factor())
}

// windowNow is the window's size as it stands.
func (a *app) windowNow() windowSize {
	size, factor := a.Canvas().Size(), a.text.factor()
	return windowSize{int(size.Width*factor + 0.5), int(size.Height*factor + 0.5)}
}

// resizeWindow sets the text size, and brings the window as near to a size as the display allows. It returns the screens' room.
func (a *app) resizeWindow(size windowSize, text textSize) fyne.Size {
	if text != a.text {
		first := a.text == 0
		a.text = text
		_ = os.Setenv(scaleVariable, scaleFor(text, ownScale, a.toolkit.Settings().Scale())) // the name and value are well formed
		if !first {
			a.toolkit.Settings().SetTheme(a.theme)
		}
	}
	room := size.room(text).Min(a.mostRoom(text)).Max(leastRoom)
	if !a.FullScreen() && room != a.Canvas().Size() {
		a.Resize(room)
	}
	a.knownSize = a.windowNow()
	return room
}

// noteWindow remembers a size that the user has given the window. It is called on other changes and on closing, never by a timer.
func (a *app) noteWindow() {
	now, last := a.windowNow(), a.knownSize
	// Rounding to pixels must not make it creep from one launch to the next.
	moved := max(now.Width-last.Width, last.Width-now.Width, now.Height-last.Height, last.Height-now.Height) > 2
	if moved && now.sane() && !a.FullScreen() && !a.display.Maximised() {
		a.knownSize = now
		a.settings.Change(func(r *settings) { r.Window = now })
	}
}

// setTextSize redraws the interface at another size, in a window that stays as large as it was.
func (a *app) setTextSize(text textSize) {
	a.noteWindow()
	switch size := a.windowNow(); {
	case !a.displayHolds(text):
		a.Say(fmt.Sprintf("Text at %s does not fit this screen.", text))
	case !size.holds(text):
		a.Say(fmt.Sprintf("Text at %s needs a larger window. Enlarge this one first.", text))
	default:
		a.settings.Change(func(r *settings) { r.TextSize, r.Window = text, r.Window.enlargedFor(text) })
		a.resizeWindow(size, text)
	}
}

func (a *app) stepTextSize(by int) {
	i := slices.Index(textSizes, a.text) + by
	a.setTextSize(textSizes[min(max(i, 0), len(textSizes)-1)])
}
