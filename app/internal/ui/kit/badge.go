package kit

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
	b.text.Set(text, ink)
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
