package kit

import (
	"strconv"
)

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
