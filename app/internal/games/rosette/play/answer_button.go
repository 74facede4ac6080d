package play

import (
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// answerButton is a chip small enough for two lines of them to fit a row.
type answerButton struct {
	*kit.Button
	label *kit.Text
	ink   kit.Colour
}

func newAnswerButton() *answerButton {
	const height = 20
	label := kit.Strong.Sized(12).Line("").Centred()
	face := kit.Column(kit.Fixed(height, label)).Pad(0, 6)
	return &answerButton{kit.Chip.Around(face, nil).Rounded(height / 2), label, kit.Ink}
}

func (b *answerButton) show(c bind.Chip) {
	b.label.SetText(c.Label)
	switch {
	case c.On:
		b.label.SetColour(kit.OnAccent)
	case c.Refusal != nil:
		b.label.SetColour(theme.ColorNameDisabled)
	default:
		b.label.SetColour(b.ink)
	}
	c.ApplyTo(b.Button)
}
