package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// term is a heading that leads to the rules' article of its name.
func (s *screen) term(kind kit.Type, name *string) *kit.Term {
	term := kind.Term("")
	s.Watch(func() { term.Set(*name, engine.Topic{Name: *name}) })
	return term
}

// greyedIfIdle greys a button out while its control has nothing to do.
func (s *screen) greyedIfIdle(button *kit.Button, c *control) *kit.Button {
	s.Watch(func() { button.SetEnabled(!c.Action.IsZero()) })
	return button
}

// widestChip keeps a user's long name from taking a line to itself.
const widestChip = 210

func (s *screen) chips(controls *[]control) *kit.Box {
	return bind.Rows(s, kit.Flow().Gap(4), controls, func(c *control) fyne.CanvasObject {
		return s.Button(kit.Chip, c).Within(widestChip).Fitted()
	})
}

// entry is a field on the screen itself. Enter hands the keys back to the roll.
func (s *screen) entry(c *control) *kit.Entry { return s.Entry(c, s.Canvas().Unfocus) }

// ofHeight holds a control in a row to a height, since each line above the tiles is taken from them.
func ofHeight(height float32, object fyne.CanvasObject) *kit.Box {
	return kit.Column(kit.Fixed(height, object))
}
