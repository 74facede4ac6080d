package kit

import "fyne.io/fyne/v2"

// enterIn answers Enter in a field. It goes to the next field, and never to a button, which the spaces
// in whatever is typed next would press. From a dialog's last field, or its search, it is the dialog's.
func (w *Window) enterIn(field *editor, key *fyne.KeyEvent) {
	if w.held.typed > 1 {
		return
	}
	taken := false
	if field.OnEnter != nil {
		// A hurried second Enter is dropped, since the first may have committed something.
		taken = w.repeatsCommand(key.Name)
		w.Handle(func() { taken = taken || field.OnEnter() })
	}
	switch next := w.fieldAfter(field); {
	case taken:
	case next != nil && !field.searches:
		w.Canvas().Focus(next.self)
	case w.dialog() != nil:
		w.typedKey(key)
	}
}

// fieldAfter is the next field that Enter stops at, or nil.
func (w *Window) fieldAfter(from *editor) *editor {
	passed := false
	for _, field := range fieldsIn(w.Top()) {
		if passed && (!field.PassedByEnter || from.PassedByEnter) && !field.searches {
			return field
		}
		passed = passed || field == from
	}
	return nil
}

// fieldsIn lists the fields that show in an object, in the order of Tab.
func fieldsIn(object fyne.CanvasObject) (fields []*editor) {
	walk(object, func(inner fyne.CanvasObject) {
		switch field := inner.(type) {
		case *Entry:
			fields = append(fields, &field.editor)
		case *Notes:
			fields = append(fields, &field.editor)
		}
	})
	return fields
}
