package bind

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

// Acts has a button with a face of its own use a control, whose chip may first be adjusted.
func (c Controls[G]) Acts(button *kit.Button, control *view.Control[G], adjustments ...func(*Chip)) *kit.Button {
	c.Watch(func() {
		chip := c.Chip(*control)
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
