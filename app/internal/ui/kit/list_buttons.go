package kit

import "fyne.io/fyne/v2/theme"

// AddLink is the button under a list that adds to it.
func AddLink(label string, add func()) *Button {
	return Link.WithIcon(label, theme.ContentAddIcon(), add)
}

// RemoveButton is the cross at the end of a row. Undo is its only confirmation.
func RemoveButton(remove func()) *Button {
	return IconButton("Remove", theme.CancelIcon(), remove).LeavesFocus()
}
