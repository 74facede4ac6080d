package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/engine"
)

// LookUp opens the rules reference at a topic.
func (w *Window) LookUp(topic engine.Topic) {
	if w.OnLookUp != nil {
		w.Handle(func() { w.OnLookUp(topic) })
	}
}

// Topic is what the pointer is on, or else what the keyboard is in. It is empty if neither is about anything.
func (w *Window) Topic() (topic engine.Topic) {
	focused, _ := w.Canvas().Focused().(fyne.CanvasObject)
	var pointed engine.Topic
	walk(w.Top(), func(object fyne.CanvasObject) {
		switch object := object.(type) {
		case *Term:
			if object.hovered {
				pointed = object.topic
			}
		case *Button:
			if object.topic.Name != "" && object.hovered {
				pointed = object.topic
			} else if object.topic.Name != "" && object.focused {
				topic = object.topic
			}
		case *Box:
			if object.topic.Name != "" {
				if _, inside := offsetWithin(object, focused); inside {
					topic = object.topic
				}
			}
		}
	})
	if pointed.Name != "" {
		return pointed
	}
	return topic
}

// About names what F1 looks up while the keyboard is in the box.
func (b *Box) About(topic engine.Topic) *Box {
	b.topic = topic
	return b
}

// Topic is what the box is about, if anything.
func (b *Box) Topic() engine.Topic { return b.topic }

// About names what F1 looks up while the button has the pointer or the keyboard.
func (b *Button) About(topic engine.Topic) *Button {
	b.topic = topic
	return b
}

// Topic is what the button is about, if anything.
func (b *Button) Topic() engine.Topic { return b.topic }

// Term is a line of text with dots under it, which a click looks up. It is no stop for Tab.
// Without a topic it is plain text.
type Term struct {
	drawnWidget
	text    *Text
	ink     Colour
	topic   engine.Topic
	hovered bool
}

// Term returns a line that leads to the article of the same name.
func (t Type) Term(name string) *Term { return NewTerm(t.Line(name), name) }

// NewTerm makes a line lead to the article with a name.
func NewTerm(line *Text, article string) *Term {
	t := &Term{text: line, ink: line.kind.Colour, topic: engine.Topic{Name: article}}
	t.ExtendBaseWidget(t)
	return t
}

// Set changes the text, and where it leads.
func (t *Term) Set(text string, topic engine.Topic) {
	t.text.SetText(text)
	t.topic = topic
}

// Topic is where the term leads.
func (t *Term) Topic() engine.Topic { return t.topic }

// Tapped implements fyne.Tappable.
func (t *Term) Tapped(at *fyne.PointEvent) {
	if t.under(at.Position) && WindowOf(t).acceptClick(at, false) {
		t.hover(false)
		WindowOf(t).LookUp(t.topic)
	}
}

// under reports whether a point is on the words, which may not fill their place.
func (t *Term) under(at fyne.Position) bool { return t.topic.Name != "" && at.X <= t.MinSize().Width }

func (t *Term) hover(hovered bool) {
	if hovered == t.hovered {
		return
	}
	t.hovered = hovered
	WindowOf(t).updateHovers()
	t.arrange()
	if hovered {
		WindowOf(t).pointAt(t.text, "Look up in the rules")
	} else {
		WindowOf(t).pointAt(nil, "")
	}
}

// MouseIn implements desktop.Hoverable.
func (t *Term) MouseIn(event *desktop.MouseEvent) { t.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (t *Term) MouseMoved(event *desktop.MouseEvent) { t.hover(t.under(event.Position)) }

// MouseOut implements desktop.Hoverable.
func (t *Term) MouseOut() { t.hover(false) }

// Cursor implements desktop.Cursorable.
func (t *Term) Cursor() desktop.Cursor { return pointerIf(t.hovered) }

func pointerIf(overLink bool) desktop.Cursor {
	if overLink {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// MinSize implements fyne.CanvasObject.
func (t *Term) MinSize() fyne.Size { return t.text.MinSize() }

func (t *Term) children() []fyne.CanvasObject { return []fyne.CanvasObject{t.text} }

// CreateRenderer implements fyne.Widget.
func (t *Term) CreateRenderer() fyne.WidgetRenderer {
	// A row of full stops is one object to paint, however long the term.
	stops := Type{Size: 9, Style: fyne.TextStyle{Bold: true}}
	var dots line
	pitch := stops.font().Width(". .") - stops.font().Width(".")
	t.drawn = &renderer{owner: t, layout: func(size fyne.Size) {
		words := t.MinSize()
		words.Width = min(words.Width, size.Width)
		place(t.text, fyne.Position{}, fyne.NewSize(words.Width, size.Height))
		ink, under := t.ink, Muted
		if t.hovered {
			ink, under = Accent, Accent
		}
		t.text.SetColour(ink)
		t.drawn.objects = append(t.drawn.objects[:0], t.text)
		if t.topic.Name != "" {
			baseline := Area{Y: round((size.Height+t.text.kind.font().CapHeight())/2) + 1}
			t.drawn.objects = append(t.drawn.objects,
				dots.show(stops.In(under), strings.Repeat(". ", int(words.Width/pitch+0.5)), baseline, fyne.TextAlignLeading))
		}
	}}
	return t.drawn.resumed()
}
