package uitest

import (
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func (u *User) inputTime() time.Duration {
	if u.brisk {
		u.clock += time.Second
	} else if !u.hurried {
		u.clock += time.Minute
	}
	return u.clock
}

// Quickly has no time pass between the clicks and keys of act, as in a double click.
func (u *User) Quickly(act func()) {
	u.clock += time.Minute
	u.hurried = true
	defer func() { u.hurried = false }()
	act()
}

// Briskly has a second pass between the keys of act: too long for a double press, too short to have read the screen.
func (u *User) Briskly(act func()) {
	u.brisk = true
	defer func() { u.brisk = false }()
	act()
}

// Middle is the event for a click in the middle of an object.
func (u *User) Middle(object fyne.CanvasObject) *fyne.PointEvent {
	within := fyne.NewPos(object.Size().Width/2, object.Size().Height/2)
	return &fyne.PointEvent{Position: within, AbsolutePosition: u.corner(object).Add(within)}
}

func (u *User) corner(object fyne.CanvasObject) fyne.Position {
	inset, _ := u.Window.Canvas().InteractiveArea() // the driver measures from there
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object).Add(inset)
}

// ClickAt clicks on whatever is uppermost at a point, and returns it.
func (u *User) ClickAt(at fyne.Position) (clicked fyne.CanvasObject) {
	u.Settle()
	event := fyne.PointEvent{AbsolutePosition: at}
	var visit func(object fyne.CanvasObject, within fyne.Position)
	visit = func(object fyne.CanvasObject, within fyne.Position) {
		within = within.Subtract(object.Position())
		size := object.Size()
		if !object.Visible() || within.X < 0 || within.Y < 0 || within.X >= size.Width || within.Y >= size.Height {
			return
		}
		switch object.(type) {
		case fyne.Tappable, kit.Field:
			clicked, event.Position = object, within
		}
		for _, child := range childrenOf(object) {
			visit(child, within)
		}
	}
	visit(u.top(), at)
	switch target := clicked.(type) {
	case fyne.Tappable:
		target.Tapped(&event)
	case desktop.Mouseable:
		target.MouseDown(&desktop.MouseEvent{PointEvent: event, Button: desktop.MouseButtonPrimary})
	}
	u.Settle()
	return clicked
}

// DoubleClick clicks a button, and at once clicks again on whatever is then in that place.
func (u *User) DoubleClick(name string) {
	u.Helper()
	at := u.Middle(u.Button(name)).AbsolutePosition
	u.Quickly(func() {
		u.Click(name)
		u.ClickAt(at)
	})
}

// Write types as a keyboard does, whether or not a field is there to take it: each letter's key, and then the letter.
func (u *User) Write(text string) {
	canvas := u.Window.Canvas()
	for _, letter := range text {
		key := &fyne.KeyEvent{Name: fyne.KeyName(unicode.ToUpper(letter))}
		if letter == ' ' {
			key.Name = fyne.KeySpace
		}
		u.typeKey(key)
		if focused := canvas.Focused(); focused != nil {
			focused.TypedRune(letter)
		} else {
			canvas.OnTypedRune()(letter)
		}
	}
	u.Settle()
}

func (u *User) typeKey(key *fyne.KeyEvent) {
	if focused := u.Window.Canvas().Focused(); focused != nil {
		focused.TypedKey(key)
	} else {
		u.Window.Canvas().OnTypedKey()(key)
	}
}
