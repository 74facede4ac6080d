package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Hover is a row or tile whose lesser controls show only while the pointer or the keyboard is in it.
type Hover struct {
	widget.BaseWidget
	content  fyne.CanvasObject
	controls []fyne.CanvasObject
	hovered  bool
}

// OnHover wraps the whole of a row, so as to conceal some of the controls in it: buttons, or boxes of them.
// They keep their room and their place in the Tab order. Text in such a box stays, as a stepper's
// number does, and so does a button that is selected.
func OnHover(row fyne.CanvasObject, controls ...fyne.CanvasObject) *Hover {
	h := &Hover{content: row, controls: controls}
	h.ExtendBaseWidget(h)
	h.update()
	return h
}

// Concealed reports whether the button is left undrawn by a [Hover].
func (b *Button) Concealed() bool { return b.concealed && !b.selected }

func (h *Hover) update() {
	inUse := false
	walk(h, func(object fyne.CanvasObject) {
		if user, ok := object.(interface{ inUse() bool }); ok && user.inUse() {
			inUse = true
		}
	})
	for _, control := range h.controls {
		conceal(control, !inUse)
	}
}

func (h *Hover) inUse() bool  { return h.hovered }
func (b *Button) inUse() bool { return b.hovered || b.focused }
func (t *Term) inUse() bool   { return t.hovered }
func (e *editor) inUse() bool { return e.focused }

func conceal(object fyne.CanvasObject, concealed bool) {
	switch object := object.(type) {
	case *Button:
		if object.concealed != concealed {
			object.concealed = concealed
			object.Refresh()
		}
	case *Box:
		if object.concealed != concealed {
			object.concealed = concealed
			object.Refresh()
		}
		for _, child := range object.slots {
			conceal(child.CanvasObject, concealed)
		}
	}
}

// updateHovers is called when the pointer or the keyboard moves. Fyne tells only the innermost widget.
func (w *Window) updateHovers() {
	var visit func(fyne.CanvasObject)
	visit = func(object fyne.CanvasObject) {
		switch object := object.(type) {
		case *Hover:
			object.update()
		case interface{ rowsInView() []fyne.CanvasObject }:
			for _, row := range object.rowsInView() {
				walk(row, visit)
			}
		}
	}
	walk(w.Top(), visit)
}

// MouseIn implements desktop.Hoverable.
func (h *Hover) MouseIn(*desktop.MouseEvent) { h.hover(true) }

// MouseMoved implements desktop.Hoverable.
func (h *Hover) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (h *Hover) MouseOut() { h.hover(false) }

func (h *Hover) hover(hovered bool) {
	h.hovered = hovered
	h.update()
	WindowOf(h).updateHovers()
}

func (h *Hover) children() []fyne.CanvasObject   { return []fyne.CanvasObject{h.content} }
func (h *Hover) minWidth() float32               { return minWidth(h.content) }
func (h *Hover) heightFor(width float32) float32 { return heightFor(h.content, width) }

// MinSize implements fyne.CanvasObject.
func (h *Hover) MinSize() fyne.Size { return h.content.MinSize() }

func (h *Hover) arrange() {
	h.update()
	place(h.content, fyne.Position{}, h.Size())
}

// CreateRenderer implements fyne.Widget.
func (h *Hover) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{owner: h, objects: h.children(), layout: func(fyne.Size) { h.arrange() }}
	return r.resumed()
}
