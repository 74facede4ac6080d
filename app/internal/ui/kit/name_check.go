package kit

import "fyne.io/fyne/v2/theme"

// NameCheck is a check box whose label, a user's text, gives way to its column.
type NameCheck struct {
	Button *Button
	mark   *Icon
	label  *Text
}

// NewNameCheck returns a check box that reports each click.
func NewNameCheck(toggled func()) *NameCheck {
	c := &NameCheck{mark: NewIcon(theme.CheckButtonIcon(), Muted), label: Strong.Line("").Fitted(27)}
	c.Button = Quiet.Around(Row(c.mark, Grow(c.label)).Gap(8).Pad(0, 6), toggled).Counting()
	return c
}

// Set shows the label, with the box ticked or empty.
func (c *NameCheck) Set(label string, on bool) {
	c.label.SetText(label)
	if on {
		c.mark.Set(theme.CheckButtonCheckedIcon(), Accent)
		c.label.SetColour(Ink)
	} else {
		c.mark.Set(theme.CheckButtonIcon(), Muted)
		c.label.SetColour(Muted)
	}
}
