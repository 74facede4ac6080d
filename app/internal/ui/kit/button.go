package kit

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/engine"
)

// Weight is how much a button stands out.
type Weight uint8

// The weights.
const (
	// Plain has an edge.
	Plain Weight = iota
	// Primary is filled with the accent: one to a screen.
	Primary
	// Quiet has no ground until it is pointed at or selected.
	Quiet
	// Link is quiet, in the accent colour.
	Link
	// Chip is a small pill, for choosing among a few.
	Chip
	// tab is for the window's own tabs.
	tab
)

// Button is anything that is clicked, or pressed with Space or Enter.
type Button struct {
	drawnWidget
	OnTapped func()
	// OnSecondary, if set, answers a right click.
	OnSecondary func()

	weight  Weight
	content fyne.CanvasObject
	face    *Box
	label   *Text
	icon    *Icon
	// beside is the row of chips that the arrow keys move along.
	beside        *[]*Button
	name          string
	tip, refusal  string
	topic         engine.Topic
	least, radius float32

	selected, disabled, hovered, focused, skipsTab, passedByTab bool
	counts, leavesFocus, concealed                              bool
}

// Around makes a button of any content, which brings its own padding.
func (w Weight) Around(content fyne.CanvasObject, tapped func()) *Button {
	b := &Button{OnTapped: tapped, weight: w, content: content, radius: controlRadius}
	b.ExtendBaseWidget(b)
	return b
}

// Button returns a button with a label.
func (w Weight) Button(label string, tapped func()) *Button { return w.WithIcon(label, nil, tapped) }

// WithIcon returns a button with an icon before its label.
func (w Weight) WithIcon(label string, icon fyne.Resource, tapped func()) *Button {
	b := w.Around(nil, tapped)
	kind, pad := Type{13.5, fyne.TextStyle{Bold: true}, Ink}, float32(12)
	b.least = controlHeight
	switch w {
	case Chip:
		kind.Size, b.least, b.radius = 12.5, 26, 13
	case Quiet, Link:
		pad = 8
	case tab:
		kind.Size, pad = 14.5, 16
	case Plain, Primary:
	}
	b.label = kind.Line(label).Within(280)
	row := Row().Gap(5).Pad(0, pad)
	if icon != nil {
		b.icon = NewIcon(icon, Ink)
		row.Inset(0, pad, 0, min(pad, 9)).Add(b.icon)
	}
	row.Add(shrink(b.label))
	b.face = Column(Grow(row)).Centre()
	b.content = b.face
	return b
}

// TabButton is one of the window's tabs.
func TabButton(label string, tapped func()) *Button {
	return tab.Button(label, tapped).Rounded(controlHeight / 2).LeavesFocus()
}

// IconButton is a quiet, square button; its name is also its tooltip.
func IconButton(name string, icon fyne.Resource, tapped func()) *Button {
	b := Quiet.Around(nil, tapped)
	b.icon, b.tip, b.least = NewIcon(icon, Muted), name, 30
	b.content = Row(b.icon).Pad(0, 6)
	return b
}

// Name is what the button is called: its label, its tooltip, or the first text inside it.
func (b *Button) Name() string {
	if b.name != "" {
		return b.name
	}
	if b.label != nil {
		return b.label.Text()
	}
	if b.tip != "" {
		return b.tip
	}
	return firstText(b.content)
}

func firstText(object fyne.CanvasObject) string {
	if text, ok := object.(*Text); ok {
		return text.Text()
	}
	for _, child := range childrenOf(object) {
		if text := firstText(child); child.Visible() && text != "" {
			return text
		}
	}
	return ""
}

// Called gives the button a name of its own, where its face does not say enough.
func (b *Button) Called(name string) *Button {
	b.name = name
	return b
}

// SetLabel changes the label.
func (b *Button) SetLabel(label string) { b.label.SetText(label) }

// Within lets the label grow to a width before it is shortened.
func (b *Button) Within(width float32) *Button {
	b.label.Within(width)
	return b
}

// Trailing sets the label at the right of a button that is wider than it needs.
func (b *Button) Trailing() *Button {
	b.face.aligned(atEnd)
	return b
}

// Tip sets the words that appear when the pointer rests on the button.
func (b *Button) Tip(tip string) *Button {
	b.tip = tip
	return b
}

