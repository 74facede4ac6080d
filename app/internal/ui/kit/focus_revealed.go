package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// focusRevealed runs a button's action, and then gives the keyboard to a field that it
// brought into view, unless the action has said where the keyboard goes.
func (w *Window) focusRevealed(act func()) {
	before, top, requests := map[fyne.CanvasObject]bool{}, w.Top(), w.focusRequests
	note := func(object fyne.CanvasObject) {
		if _, control := object.(fyne.Focusable); control {
			before[object] = true
		}
	}
	walk(w.screen, note)
	for _, dialog := range w.dialogs {
		walk(dialog, note)
	}
	act()
	w.Then(func() {
		if w.focusRequests != requests {
			return
		}
		revealed := newFields(w.Top(), before)
		if i := slices.IndexFunc(revealed, func(field Field) bool { return field.Value() == "" }); i >= 0 {
			w.Focus(revealed[i])
		} else if len(revealed) > 0 && w.Top() == top {
			// What a dialog has just filled in is left alone.
			w.Focus(revealed[0])
		}
	})
}

// newFields lists the fields that were not showing before. Those of a whole new view do not count.
func newFields(layer fyne.CanvasObject, before map[fyne.CanvasObject]bool) (fields []Field) {
	const fewControls = 16
	all, fresh := 0, 0
	walk(layer, func(object fyne.CanvasObject) {
		if _, control := object.(fyne.Focusable); !control {
			return
		}
		all++
		if before[object] {
			return
		}
		fresh++
		if entry, ok := object.(*Entry); ok && entry.Optional {
			return
		}
		if field, ok := object.(Field); ok {
			fields = append(fields, field)
		}
	})
	if stayed := all - fresh; fresh > max(stayed, fewControls) && 2*stayed < len(before) {
		return nil
	}
	return fields
}
