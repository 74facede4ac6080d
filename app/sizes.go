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

const usualText textSize = 100

// textSizes go in tens, since Fyne rounds its scale to a tenth.
var textSizes = []textSize{90, usualText, 110, 120, 150}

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
	return w.Width <= 7680 && w.Height <= 4320 && float32(w.Width+1) >= leastRoom.Width*least && float32(w.Height+1) >= leastRoom.Height*least
}

// room is what the screens get of the window at a text size.
func (w windowSize) room(text textSize) fyne.Size {
	return fyne.NewSize(float32(w.Width)/text.factor(), float32(w.Height)/text.factor())
}

// holds reports whether a text size is safe. Fyne cannot tell how large the screen
// is, so one that needs more than a laptop has must fit the window as it stands.
func (w windowSize) holds(text textSize) bool {
	fits := func(w windowSize) bool { return w.room(text).AddWidthHeight(1, 1).Min(leastRoom) == leastRoom }
	return fits(usualWindow) || fits(w)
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
	base := cmp.Or(saved, 1)
	if typed, err := strconv.ParseFloat(own, 32); err == nil && typed > 0 {
		base = float32(typed)
	} else if own == "auto" {
		base = 1
	}
	return fmt.Sprintf("%.2f", base*text.factor())
}

func (a *app) applyScale() {
	scale := scaleFor(a.settings.Value.textSize(), ownScale, a.toolkit.Settings().Scale())
	_ = os.Setenv(scaleVariable, scale) // the name and value are well formed
}

// noteWindow remembers the window's size. It is called on other changes and on closing, never by a timer.
func (a *app) noteWindow() {
	size, factor := a.Canvas().Size(), a.settings.Value.textSize().factor()
	now, last := windowSize{int(size.Width*factor + 0.5), int(size.Height*factor + 0.5)}, a.settings.Value.window()
	// Rounding to pixels must not make it creep from one launch to the next.
	moved := max(now.Width-last.Width, last.Width-now.Width, now.Height-last.Height, last.Height-now.Height) > 2
	if moved && now.sane() && !a.FullScreen() {
		a.settings.Change(func(r *settings) { r.Window = now })
	}
}

// setTextSize redraws the interface at another size, in a window that stays as large as it was.
func (a *app) setTextSize(text textSize) {
	a.noteWindow()
	if text == a.settings.Value.textSize() {
		return
	}
	if !a.settings.Value.window().holds(text) {
		a.Say(fmt.Sprintf("Text at %s needs a larger window. Enlarge this one first.", text))
		return
	}
	a.settings.Change(func(r *settings) { r.TextSize = text })
	a.applyScale()
	a.toolkit.Settings().SetTheme(a.theme)
	if !a.FullScreen() {
		a.Resize(a.settings.Value.window().room(text).Max(leastRoom))
	}
}

func (a *app) stepTextSize(by int) {
	i := slices.Index(textSizes, a.settings.Value.textSize()) + by
	a.setTextSize(textSizes[min(max(i, 0), len(textSizes)-1)])
}
