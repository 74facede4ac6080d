package kit

import (
	"fyne.io/fyne/v2"
)

func offsetWithin(outer, object fyne.CanvasObject) (float32, bool) {
	if outer == object {
		return 0, true
	}
	for _, child := range childrenOf(outer) {
		if y, ok := offsetWithin(child, object); ok {
			return y + child.Position().Y, true
		}
	}
	return 0, false
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	if parent, ok := object.(interface{ children() []fyne.CanvasObject }); ok {
		return parent.children()
	}
	return nil
}

// walk visits what is shown, in the order of the Tab key.
func walk(object fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	if object.Visible() {
		visit(object)
		for _, child := range childrenOf(object) {
			walk(child, visit)
		}
	}
}

// Shows reports whether an object is on the window's present screen, and not hidden there.
func (w *Window) Shows(object fyne.CanvasObject) (shown bool) {
	walk(w.screen, func(inner fyne.CanvasObject) { shown = shown || inner == object })
	return shown
}
