package kit

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// Type is a step of the type scale.
type Type struct {
	Size   float32
	Style  fyne.TextStyle
	Colour Colour
}

// The type scale.
var (
	Display = Type{40, fyne.TextStyle{Monospace: true}, Ink}
	Title   = Type{24, fyne.TextStyle{Monospace: true}, Ink}
	Heading = Type{19, fyne.TextStyle{Monospace: true}, Ink}
	Body    = Type{textSize, fyne.TextStyle{}, Ink}
	Strong  = Type{textSize, fyne.TextStyle{Bold: true}, Ink}
	Small   = Type{12.5, fyne.TextStyle{}, Muted}
	Label   = Type{12, fyne.TextStyle{Bold: true}, Muted}
)

// In returns the type in another colour.
func (t Type) In(colour Colour) Type {
	t.Colour = colour
	return t
}

// Line is one line of text, which takes slightly smaller type when it lacks room, or failing that ends in an ellipsis.
func (t Type) Line(text string) *Text {
	w := &Text{kind: t, text: text}
	w.ExtendBaseWidget(w)
	return w
}

// Wrapped is text that takes as many lines as it needs.
func (t Type) Wrapped(text string) *Text {
	w := t.Line(text)
	w.wraps = true
	return w
}

// Sized returns the type at another size.
func (t Type) Sized(size float32) Type {
	t.Size = size
	return t
}

func (t Type) font() text.Font { return text.Font{Size: t.Size, Style: t.Style} }
