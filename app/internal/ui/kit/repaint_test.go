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
