package kit

import (
	"strconv"

	"fyne.io/fyne/v2/theme"
)

// Spinner is a number between a minus and a plus.
type Spinner struct {
	Box        *Box
	less, more *Button
	number     *Text
}

// NewSpinner returns a spinner whose buttons are called "name less" and "name more".
func NewSpinner(name string, stepped func(by int)) *Spinner {
	s := &Spinner{number: Strong.Line("").Centred()}
	s.less = IconButton("", theme.ContentRemoveIcon(), func() { stepped(-1) }).Called(name + " less")
	s.more = IconButton("", theme.ContentAddIcon(), func() { stepped(1) }).Called(name + " more")
	s.Box = Row(s.less, Fixed(30, s.number), s.more).On(Surface).Edged(Border).Rounded(controlRadius)
	return s
}

// Set shows a number, and greys out a button that would pass a limit.
func (s *Spinner) Set(n, least, most int) {
	s.number.SetText(strconv.Itoa(n))
	s.less.SetEnabled(n > least)
	s.more.SetEnabled(n < most)
}
