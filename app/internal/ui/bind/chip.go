package bind

import (
	"cmp"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Chip describes a small button. One with no label is hidden.
type Chip struct {
	Label, Tip string
	// Name tells it from others with the same label.
	Name string
	// About is its article in the rules reference.
	About engine.Topic
	On    bool
	// Counts is for a token or a box, which acts on every click of a quick run.
	Counts bool
	// Refusal greys it out, and says why.
	Refusal error
	// Do answers a click, and Second a right-click.
	Do, Second func()
	// Drop, in place of Do, opens a menu under the button.
	Drop func(under fyne.CanvasObject)
}

// Called returns the chip under another name.
func (c Chip) Called(name string) Chip {
	c.Name = name
	return c
}

// ApplyTo makes a button do what the chip says, leaving its face alone.
func (c Chip) ApplyTo(b *kit.Button) {
	b.OnTapped, b.OnSecondary = c.Do, c.Second
	if c.Drop != nil {
		b.OnTapped = func() { c.Drop(b) }
	}
	b.Tip(c.Tip).Called(cmp.Or(c.Name, c.Label)).About(c.About)
	b.SetSelected(c.On)
	b.SetCounting(c.Counts)
	b.SetRefusal(c.Refusal)
	kit.ShowIf(c.Label != "", b)
}

// ShowOn applies the chip to a button, and gives it the chip's label.
func (c Chip) ShowOn(b *kit.Button) {
	b.SetLabel(c.Label)
	c.ApplyTo(b)
}

// Buttons fills a box with buttons of one weight.
func Buttons(box *kit.Box, weight kit.Weight) *kit.Rows[Chip] {
	return kit.NewRows(box, func(int) (fyne.CanvasObject, func(Chip)) {
		b := weight.Button("", nil)
		return b, func(c Chip) { c.ShowOn(b) }
	})
}

// Chips is a run of chips that wraps.
func Chips() *kit.Rows[Chip] { return Buttons(kit.Flow().Gap(5), kit.Chip) }
