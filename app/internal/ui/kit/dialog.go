package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Dialog is a panel over the dimmed screen. It always fits the window, and Escape closes it.
type Dialog struct {
	widget.BaseWidget
	// OnEnter, if set, answers the Enter key.
	OnEnter func()
	// Main is the last button of a dialog from [Window.Ask]. While it is greyed out, Enter does nothing more than a click would.
	Main *Button
	// OnCancel, if set, hears that Escape or the cross closed the dialog.
	OnCancel func()
	// OnUndo, if set, answers the Undo shortcut when there is no typing to take back.
	OnUndo func()
	// OnKey, if set, hears the other keys that no widget has used.
	OnKey func(fyne.KeyName)

	window  *Window
	panel   *Box
	wanted  fyne.Size
	natural func(width float32) float32
	notices *notices
	// under is the control that a menu drops from.
	under *Area
	// keepTyping, if set, puts what was typed by for the next time.
	keepTyping func()
}

// Panel opens a dialog of a set size, or larger in a roomy window, which its content fills.
func (w *Window) Panel(size fyne.Size, content fyne.CanvasObject) *Dialog {
	d := &Dialog{wanted: size}
	w.open(d, content)
	w.Focus(content)
	return d
}

// Framed opens a [Window.Panel] whose body is ruled off from a head and a foot.
func (w *Window) Framed(size fyne.Size, head, body, foot fyne.CanvasObject) *Dialog {
	return w.Panel(size, Column(head, Divider(), Grow(body), Divider(), foot))
}

// Panes is a body for [Window.Framed], with a line down it.
func Panes(left, right fyne.CanvasObject) *Box {
	return Row(left, Divider(), right).Stretch().Pad(0, 1)
}

func (w *Window) open(d *Dialog, content fyne.CanvasObject) {
	d.window, d.notices = w, newNotices()
	d.panel = Stack(content).On(Surface).Edged(Border).Rounded(cardRadius + 2)
	d.ExtendBaseWidget(d)
	w.Handle(func() {
		w.pointAt(nil, "")
		w.dialogs = append(w.dialogs, d)
		w.Canvas().Overlays().Add(d)
		d.Resize(w.Canvas().Size())
	})
}

// Ask opens a dialog as tall as its body, which scrolls if it must. The last
// action is the main one, which Enter takes; each closes the dialog first.
// With no actions there is a Close button. The keyboard starts in a one-line
// field, or else on the main button; arrow and page keys scroll the body.
// What is typed in it outlasts Escape, but not its own Cancel.
func (w *Window) Ask(title string, width float32, body fyne.CanvasObject, actions ...Action) *Dialog {
	var d *Dialog
	if len(actions) == 0 {
		actions = []Action{{Label: "Close"}}
	}
	buttons := Row(Spacer()).Gap(8).Inset(12, 22, 18, 22)
	var main *Button
	for i, action := range actions {
		weight := Plain
		if i == len(actions)-1 {
			weight = Primary
		}
		main = weight.Button(action.Label, func() {
			d.Close()
			if action.Do != nil {
				action.Do()
			}
		})
		buttons.Add(main)
	}
	heading := Row(Grow(Title.Line(title)), IconButton("Close", theme.CancelIcon(), func() { d.cancel() }).SkipTab()).Inset(16, 14, 8, 22)
	padded := Column(body).Pad(4, 22)
	scroll := NewScroll(padded)
	frame := Column(heading, Grow(scroll), buttons)
	w.Handle(func() {
		d = &Dialog{wanted: fyne.NewSize(width, 0)}
		w.open(d, frame)
		d.natural = func(width float32) float32 { return frame.heightFor(width) + padded.heightFor(width) }
		d.Main, d.OnEnter = main, func() { main.press(main.OnTapped) }
		d.OnKey = func(key fyne.KeyName) {
			if !w.stepWithin(body, key) {
				scroll.Step(key)
			}
		}
		w.Focus(firstStop(body, main))
		// A dialog with one button has nothing to commit, and so nothing to lose.
		if len(actions) > 1 {
			w.Then(func() { d.keepTyping = w.resumeTyping(title, body) })
		}
	})
	return d
}

