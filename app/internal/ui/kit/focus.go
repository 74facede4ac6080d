package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Focus gives the keyboard to an object or, if it is a box, to the first
// empty field in it, or failing that its first control.
func (w *Window) Focus(object fyne.CanvasObject) {
	w.focusRequests++
	w.Then(func() {
		var first, empty fyne.Focusable
		walk(object, func(inner fyne.CanvasObject) {
			if stop, ok := tabStop(inner); ok && first == nil {
				first = stop
			}
			if entry, ok := inner.(Field); ok && entry.Value() == "" && empty == nil {
				empty = entry
			}
		})
		if empty != nil {
			first = empty
		}
		if first == nil {
			return
		}
		if w.Canvas().Focus(first); w.Canvas().Focused() != first {
			// Fyne drops the renderers of what has long been hidden, and cannot focus inside it until they are back.
			// The next letter may come before the next frame.
			refreshDownTo(w.Top(), first)
			w.Canvas().Focus(first)
		}
	})
}

// refreshDownTo refreshes whatever holds a control within outer, and reports whether it is there.
func refreshDownTo(outer fyne.CanvasObject, control fyne.Focusable) bool {
	if stop, ok := outer.(fyne.Focusable); ok && stop == control {
		return true
	}
	holds := slices.ContainsFunc(childrenOf(outer), func(child fyne.CanvasObject) bool { return refreshDownTo(child, control) })
	if holds {
		outer.Refresh()
	}
	return holds
}

func tabStop(object fyne.CanvasObject) (fyne.Focusable, bool) {
	if off, ok := object.(fyne.Disableable); ok && off.Disabled() {
		return nil, false
	}
	stop, ok := object.(fyne.Focusable)
	return stop, ok
}

// stepWithin moves the keyboard from a button of an object to the nearest control above or below, and reports whether it did.
func (w *Window) stepWithin(object fyne.CanvasObject, key fyne.KeyName) bool {
	from, onButton := w.Canvas().Focused().(*Button)
	way := map[fyne.KeyName]float32{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
	if !onButton || way == 0 {
		return false
	}
	here, inside := offsetWithin(object, from)
	var nearest fyne.Focusable
	least := object.Size().Height
	walk(object, func(inner fyne.CanvasObject) {
		if stop, ok := tabStop(inner); ok && inside {
			// Rows are told apart by their middles, since what stands beside a button may be shorter.
			there, _ := offsetWithin(object, inner)
			if away := way * (there + inner.Size().Height/2 - here - from.Size().Height/2); away > from.Size().Height/2 && away < least-1 {
				nearest, least = stop, away
			}
		}
	})
	if nearest != nil {
		w.Canvas().Focus(nearest)
	}
	return nearest != nil
}

// rescueFocus moves the keyboard out of a field that has been hidden, to the next control that shows.
func (w *Window) rescueFocus() {
	field, typing := w.Canvas().Focused().(Field)
	if !typing {
		return
	}
	var next fyne.Focusable
	lost := false
	var visit func(object fyne.CanvasObject, shown bool)
	visit = func(object fyne.CanvasObject, shown bool) {
		shown = shown && object.Visible()
		if stop, ok := tabStop(object); object == field {
			lost = !shown
		} else if ok && shown && lost && next == nil {
			next = stop
		}
		for _, child := range childrenOf(object) {
			visit(child, shown)
		}
	}
	visit(w.Top(), true)
	if next != nil {
		w.Canvas().Focus(next)
	} else if lost {
		w.Canvas().Unfocus()
	}
}

// Top is the layer that the user can reach: the newest dialog, or else the screen.
func (w *Window) Top() fyne.CanvasObject {
	if dialog := w.dialog(); dialog != nil {
		return dialog
	}
	return w.screen
}

func (w *Window) focusMoved(to fyne.CanvasObject) {
	w.updateHovers()
	// Coming back from another program regains the focus too, and must not scroll.
	if to == w.focus {
		return
	}
	w.focus = to
	w.reveal(to)
	if w.OnFocus != nil {
		w.OnFocus()
	}
}

// reveal scrolls whatever holds an object so that it shows.
func (w *Window) reveal(object fyne.CanvasObject) {
	w.Then(func() {
		walk(w.Top(), func(outer fyne.CanvasObject) {
			switch view := outer.(type) {
			case *Scroll:
				view.Reveal(object)
			case interface{ follow(fyne.CanvasObject) }:
				view.follow(object)
			}
		})
	})
}
