package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

type countingCanvas struct {
	fyne.Canvas
	repaints int
}

func (c *countingCanvas) Refresh(fyne.CanvasObject) { c.repaints++ }

type countingWindow struct {
	fyne.Window
	canvas *countingCanvas
}

func (w countingWindow) Canvas() fyne.Canvas { return w.canvas }

func TestTheFirstMessageAsksForARepaint(t *testing.T) {
	window := test.NewTempApp(t).NewWindow("")
	defer window.Close()
	canvas := &countingCanvas{Canvas: window.Canvas()}
	never := func(func()) {}
	w := kit.NewWindow(countingWindow{window, canvas}, fyne.NewSize(400, 300), kit.Threads{Background: never, OnUI: never})
	before := canvas.repaints
	w.Say("No.")
	if canvas.repaints == before {
		t.Error("the message would stay unseen until something else changed")
	}
}

// forgetfulApp is Fyne just after it has cleaned its cache: it knows no object's canvas.
type forgetfulApp struct {
	fyne.App
	window fyne.Window
}

type forgetfulDriver struct {
	fyne.Driver
	window fyne.Window
}

func (a forgetfulApp) Driver() fyne.Driver                            { return forgetfulDriver{a.App.Driver(), a.window} }
func (forgetfulDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }
func (d forgetfulDriver) AllWindows() []fyne.Window                   { return []fyne.Window{d.window} }

func TestChangedTextIsRedrawnThoughFyneHasForgottenItsCanvas(t *testing.T) {
	toolkit := test.NewTempApp(t)
	window := toolkit.NewWindow("")
	defer window.Close()
	counter := kit.Label.Line("0 of 1")
	window.SetContent(counter)
	canvas := &countingCanvas{Canvas: window.Canvas()}
	fyne.SetCurrentApp(forgetfulApp{toolkit, countingWindow{window, canvas}})
	defer fyne.SetCurrentApp(toolkit)
	counter.Resize(fyne.NewSize(200, 20))
	counter.SetText("1 of 1")
	if canvas.repaints == 0 {
		t.Error("the old text would stay on screen")
	}
}

func TestChangedTextIsNotRedrawnByAnotherWindow(t *testing.T) {
	toolkit := test.NewTempApp(t)
	window, other := toolkit.NewWindow(""), toolkit.NewWindow("")
	defer window.Close()
	defer other.Close()
	counter := kit.Label.Line("0 of 1")
	window.SetContent(counter)
	window.Resize(fyne.NewSize(200, 40))
	window.Canvas().Capture()
	canvas := &countingCanvas{Canvas: other.Canvas()}
	fyne.SetCurrentApp(forgetfulApp{toolkit, countingWindow{other, canvas}})
	defer fyne.SetCurrentApp(toolkit)
	counter.SetText("1 of 1")
	if canvas.repaints > 0 {
		t.Error("the other window would delete a texture of its own")
	}
}
