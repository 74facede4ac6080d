package kit

import (
	"slices"
)

// Chips is a wrapping row of options, of which one at most is selected.
type Chips struct {
	Box     *Box
	labels  []string
	buttons []*Button
	chose   func(int)
}

// NewChips returns chips that report the index of the one clicked.
func NewChips(labels []string, chose func(int)) *Chips {
	c := &Chips{Box: Flow().Gap(6), chose: chose}
	c.SetLabels(labels)
	return c
}

// SetLabels changes the options.
func (c *Chips) SetLabels(labels []string) {
	if slices.Equal(labels, c.labels) {
		return
	}
	c.labels, c.buttons = labels, nil
	c.Box.Set()
	for i, label := range labels {
		button := Chip.Button(label, func() { c.chose(i) })
		button.beside, c.buttons = &c.buttons, append(c.buttons, button)
		c.Box.Add(button)
	}
}

// SkipTab leaves the chips out of the Tab order, where other keys reach them.
func (c *Chips) SkipTab() *Chips {
	for _, button := range c.buttons {
		button.SkipTab()
	}
	return c
}

// Select shows one chip as chosen, or none for -1.
func (c *Chips) Select(index int) {
	for i, button := range c.buttons {
		button.SetSelected(i == index)
	}
}
