package bind

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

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

// Acts has a button with a face of its own use a control, whose chip may first be adjusted.
func (c Controls[G]) Acts(button *kit.Button, control *view.Control[G], adjustments ...func(*Chip)) *kit.Button {
	var chip Chip // kept, so that drawing allocates none
	c.Watch(func() {
		chip = c.Chip(*control)
		for _, adjust := range adjustments {
			adjust(&chip)
		}
		chip.ApplyTo(button)
	})
	return button
}

// Unlit is for a button whose face alone shows that it is on.
func Unlit(chip *Chip) { chip.On = false }

// Ungreyed is for a button that keeps its look, and its right-click, while it is refused. A click then says why.
func Ungreyed(chip *Chip) { chip.Refusal = nil }

// Labelled is [Controls.Acts] for a button that bears the control's label.
func (c Controls[G]) Labelled(button *kit.Button, control *view.Control[G]) *kit.Button {
	c.Watch(func() { button.SetLabel(control.Label) })
	return c.Acts(button, control)
}

// Button draws a control as its label.
func (c Controls[G]) Button(weight kit.Weight, control *view.Control[G]) *kit.Button {
	return c.Labelled(weight.Button("", nil), control)
}

// MenuButton is a quiet button with an arrow.
func (c Controls[G]) MenuButton(control *view.Control[G]) *kit.Button {
	return c.Labelled(kit.Quiet.WithIcon("", theme.MenuDropDownIcon(), nil), control)
}

// IconButton draws a control as a small picture.
func (c Controls[G]) IconButton(icon fyne.Resource, control *view.Control[G]) *kit.Button {
	return c.Acts(kit.SmallButton("", icon, nil), control)
}

// Beside shows an object only while a control is there.
func (c Controls[G]) Beside(control *view.Control[G], object fyne.CanvasObject) fyne.CanvasObject {
	return c.When(func() bool { return control.Shown() }, object)
}

// Stepper draws a count.
func (c Controls[G]) Stepper(count *view.Control[G]) *kit.Box {
	stepper := kit.NewStepper("", func(to int) { c.Enter(*count, view.Entered{Number: to}) })
	c.Watch(func() { stepper.Called(count.Called()).SetValue(count.Number, count.Least, count.Most) })
	c.Beside(count, stepper.Box)
	return stepper.Box
}

// Entry draws a text that acts at each keystroke. entered answers the Enter key.
func (c Controls[G]) Entry(text *view.Control[G], entered func()) *kit.Entry {
	entry := kit.NewEntry("", "", func(typed string) { c.Enter(*text, view.Entered{Text: typed}) })
	entry.OnKey = OnEnter(entered)
	c.Watch(func() {
		entry.Called(text.Called()).SetHint(text.Hint)
		entry.SetValue(text.Text)
		kit.ShowIf(text.Shown(), entry)
	})
	return entry
}

// OnEnter is a field's OnKey that takes only the Enter key.
func OnEnter(do func()) func(fyne.KeyName) bool {
	return func(key fyne.KeyName) bool {
		if kit.IsEnter(key) {
			do()
		}
		return kit.IsEnter(key)
	}
}

// InTone is a control while it has a tone, and is otherwise absent. It lets each tone have a button of its own.
func (c Controls[G]) InTone(tone view.Tone, control *view.Control[G]) *view.Control[G] {
	return Derived(c, func() view.Control[G] { return control.If(control.Tone == tone) })
}

// TickIcon is a box that is ticked or empty.
func TickIcon(on bool) fyne.Resource {
	if on {
		return theme.CheckButtonCheckedIcon()
	}
	return theme.CheckButtonIcon()
}
