package kit

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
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

// Dropdown is a button that shows one option and drops a menu of them all.
type Dropdown struct {
	Button *Button
	label  *Text
	labels []string
}

// NewDropdown returns a dropdown that reports the index of the option chosen.
func NewDropdown(name string, labels []string, chose func(int)) *Dropdown {
	d := &Dropdown{label: Type{Size: 13.5, Colour: Ink}.Line(""), labels: labels}
	d.Button = Plain.Around(Row(Grow(d.label), NewIcon(theme.MenuDropDownIcon(), Muted)).Inset(0, 4, 0, 10), func() {
		items := make([]*fyne.MenuItem, len(d.labels))
		for i, label := range d.labels {
			items[i] = &fyne.MenuItem{Label: Brief(label), Action: func() { chose(i) }}
		}
		WindowOf(d.Button).Menu(d.Button, items...)
	}).Called(name)
	d.Button.least = controlHeight
	return d
}

// SetLabels changes the options.
func (d *Dropdown) SetLabels(labels []string) { d.labels = labels }

// Select shows an option, or none for -1.
func (d *Dropdown) Select(index int) {
	if index < 0 || index >= len(d.labels) {
		d.label.SetText("")
	} else {
		d.label.SetText(d.labels[index])
	}
}

// Pips is a rating from 1 up: a row of numbered discs to click.
type Pips struct {
	Box     *Box
	buttons []*Button
}

// NewPips returns a rating out of most.
func NewPips(name string, most int, rated func(int)) *Pips {
	p := &Pips{Box: Row().Gap(4)}
	for n := 1; n <= most; n++ {
		const side = 28
		disc := Chip.Button(strconv.Itoa(n), func() { rated(n) }).Rounded(side / 2)
		disc.least, disc.content = side, Stack(disc.label.Centred())
		// A rating is one stop for Tab; arrows and digits reach the rest.
		disc.beside, disc.passedByTab, p.buttons = &p.buttons, n > 1, append(p.buttons, disc)
		p.Box.Add(Fixed(side, disc))
	}
	return p.Called(name)
}

// Called says what is rated; each disc is then called "name n".
func (p *Pips) Called(name string) *Pips {
	for _, disc := range p.buttons {
		disc.Called(name + " " + disc.label.Text())
	}
	return p
}

// SetValue shows a rating; 0 is none.
func (p *Pips) SetValue(rating int) {
	for i, disc := range p.buttons {
		disc.SetSelected(i+1 == rating)
	}
}

// Check is something to turn on or off, with a line that explains it.
type Check struct {
	Button *Button
	mark   *Icon
	label  *Text
	on     bool
}

// NewCheck returns a check box that reports the value asked for; [Check.SetValue] shows it.
func NewCheck(label, explanation string, toggled func(bool)) *Check {
	c := &Check{mark: NewIcon(theme.CheckButtonIcon(), Muted), label: Body.Line(label)}
	var words fyne.CanvasObject = c.label
	if explanation != "" {
		words = Grow(Column(words, Small.Wrapped(explanation)))
	}
	c.Button = Quiet.Around(Row(c.mark, words).Gap(8).Pad(5, 6).Start(), func() { toggled(!c.on) })
	return c
}

// SetLabel changes the label.
func (c *Check) SetLabel(label string) { c.label.SetText(label) }

// SetValue shows the box ticked or empty.
func (c *Check) SetValue(on bool) {
	if c.on = on; on {
		c.mark.Set(theme.CheckButtonCheckedIcon(), Accent)
	} else {
		c.mark.Set(theme.CheckButtonIcon(), Muted)
	}
}

// Badge is a small pill of text, such as a counter.
type Badge struct {
	Box  *Box
	text *Text
}

// NewBadge returns a badge that is hidden until it has text.
func NewBadge() *Badge {
	b := &Badge{text: Label.Line("").Within(220)}
	b.Box = Row(b.text).Pad(2, 9).Rounded(10)
	b.Box.Hide()
	return b
}

// Set shows text in an ink, on that ink's wash.
func (b *Badge) Set(text string, ink Colour) {
	b.text.SetText(text)
	b.text.SetColour(ink)
	ShowIf(text != "", b.Box.On(Wash(ink)))
}

// Wash is the pale ground that goes with an ink.
func Wash(ink Colour) Colour {
	switch ink {
	case Accent:
		return AccentWash
	case Good:
		return GoodWash
	case Caution:
		return CautionWash
	case Bad:
		return BadWash
	}
	return Sidebar
}
