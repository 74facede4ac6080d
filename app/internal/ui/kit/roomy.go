package kit

import "fyne.io/fyne/v2"

// Roomy reports whether a screen of this size has room to spare, as on a full-HD monitor.
func Roomy(size fyne.Size) bool { return size.Width >= 1640 && size.Height >= 860 }

// ReportingSize wraps a screen, and tells it of each new size so that it can suit itself to the room.
func ReportingSize(content fyne.CanvasObject, resized func(fyne.Size)) *Box {
	g := &sizeReporter{resized: resized}
	g.ExtendBaseWidget(g)
	return Stack(g, content)
}

type sizeReporter struct {
	unseen
	resized func(fyne.Size)
}

func (g *sizeReporter) Resize(size fyne.Size) {
	if size != g.Size() {
		g.BaseWidget.Resize(size)
		g.resized(size)
	}
}
