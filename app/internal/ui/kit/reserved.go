package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Reserved keeps the room of its content even while that is hidden, so that showing it moves nothing.
type Reserved struct {
	widget.BaseWidget
	content fyne.CanvasObject
}

// Reserve wraps content that comes and goes.
func Reserve(content fyne.CanvasObject) *Reserved {
	r := &Reserved{content: content}
	r.ExtendBaseWidget(r)
	return r
}

func (r *Reserved) children() []fyne.CanvasObject   { return []fyne.CanvasObject{r.content} }
func (r *Reserved) minWidth() float32               { return minWidth(r.content) }
func (r *Reserved) heightFor(width float32) float32 { return heightFor(r.content, width) }

// MinSize implements fyne.CanvasObject. Its box measures it by other means.
func (r *Reserved) MinSize() fyne.Size { return fyne.Size{} }

func (r *Reserved) arrange() {
	if r.content.Visible() {
		place(r.content, fyne.Position{}, r.Size())
	}
}

// CreateRenderer implements fyne.Widget.
func (r *Reserved) CreateRenderer() fyne.WidgetRenderer {
	drawn := &renderer{owner: r, objects: r.children(), layout: func(fyne.Size) { r.arrange() }}
	return drawn.resumed()
}
