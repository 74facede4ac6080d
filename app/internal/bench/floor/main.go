// Command floor is what the window's speed is measured against: a Fyne window
// of the same size, holding one entry.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{Name: "Floor", Migrations: map[string]bool{"fyneDo": true}})
	window := app.New().NewWindow("Floor")
	window.SetContent(container.NewVBox(widget.NewEntry()))
	window.Resize(fyne.NewSize(1280, 680))
	window.ShowAndRun()
}
