package kit

import "fyne.io/fyne/v2/theme"

// NewSearch returns a field that narrows a list, with a cross that empties it.
// On a screen Escape empties it too, and Enter leaves the keyboard where it is.
func NewSearch(name, placeholder string, changed func(string)) *Entry {
	e := NewEntry(name, placeholder, changed)
	e.Icon, e.searches = theme.SearchIcon(), true
	e.button = IconButton("Clear the search", theme.CancelIcon(), func() {
		e.Overwrite("")
		e.takeKeyboard()
	}).SkipTab().LeavesFocus()
	e.button.Hide()
	return e
}