// TipText is what pointing at the button shows: its refusal, or else its tip.
func (b *Button) TipText() string { return cmp.Or(b.refusal, b.tip) }

// Rounded sets the radius of the corners.
func (b *Button) Rounded(radius float32) *Button {
	b.radius = radius
	return b
}

// SkipTab leaves the button out of the Tab order, where the keyboard has a quicker way.
func (b *Button) SkipTab() *Button {
	b.skipsTab = true
	return b
}

// Selected reports whether the button is shown as chosen.
func (b *Button) Selected() bool { return b.selected }

// SetSelected shows the button as chosen, or not.
func (b *Button) SetSelected(selected bool) {
	b.selected = selected
	b.arrange()
}

// Enabled reports whether the button acts when it is clicked.
func (b *Button) Enabled() bool { return !b.disabled }

// SetEnabled greys the button out, or brings it back.
func (b *Button) SetEnabled(enabled bool) {
	b.disabled, b.refusal = !enabled, ""
	b.arrange()
}

// SetRefusal greys the button out while there is a refusal, which pointing at it or clicking it shows.
func (b *Button) SetRefusal(refusal error) {
	b.SetEnabled(refusal == nil)
	if refusal != nil {
		b.refusal = refusal.Error()
	}
}

// Disabled implements fyne.Disableable, which Fyne consults only for the Tab order.
func (b *Button) Disabled() bool {
	return b.skipsTab || !b.focused && (b.passedByTab || b.disabled && b.refusal == "")
}

// Disable implements fyne.Disableable.
func (b *Button) Disable() { b.SetEnabled(false) }

// Enable implements fyne.Disableable.
func (b *Button) Enable() { b.SetEnabled(true) }

func (b *Button) looks() (ground look, ink Colour) {
	ground, ink = look{radius: b.radius}, Ink
	switch {
	case b.weight == Primary && b.disabled:
		ground.fill = theme.ColorNameDisabledButton
	case b.weight == Primary:
		ground.fill, ink = Accent, OnAccent
	case b.weight == tab && !b.selected:
		ink = Muted
	case b.selected && (b.weight == Chip || b.weight == tab):
		ground.fill, ink = Accent, OnAccent
	case b.selected:
		ground.fill, ground.stroke, ink = AccentWash, Accent, Accent
	case b.weight == Link:
		ink = Accent
	case b.weight != Quiet:
		ground.fill, ground.stroke = Surface, Border
	case b.label == nil:
		ink = Muted
	}
	if b.disabled && !b.selected {
		ink = theme.ColorNameDisabled
		if ground.stroke != "" {
			ground.fill, ground.stroke = "", Line
		}
	}
	return ground, ink
}

func (b *Button) children() []fyne.CanvasObject { return []fyne.CanvasObject{b.content} }

func (b *Button) minWidth() float32 { return minWidth(b.content) }

func (b *Button) heightFor(width float32) float32 { return max(b.least, heightFor(b.content, width)) }

// MinSize implements fyne.CanvasObject.
func (b *Button) MinSize() fyne.Size { return b.content.MinSize().Max(fyne.NewSize(0, b.least)) }

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	ground, over := &canvas.Rectangle{}, &canvas.Rectangle{}
	parts := []fyne.CanvasObject{ground, b.content, over}
	b.drawn = &renderer{owner: b, objects: parts}
	b.drawn.layout = func(size fyne.Size) {
		b.drawn.objects = parts
		if b.Concealed() {
			b.drawn.objects = nil
		}
		under, ink := b.looks()
		// A ring of the accent shows round a filled button only with a gap inside it.
		if gap := float32(3.5); b.focused && under.fill == Accent {
			under.radius -= gap
			under.applyAt(ground, fyne.NewSquareOffsetPos(gap), size.SubtractWidthHeight(2*gap, 2*gap))
		} else {
			under.apply(ground, size)
		}
		above := look{radius: b.radius, width: 2}
		if b.hovered && !b.disabled {
			above.fill = theme.ColorNameHover
		}
		if b.focused {
			above.stroke = Accent
		}
		above.apply(over, size)
		if b.label != nil {
			b.label.SetColour(ink)
		}
		if b.icon != nil {
			b.icon.Set(b.icon.source, ink)
		}
		place(b.content, fyne.Position{}, size)
	}
	return b.drawn.resumed()
}
