package kit

// NewNumberEntry returns a field for a few digits, which typing replaces.
func NewNumberEntry(name string, changed func(string)) *Entry {
	e := NewEntry(name, "", changed)
	e.typedOver, e.PassedByEnter = true, true
	return e
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.editor.FocusGained()
	if e.typedOver {
		e.SelectAll()
	}
}
