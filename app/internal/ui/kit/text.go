package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
	"github.com/tentfold/tentfold/app/internal/view"
)

// longestShown bounds the work that a pasted page can cause. The sheet still prints it all.
const longestShown = 2000

// Text shows plain text: never Markdown, and never wider than its place.
type Text struct {
	widget.BaseWidget
	kind     Type
	text     string
	wraps    bool
	align    fyne.TextAlign
	maxWidth float32
	clipped  bool
	excerpt  bool
	// fitHeight is set by [Text.Fitted].
	fitHeight float32

	// A line that lacks room is drawn at fitSize, or is shortened.
	fitSize   float32
	shortened bool
	natural   float32
	lines     []string
	linesFor  float32
	redraw    func()
}

// Centred centres each line.
func (t *Text) Centred() *Text {
	t.align = fyne.TextAlignCenter
	return t
}

// Trailing sets each line against the right edge.
func (t *Text) Trailing() *Text {
	t.align = fyne.TextAlignTrailing
	return t
}

// Clipped makes wrapped text keep to the lines that fit its place, which has to be a [Grow] one.
func (t *Text) Clipped() *Text {
	t.clipped = true
	return t
}

// Within caps the width that a line asks for, as any text of a user's needs.
func (t *Text) Within(width float32) *Text {
	t.maxWidth = width
	return t
}

// Text returns the whole text.
func (t *Text) Text() string { return t.text }

// Cut reports whether it lacks the room to show all of its text.
func (t *Text) Cut() bool {
	lines := t.linesAt(t.Size().Width)
	return len(t.drawn()) < len(lines) || !t.wraps && t.shortened
}

// SetText changes the text.
func (t *Text) SetText(text string) {
	if text != t.text {
		t.text, t.natural, t.lines = text, 0, nil
		t.changed()
	}
}

// Set changes the text and its ink.
func (t *Text) Set(text string, ink Colour) {
	t.SetText(text)
	t.SetColour(ink)
}

// SetOrHide changes the text, and hides the widget while there is none.
func (t *Text) SetOrHide(text string) {
	t.SetText(text)
	ShowIf(text != "", t)
}

// Colour returns the ink.
func (t *Text) Colour() Colour { return t.kind.Colour }

// SetColour changes the ink.
func (t *Text) SetColour(colour Colour) {
	if colour != t.kind.Colour {
		t.kind.Colour = colour
		t.changed()
	}
}

func (t *Text) changed() {
	if t.redraw != nil {
		t.redraw()
	}
}

// MinSize implements fyne.CanvasObject.
func (t *Text) MinSize() fyne.Size {
	if t.wraps {
		return fyne.NewSize(1, t.heightFor(t.Size().Width))
	}
	if t.natural == 0 {
		t.natural = ceil(t.kind.font().Width(text.Truncate(text.Plain(t.text, ' '), 200)))
	}
	if t.maxWidth > 0 {
		return fyne.NewSize(min(t.natural, t.maxWidth), t.heightFor(0))
	}
	return fyne.NewSize(t.natural, t.heightFor(0))
}

func (t *Text) heightFor(width float32) float32 {
	if !t.wraps || width < t.kind.Size {
		return max(t.kind.font().LineHeight(), t.fitHeight)
	}
	return float32(len(t.linesAt(width))) * t.kind.font().LineHeight()
}

func (t *Text) linesAt(width float32) []string {
	if t.lines == nil || width != t.linesFor {
		t.linesFor = width
		if t.wraps && width >= t.kind.Size {
			t.lines = t.kind.font().Wrap(text.Truncate(text.Plain(t.text, '\n'), longestShown), width)
		} else {
			t.fitInto(width)
		}
	}
	return t.lines
}

// Brief shortens a user's text for a menu or a message, which cannot wrap it.
func Brief(words string) string { return view.Brief(words) }

// ForExample words a field's placeholder.
func ForExample(examples ...string) string { return view.ForExample(examples...) }

// drawn is the lines that its place has room for.
func (t *Text) drawn() []string {
	size := t.Size()
	lines := t.linesAt(size.Width)
	if fit := max(int(size.Height/t.kind.font().LineHeight()), 0); t.clipped && fit < len(lines) {
		lines = slices.Clone(lines[:fit])
		if fit > 0 {
			lines[fit-1] = t.kind.font().Shorten(lines[fit-1]+"…", size.Width)
		}
	}
	return lines
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	var drawn lines
	r := &renderer{owner: t}
	r.layout = func(size fyne.Size) {
		texts, kind := t.drawn(), t.kind
		room, height := Area{Width: size.Width}, size.Height
		if t.wraps {
			height = t.kind.font().LineHeight()
		} else {
			kind.Size = t.fitSize
		}
		if !t.wraps && len(texts) > 1 {
			height = fittedLeading(t.fitSize)
			room.Y = (size.Height - height*float32(len(texts))) / 2
		}
		r.objects = r.objects[:0]
		for i, text := range texts {
			r.objects = append(r.objects, drawn.at(i).show(kind, text, room.CutTop(height, 0), t.align))
		}
	}
	t.redraw = r.Refresh
	return r.resumed()
}
