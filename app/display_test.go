package app

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// fakeDisplay has a work area, and a title bar that is known once the window is attached.
type fakeDisplay struct {
	work                fyne.Size
	scale, titleBar     float32
	attached, maximised bool
	centred             fyne.Size
}

func (d *fakeDisplay) Attach(fyne.Window)      { d.attached = true }
func (d *fakeDisplay) Centre(pixels fyne.Size) { d.centred = pixels }
func (d *fakeDisplay) KeyText(int) string      { return "" }
func (d *fakeDisplay) Maximised() bool         { return d.maximised }

func (d *fakeDisplay) Room() (fyne.Size, float32) {
	if d.attached {
		return d.work.SubtractWidthHeight(0, d.titleBar), d.scale
	}
	return d.work, d.scale
}

func (u *user) moveTo(display *fakeDisplay) {
	u.display = display
	u.restart()
	u.app.Handle(u.app.placeWindow)
}

func TestTheWindowFitsTheWorkAreaAtAnyScale(t *testing.T) {
	for name, c := range map[string]struct {
		display fakeDisplay
		pixels  fyne.Size
		text    textSize
	}{
		"1920x1080":         {fakeDisplay{work: fyne.NewSize(1920, 1032), scale: 1, titleBar: 30}, fyne.NewSize(1280, 680), 100},
		"1920x1080 at 150%": {fakeDisplay{work: fyne.NewSize(1920, 1008), scale: 1.5, titleBar: 45}, fyne.NewSize(1920, 963), 100},
		"1366x768 at 125%":  {fakeDisplay{work: fyne.NewSize(1366, 708), scale: 1.25, titleBar: 37}, fyne.NewSize(1365, 671), 90},
		"1366x768 at 150%":  {fakeDisplay{work: fyne.NewSize(1366, 696), scale: 1.5, titleBar: 45}, fyne.NewSize(1365, 650), 70},
	} {
		plainScale(t)
		u := firstRun(t)
		u.moveTo(&c.display)
		got := c.display.centred
		if fyne.NewSize(float32(int(got.Width+0.01)), float32(int(got.Height+0.01))) != c.pixels || u.app.text != c.text {
			t.Errorf("on %s it has %v pixels, with text at %v", name, got, u.app.text)
		}
	}
}

func TestTheFitAllowsForFynesRoundingOfTheUsersScale(t *testing.T) {
	plainScale(t)
	// At 90% this is 1.35, which Fyne draws at 1.4: too large for the screen.
	ownScale = "1.5"
	u := firstRun(t)
	u.moveTo(&fakeDisplay{work: fyne.NewSize(1366, 768), scale: 1})
	if got := os.Getenv(scaleVariable); got != "1.20" {
		t.Errorf("the scale is %s", got)
	}
}

func TestLargeTextGivesWayToASmallScreenAndComesBack(t *testing.T) {
	plainScale(t)
	monitor := fakeDisplay{work: fyne.NewSize(2560, 1400), scale: 1, titleBar: 30}
	laptop := fakeDisplay{work: fyne.NewSize(1366, 728), scale: 1, titleBar: 30}
	u := firstRun(t)
	u.moveTo(&monitor)
	u.app.Resize(fyne.NewSize(1800, 1050))
	for range 3 {
		u.Shortcut(kit.Command(fyne.KeyEqual))
	}
	u.moveTo(&laptop)
	if got := laptop.centred; os.Getenv(scaleVariable) != "1.20" || got.Width > 1366 || got.Height > 698 {
		t.Errorf("on the laptop it has %v pixels at scale %s", got, os.Getenv(scaleVariable))
	}
	u.Shortcut(kit.Command(fyne.KeyEqual))
	u.See("Text at 150% does not fit this screen")
	u.moveTo(&monitor)
	if got := monitor.centred; os.Getenv(scaleVariable) != "1.50" || got != fyne.NewSize(1800, 1050) {
		t.Errorf("back on the monitor it has %v pixels at scale %s", got, os.Getenv(scaleVariable))
	}
	u.moveTo(&laptop)
	u.Shortcut(kit.Command(fyne.Key0))
	if got := u.app.Canvas().Size(); os.Getenv(scaleVariable) != "" || got.Width > 1366 || got.Height > 698 {
		t.Errorf("at the usual text size it is %v", got)
	}
}

func TestAMaximisedSizeIsNotRemembered(t *testing.T) {
	plainScale(t)
	display := fakeDisplay{work: fyne.NewSize(1920, 1032), scale: 1}
	u := firstRun(t)
	u.moveTo(&display)
	display.maximised = true
	u.app.Resize(display.work)
	u.Shortcut(kit.Command(fyne.KeyEqual))
	u.Shortcut(kit.Command(fyne.Key0))
	if got := u.app.Canvas().Size(); got != display.work {
		t.Errorf("changing the text made a maximised window %v", got)
	}
	u.restart()
	if got := u.app.Canvas().Size(); got != fyne.NewSize(1280, 680) {
		t.Errorf("it opens at %v", got)
	}
}

func TestLargeTextChosenWhileMaximisedIsRemembered(t *testing.T) {
	plainScale(t)
	display := fakeDisplay{work: fyne.NewSize(1920, 1032), scale: 1, maximised: true}
	u := firstRun(t)
	u.moveTo(&display)
	u.app.Resize(display.work)
	u.menu("Settings…")
	u.Click("150%")
	u.moveTo(&display)
	if u.app.text != 150 || display.centred != fyne.NewSize(1536, 840) {
		t.Errorf("it opens with %v pixels and text at %v", display.centred, u.app.text)
	}
}
