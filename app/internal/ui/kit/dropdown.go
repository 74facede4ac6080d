package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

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
