package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// crossedBox marks what is used up, where a tick would suggest that it is still there to use.
var crossedBox fyne.Resource = fyne.NewStaticResource("crossed-box.svg",
	[]byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">
<path d="M4 4h16v16H4zM5 5v14h14V5z"/><path d="M6.400 5 19 17.600 17.600 19 5 6.400z"/><path d="M17.600 5 19 6.400 6.400 19 5 17.600z"/>
</svg>`))

// tick is a check box over its detail. One with a mark is crossed when it is on, rather than ticked.
func (s *screen) tick(c *control) *kit.Button {
	crossed := func() bool { return c.On && len(c.Marks) > 0 }
	mark := kit.NewIcon(theme.CheckButtonIcon(), kit.Muted)
	s.Watch(func() {
		switch {
		case crossed():
			mark.Set(crossedBox, kit.Muted)
		case c.On:
			mark.Set(theme.CheckButtonCheckedIcon(), kit.Accent)
		default:
			mark.Set(theme.CheckButtonIcon(), kit.Muted)
		}
	})
	label := s.Tint(s.Text(kit.Body.Sized(13.5).Wrapped(""), &c.Label), kit.Muted, crossed)
	words := kit.Column(label, s.Optional(kit.Small.Sized(12).Wrapped(""), &c.Detail))
	// The word stands clear of the next column's box.
	spent := kit.Row(kit.Small.Sized(12).Line("spent")).Inset(1, 16, 0, 0)
	face := kit.Row(mark, kit.Grow(words), s.When(crossed, spent)).Start().Gap(6).Pad(3, 2)
	return s.Acts(kit.Quiet.Around(face, nil), c, bind.Unlit, func(chip *bind.Chip) { chip.Counts = true })
}

func widthOf(kind kit.Type, words string) float32 { return kind.Line(words).MinSize().Width }

func (s *screen) counts(controls *[]control) *kit.Box {
	return bind.Rows(s, kit.Column(), controls, func(c *control) *kit.Box {
		return kit.Row(kit.Grow(s.Text(kit.Body.Line("").Fitted(28), &c.Label)), s.Stepper(c)).Pad(2, 0)
	})
}

func (s *screen) lines(kind kit.Type, lines *[]string) *kit.Box {
	return bind.Rows(s, kit.Column().Gap(4), lines, func(line *string) *kit.Text { return s.Text(kind.Wrapped(""), line) })
}

// textOr shows other words, faintly, while there are none.
func (s *screen) textOr(text *kit.Text, words *string, otherwise string) *kit.Text {
	s.Watch(func() {
		if engine.Blank(*words) {
			text.SetText(otherwise)
		} else {
			text.SetText(*words)
		}
	})
	return s.Tint(text, kit.Muted, func() bool { return engine.Blank(*words) })
}

// label is a control's label for a face of its own, in another ink while it is on.
func (s *screen) label(kind kit.Type, on kit.Colour, c *control) *kit.Text {
	label := s.Text(kind.Line("").Centred(), &c.Label)
	s.Watch(func() {
		switch {
		case c.On:
			label.SetColour(on)
		case c.Refusal != nil:
			label.SetColour(theme.ColorNameDisabled)
		default:
			label.SetColour(kind.Colour)
		}
	})
	return label
}

func (s *screen) present(controls *[]control) *[]control {
	return bind.Derived(s, func() []control { return view.Present(*controls...) })
}

func (s *screen) buttons(box *kit.Box, weight kit.Weight, controls *[]control) *kit.Box {
	return bind.Rows(s, box, s.present(controls), func(c *control) *kit.Button { return s.Button(weight, c) })
}

func (s *screen) chips(controls *[]control) *kit.Box {
	return s.buttons(kit.Flow().Gap(5), kit.Chip, controls)
}

// title is a section's, which leads to its article in the rules reference.
func (s *screen) title(kind kit.Type, v *section) fyne.CanvasObject {
	title := kind.Term("")
	s.Watch(func() { title.Set(v.Title, v.About) })
	return s.When(func() bool { return v.Title != "" }, title)
}

// section is a heading over some chips, with words between them. Any part may be missing.
func (s *screen) section(heading kit.Type, v *section) *kit.Box {
	return kit.Column(s.title(heading, v), s.Paragraph(kit.Small, &v.Lines), s.chips(&v.Controls)).Gap(3)
}

func (s *screen) sections(heading kit.Type, gap float32, all *[]section) *kit.Box {
	return bind.Rows(s, kit.Column().Gap(gap), all, func(v *section) *kit.Box { return s.section(heading, v) })
}
