package bind

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// Controls draws a view's controls as widgets, and hands what is done with them to the dispatcher.
type Controls[G any] struct {
	*Form
	Window     *kit.Window
	Dispatcher view.Dispatcher[G]
	// Answer, if set, does what only the window can.
	Answer func(view.Request)
	// Steady greys out only a control that has no action, so that a screen does not flicker from step to step.
	// Any other says why it is refused when it is clicked.
	Steady bool
}

// Use is a click on a control. It reports whether anything was done; if the rules refuse, the window says why.
func (c Controls[G]) Use(control view.Control[G]) bool { return c.Enter(control, view.Entered{}) }

// Enter is [Controls.Use] for a count or a text.
func (c Controls[G]) Enter(control view.Control[G], entered view.Entered) bool {
	return control.Shown() && c.follow(c.Dispatcher.Use(control, entered)) && !control.Action.IsZero()
}

// Run is [Controls.Use] for an action that no control holds, as when a dialog commits.
func (c Controls[G]) Run(action view.Action[G]) bool {
	return c.follow(c.Dispatcher.Run(action, view.Entered{}))
}

func (c Controls[G]) follow(reply view.Reply[G], refusal error) bool {
	if refusal != nil {
		c.Window.Say(refusal.Error())
		return false
	}
	if reply.Request != nil && c.Answer != nil {
		c.Answer(reply.Request)
	}
	switch notice := reply.Notice; {
	case notice.Offer.Shown():
		c.Window.Say(notice.Text, kit.Action{Label: notice.Offer.Label, Do: func() { c.Use(notice.Offer) }})
	case notice.Text != "":
		c.Window.Say(notice.Text)
	}
	return true
}

// Chip describes the button for a control.
func (c Controls[G]) Chip(control view.Control[G]) Chip {
	chip := Chip{
		Label: control.Label, Tip: control.Tip, Name: control.Name, About: control.About,
		On: control.On, Counts: control.Counts, Refusal: control.Refusal, Do: func() { c.Use(control) },
	}
	if c.Steady && !control.Action.IsZero() {
		chip.Refusal = nil
	}
	if !control.Second.IsZero() {
		chip.Second = func() { c.Run(control.Second) }
	}
	if len(control.Menu) > 0 {
		chip.Drop = func(under fyne.CanvasObject) { c.Drop(under, control.Menu) }
	}
	return chip
}

// Drop opens a menu of controls. One that is refused or has no action is there to be read.
func (c Controls[G]) Drop(under fyne.CanvasObject, controls []view.Control[G]) {
	c.Window.Menu(under, engine.Map(Listed(controls), func(control view.Control[G]) *fyne.MenuItem {
		if c.Steady {
			control.Refusal = nil
		}
		return &fyne.MenuItem{
			Label: control.Label, Checked: control.On, Disabled: !control.Enabled(), IsSeparator: !control.Shown(),
			Action: func() { c.Use(control) },
		}
	})...)
}