// firstStop is the body's first entry, or else main: any other button would keep Enter for itself.
func firstStop(body fyne.CanvasObject, main *Button) fyne.CanvasObject {
	var stop fyne.CanvasObject = main
	walk(body, func(object fyne.CanvasObject) {
		if _, entry := object.(*Entry); entry && stop == main {
			stop = object
		}
	})
	return stop
}

// Tell opens a dialog that says one thing.
func (w *Window) Tell(title, message string, actions ...Action) *Dialog {
	return w.Ask(title, 560, Body.Wrapped(message), actions...)
}

// Close takes the dialog away, with any that lie over it.
func (d *Dialog) Close() {
	w := d.window
	if i := slices.Index(w.dialogs, d); i >= 0 {
		w.dialogs = w.dialogs[:i]
		w.Canvas().Overlays().Remove(d)
		// What the dialog added may have pushed the keyboard's place out of view.
		if focused, ok := w.Canvas().Focused().(fyne.CanvasObject); ok {
			w.reveal(focused)
		}
	}
}

// CloseDialog takes the newest dialog away, as its own buttons do.
func (w *Window) CloseDialog() {
	if d := w.dialog(); d != nil {
		d.Close()
	}
}

// CloseDialogs takes every dialog away.
func (w *Window) CloseDialogs() {
	if len(w.dialogs) > 0 {
		w.dialogs[0].Close()
	}
}

func (d *Dialog) cancel() {
	if d.keepTyping != nil {
		d.keepTyping()
	}
	d.Close()
	if d.OnCancel != nil {
		d.OnCancel()
	}
}

func (w *Window) dialog() *Dialog {
	if len(w.dialogs) == 0 {
		return nil
	}
	return w.dialogs[len(w.dialogs)-1]
}

func (d *Dialog) typedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		d.cancel()
	case IsEnter(key) && d.OnEnter != nil:
		d.OnEnter()
	case d.OnKey != nil:
		d.OnKey(key)
	}
}

func (d *Dialog) children() []fyne.CanvasObject { return []fyne.CanvasObject{d.panel} }

// MinSize implements fyne.CanvasObject.
func (d *Dialog) MinSize() fyne.Size { return fyne.Size{} }

func (d *Dialog) arrange() {
	place(d.notices, fyne.Position{}, d.Size())
	d.notices.arrangeOver(d.panel, d.placePanel)
}

func (d *Dialog) placePanel(room fyne.Size) {
	const margin = 24
	size := d.wanted.Min(room.SubtractWidthHeight(2*margin, 2*margin))
	if d.natural != nil {
		size.Height = min(d.natural(size.Width), room.Height-2*margin)
	} else if Roomy(room) {
		size = fyne.NewSize(ceil(size.Width*1.15), max(size.Height, ceil(room.Height*0.8)))
	}
	at := fyne.NewPos(ceil((room.Width-size.Width)/2), ceil((room.Height-size.Height)/2))
	if d.under != nil {
		at, size = menuPlace(*d.under, size, room)
	}
	place(d.panel, at, size)
}

// clickedBehind closes a menu at a click beside it. A dialog stays, and keeps the keyboard where it is.
func (d *Dialog) clickedBehind(event *fyne.PointEvent) {
	in, size := event.Position.Subtract(d.panel.Position()), d.panel.Size()
	beside := in.X < 0 || in.Y < 0 || in.X > size.Width || in.Y > size.Height
	if d.under != nil && beside && d.window.acceptClick(event, false) {
		d.window.Handle(d.cancel)
	}
}

// CreateRenderer implements fyne.Widget.
func (d *Dialog) CreateRenderer() fyne.WidgetRenderer {
	shade, behind := canvas.NewRectangle(color.NRGBA{R: 12, G: 9, B: 6, A: 125}), newBackdrop(d.clickedBehind)
	ShowIf(d.under == nil, shade)
	return &renderer{owner: d, objects: []fyne.CanvasObject{shade, behind, d.panel, d.notices}, layout: func(size fyne.Size) {
		place(shade, fyne.Position{}, size)
		place(behind, fyne.Position{}, size)
		d.arrange()
	}}
}
