package kit

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// SmallButton is an [IconButton] for a crowded row.
func SmallButton(name string, icon fyne.Resource, tapped func()) *Button {
	b := IconButton(name, icon, tapped)
	b.least, b.content = 22, Row(b.icon).Pad(0, 2)
	return b
}

// SetIcon changes the picture of a button that has one.
func (b *Button) SetIcon(icon fyne.Resource) { b.icon.Set(icon, b.icon.colour) }

// Stepper is a number between a minus and a plus.
type Stepper struct {
	Box        *Box
	less, more *Button
	number     *Text
	value      int
}

// NewStepper returns a stepper that reports the value asked for; [Stepper.SetValue] shows it.
func NewStepper(name string, stepped func(to int)) *Stepper {
	s := &Stepper{number: Strong.Line("0").Centred()}
	s.less = SmallButton("", theme.ContentRemoveIcon(), func() { stepped(s.value - 1) }).Counting()
	s.more = SmallButton("", theme.ContentAddIcon(), func() { stepped(s.value + 1) }).Counting()
	s.Box = Row(s.less, Fixed(20, s.number), s.more).On(Surface).Edged(Line).Rounded(controlRadius)
	return s.Called(name)
}

// Called says what is counted; the buttons are then "Lower name" and "Raise name".
func (s *Stepper) Called(name string) *Stepper {
	s.less.Called("Lower " + name)
	s.more.Called("Raise " + name)
	return s
}

// SetValue shows a number, and greys out the step that would leave its range.
func (s *Stepper) SetValue(value, least, most int) {
	s.value = value
	s.number.SetText(strconv.Itoa(value))
	s.less.SetEnabled(value > least)
	s.more.SetEnabled(value < most)
}

// SetText shows other words for the present number, such as a dash for none.
func (s *Stepper) SetText(text string) { s.number.SetText(text) }
