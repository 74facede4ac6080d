package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// Action is a button's label and what it does.
type Action struct {
	Label string
	Do    func()
}

// notices floats over a screen or a dialog, and holds its tooltip and its passing message.
type notices struct {
	widget.BaseWidget
	tip, message         *Box
	tipText, messageText *Text
	actions              *Box
	// tipUnder is the middle of the bottom edge of what the tooltip is about.
	tipUnder           fyne.Position
	tipAbove           float32
	tipTimer, msgTimer *time.Timer
	pointedAt          fyne.CanvasObject
	// offers is set while the message has buttons, placed once it has a place, and docked while that is a strip of its own.
	offers, placed, docked bool
}

func newNotices() *notices {
	n := &notices{tipText: Small.In(Paper).Wrapped(""), messageText: Body.Wrapped(""), actions: Row().Gap(2)}
	n.tip = Column(n.tipText).Pad(5, 9).On(Ink).Rounded(controlRadius)
	n.message = Row(Grow(n.messageText), n.actions).Gap(10).Inset(6, 4, 6, 14).On(Surface).Edged(Accent).Rounded(cardRadius)
	ShowIf(false, n.tip, n.message)
	n.ExtendBaseWidget(n)
	return n
}

func (n *notices) MinSize() fyne.Size { return fyne.Size{} }

func (n *notices) fit(box *Box, words *Text, most float32) fyne.Size {
	width := min(box.minWidth()+ceil(words.kind.font().Width(text.Truncate(words.Text(), 200)))+4, most, n.Size().Width-16)
	return fyne.NewSize(width, box.heightFor(width))
}

func (n *notices) arrange() {
	room := n.Size()
	if n.tip.Visible() {
		size := n.fit(n.tip, n.tipText, 340)
		at := fyne.NewPos(ceil(max(min(n.tipUnder.X-size.Width/2, room.Width-size.Width-8), 8)), n.tipUnder.Y+6)
		if at.Y+size.Height > room.Height {
			at.Y = n.tipAbove - size.Height - 6
		}
		place(n.tip, at, size)
	}
}

func (n *notices) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{owner: n, objects: []fyne.CanvasObject{n.message, n.tip}, layout: func(fyne.Size) { n.arrange() }}
}

func (w *Window) topNotices() *notices {
	if dialog := w.dialog(); dialog != nil {
		return dialog.notices
	}
	return w.notices
}

// Say shows a message for a while, without interrupting.
func (w *Window) Say(message string, actions ...Action) {
	n := w.topNotices()
	w.Handle(func() {
		n.messageText.SetText(message)
		n.actions.Set()
		n.offers, n.placed, n.docked = len(actions) > 0, false, false
		for _, action := range actions {
			n.actions.Add(Link.Button(action.Label, func() {
				n.message.Hide()
				action.Do()
			}))
		}
		n.actions.Add(IconButton("Dismiss", theme.CancelIcon(), n.message.Hide))
		n.message.Show()
	})
	if n.msgTimer != nil {
		n.msgTimer.Stop()
	}
	// Long enough to read twice. One in its own strip stays, since its going would move the controls under the pointer.
	n.msgTimer = w.after(5*time.Second+time.Duration(len(message))*90*time.Millisecond, func() {
		if !n.docked {
			n.message.Hide()
		}
	})
}

// Remark is [Window.Say] for what is not worth hiding a message that offers something to do.
func (w *Window) Remark(message string) {
	if n := w.topNotices(); !n.offers || !n.message.Visible() {
		w.Say(message)
	}
}

// DismissMessage takes the passing message away.
func (w *Window) DismissMessage() { ShowIf(false, w.topNotices().message) }

// dismissPlainMessage takes away a message that offers nothing to do, since the user is now doing something else.
func (w *Window) dismissPlainMessage() {
	if !w.topNotices().offers {
		w.DismissMessage()
	}
}

// explain gives a button's tooltip, or its refusal, to the pointer and the keyboard alike.
func (w *Window) explain(b *Button) {
	tip := b.TipText()
	if tip != "" && b.topic.Name != "" {
		tip += "\nF1 looks it up in the rules."
	}
	w.pointAt(b, tip)
}

// pointAt shows a tooltip once the pointer has rested on an object; with no text it hides it.
func (w *Window) pointAt(object fyne.CanvasObject, text string) {
	n := w.topNotices()
	ShowIf(false, n.tip)
	if n.tipTimer != nil {
		n.tipTimer.Stop()
	}
	n.pointedAt = object
	if text == "" {
		return
	}
	n.tipTimer = w.after(450*time.Millisecond, func() {
		if n.pointedAt != object {
			return
		}
		at := fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
		n.tipUnder, n.tipAbove = at.AddXY(object.Size().Width/2, object.Size().Height), at.Y
		n.tipText.SetText(text)
		n.tip.Show()
		n.arrange()
		// The first tooltip has never been drawn, so showing it asks for no repaint.
		w.Canvas().Refresh(n)
	})
}
