package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
	"github.com/tentfold/tentfold/engine"
)

// Prose is a paragraph for reading, with a bold lead and links into the rules reference.
type Prose struct {
	drawnWidget
	passage     engine.Passage
	fragments   []fragment
	fragmentsAt float32
	pointed     engine.Topic
}

// fragment is the part of one phrase that falls on one line.
type fragment struct {
	engine.Phrase
	kind  Type
	at    fyne.Position
	width float32
}

const proseSize, proseLine = 14.5, 21

// NewProse returns an empty paragraph.
func NewProse() *Prose {
	p := &Prose{}
	p.ExtendBaseWidget(p)
	return p
}

// Set changes the words.
func (p *Prose) Set(passage engine.Passage) {
	p.passage, p.fragments, p.pointed = passage, nil, engine.Topic{}
}

// Text returns the words.
func (p *Prose) Text() string { return strings.TrimSpace(p.passage.Lead.Text + " " + p.passage.Text()) }

func (p *Prose) fragmentsFor(width float32) []fragment {
	if p.fragments != nil && width == p.fragmentsAt {
		return p.fragments
	}
	p.fragments, p.fragmentsAt = nil, width
	var pen fyne.Position
	write := func(phrase engine.Phrase, bold bool, glued string) {
		kind := Type{Size: proseSize, Style: fyne.TextStyle{Bold: bold}, Colour: Ink}
		if phrase.Link.Name != "" {
			kind.Colour = Accent
		}
		space, fresh := kind.font().Width("n n")-kind.font().Width("nn"), true
		for word := range strings.SplitAfterSeq(text.Truncate(text.Plain(phrase.Text, ' '), longestShown), " ") {
			bare := kind.font().Shorten(strings.TrimSuffix(word, " "), width)
			wide := kind.font().Width(bare)
			// Punctuation after a link stays on its line.
			if pen.X > 0 && wide > 0 && pen.X+wide+kind.font().Width(glued) > width && (!fresh || !strings.ContainsAny(bare[:1], ".,:;'")) {
				pen, fresh = fyne.NewPos(0, pen.Y+proseLine), true
			}
			if fresh {
				pen.X = ceil(pen.X - 0.5) // text between pixels is blurred
				p.fragments, fresh = append(p.fragments, fragment{Phrase: engine.Phrase{Link: phrase.Link}, kind: kind, at: pen}), false
			}
			last := &p.fragments[len(p.fragments)-1]
			last.Text, last.width = last.Text+bare, pen.X+wide-last.at.X
			pen.X += wide
			if strings.HasSuffix(word, " ") {
				last.Text, pen.X = last.Text+" ", pen.X+space
			}
		}
	}
	if lead := p.passage.Lead; lead.Text != "" {
		write(lead, true, "")
		gap := " "
		if lead.Link.Name != "" && p.passage.Text() != "" {
			gap = ": "
		}
		write(engine.Phrase{Text: gap}, true, "")
	}
	for _, phrase := range p.passage.Rest {
		write(phrase, false, ".")
	}
	return p.fragments
}

func (p *Prose) heightFor(width float32) float32 {
	if width < proseSize || len(p.fragmentsFor(width)) == 0 {
		return proseLine
	}
	return p.fragments[len(p.fragments)-1].at.Y + proseLine
}

// MinSize implements fyne.CanvasObject.
func (p *Prose) MinSize() fyne.Size { return fyne.NewSize(1, p.heightFor(p.Size().Width)) }

func (p *Prose) linkAt(at fyne.Position) engine.Topic {
	for _, fragment := range p.fragments {
		if in := at.Subtract(fragment.at); in.X >= 0 && in.X < fragment.width && in.Y >= 0 && in.Y < proseLine {
			return fragment.Link
		}
	}
	return engine.Topic{}
}

// Tapped implements fyne.Tappable.
func (p *Prose) Tapped(event *fyne.PointEvent) {
	if link := p.linkAt(event.Position); link.Name != "" && WindowOf(p).acceptClick(event, false) {
		WindowOf(p).LookUp(link)
	}
}

func (p *Prose) point(at engine.Topic) {
	if at != p.pointed {
		p.pointed = at
		p.arrange()
	}
}

// MouseIn implements desktop.Hoverable.
func (p *Prose) MouseIn(event *desktop.MouseEvent) { p.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (p *Prose) MouseMoved(event *desktop.MouseEvent) { p.point(p.linkAt(event.Position)) }

// MouseOut implements desktop.Hoverable.
func (p *Prose) MouseOut() { p.point(engine.Topic{}) }

// Cursor implements desktop.Cursorable.
func (p *Prose) Cursor() desktop.Cursor { return pointerIf(p.pointed.Name != "") }

// CreateRenderer implements fyne.Widget.
func (p *Prose) CreateRenderer() fyne.WidgetRenderer {
	var texts lines
	var rules rectangles
	p.drawn = &renderer{owner: p}
	p.drawn.layout = func(size fyne.Size) {
		if size.Width < proseSize {
			return
		}
		p.drawn.objects, rules.used = p.drawn.objects[:0], 0
		for i, fragment := range p.fragmentsFor(size.Width) {
			p.drawn.objects = append(p.drawn.objects,
				texts.at(i).show(fragment.kind, fragment.Text,
					Area{fragment.at.X, fragment.at.Y, fragment.width, proseLine}, fyne.TextAlignLeading))
			// Links are underlined, so that colour does not tell alone.
			if fragment.Link.Name != "" {
				rule, underline := look{fill: Border}, rules.next()
				if fragment.Link == p.pointed {
					rule.fill = Accent
				}
				rule.applyAt(underline, fragment.at.AddXY(0, proseLine-3), fyne.NewSize(fragment.width, 1))
				p.drawn.objects = append(p.drawn.objects, underline)
			}
		}
	}
	return p.drawn.resumed()
}
