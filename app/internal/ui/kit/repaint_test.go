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

// forgetfulApp is Fyne with a cache that says that every object is on one canvas or, once it is cleaned, on none.
type forgetfulApp struct {
	fyne.App
	known fyne.Canvas
	other fyne.Window
}

type forgetfulDriver struct {
	fyne.Driver
	app forgetfulApp
}

func (a forgetfulApp) Driver() fyne.Driver                              { return forgetfulDriver{a.App.Driver(), a} }
func (d forgetfulDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return d.app.known }
func (d forgetfulDriver) AllWindows() []fyne.Window                     { return []fyne.Window{d.app.other} }

func TestChangedTextIsRedrawnOnlyByTheWindowThatPaintedIt(t *testing.T) {
	for _, painted := range []bool{true, false} {
		toolkit := test.NewTempApp(t)
		counter := kit.Label.Line("0 of 1")
		window := test.NewTempWindow(t, counter)
		window.Resize(fyne.NewSize(200, 40))
		own, others := &countingCanvas{Canvas: window.Canvas()}, &countingCanvas{Canvas: window.Canvas()}
		if painted {
			fyne.SetCurrentApp(forgetfulApp{App: toolkit, known: own})
			window.Canvas().Capture()
			own.repaints = 0
		}
		fyne.SetCurrentApp(forgetfulApp{App: toolkit, other: countingWindow{window, others}})
		counter.SetText("1 of 1")
		fyne.SetCurrentApp(toolkit)
		if painted && own.repaints == 0 {
			t.Error("the old text would stay on screen")
		}
		if others.repaints > 0 {
			t.Error("the other window would delete a texture of its own")
		}
	}
}
