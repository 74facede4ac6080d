package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Corner sets controls over the bottom right of some content. Boxes could, but every frame and click walks each of them.
type Corner struct {
	widget.BaseWidget
	content, controls fyne.CanvasObject
}

// InCorner returns the content, with the controls over it.
func InCorner(content, controls fyne.CanvasObject) *Corner {
	c := &Corner{content: content, controls: controls}
	c.ExtendBaseWidget(c)
	return c
}

func (c *Corner) children() []fyne.CanvasObject   { return []fyne.CanvasObject{c.content, c.controls} }
func (c *Corner) minWidth() float32               { return minWidth(c.content) }
func (c *Corner) heightFor(width float32) float32 { return heightFor(c.content, width) }

// MinSize implements fyne.CanvasObject. Its box measures it by other means.
func (c *Corner) MinSize() fyne.Size { return fyne.Size{} }

func (c *Corner) arrange() {
	const margin = 2
	size, width := c.Size(), minWidth(c.controls)
	height := heightFor(c.controls, width)
	place(c.content, fyne.Position{}, size)
	place(c.controls, fyne.NewPos(size.Width-width-margin, size.Height-height-margin), fyne.NewSize(width, height))
}

// CreateRenderer implements fyne.Widget.
func (c *Corner) CreateRenderer() fyne.WidgetRenderer {
	drawn := &renderer{owner: c, objects: c.children(), layout: func(fyne.Size) { c.arrange() }}
	return drawn.resumed()
}
