package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Check is something to turn on or off, with a line that explains it.
type Check struct {
	Button             *Button
	mark               *Icon
	label, explanation *Text
	on                 bool
	// fades greys the label while the box is empty.
	fades bool
}

// NewCheck returns a check box that reports the value asked for; [Check.SetValue] shows it.
func NewCheck(label, explanation string, toggled func(bool)) *Check {
	c := &Check{mark: NewIcon(theme.CheckButtonIcon(), Muted), label: Body.Line(label), explanation: Small.Wrapped(explanation)}
	var words fyne.CanvasObject = c.label
	if explanation != "" {
		words = Grow(Column(words, c.explanation))
	}
	c.Button = Quiet.Around(Row(c.mark, words).Gap(8).Pad(5, 6).Start(), func() { toggled(!c.on) }).Counting()
	return c
}

// NewNameCheck returns a check box whose label, a user's text, gives way to its column.
func NewNameCheck(toggled func(bool)) *Check {
	c := &Check{mark: NewIcon(theme.CheckButtonIcon(), Muted), label: Strong.Line("").Fitted(27), fades: true}
	c.Button = Quiet.Around(Row(c.mark, Grow(c.label)).Gap(8).Pad(0, 6), func() { toggled(!c.on) }).Counting()
	return c
}

// SetLabel changes the label.
func (c *Check) SetLabel(label string) { c.label.SetText(label) }

// SetExplanation rewords the explanation, if it was made with one.
func (c *Check) SetExplanation(explanation string) { c.explanation.SetText(explanation) }

// SetValue shows the box ticked or empty.
func (c *Check) SetValue(on bool) {
	c.on = on
	c.mark.SetTicked(on)
	if c.fades && !on {
		c.label.SetColour(Muted)
	} else {
		c.label.SetColour(Ink)
	}
}

// SetTicked makes an icon a box that is ticked or empty.
func (i *Icon) SetTicked(on bool) {
	if on {
		i.Set(theme.CheckButtonCheckedIcon(), Accent)
	} else {
		i.Set(theme.CheckButtonIcon(), Muted)
	}
}
