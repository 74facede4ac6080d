package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

const (
	// Notes grow between these many lines, and then scroll with the caret.
	fewestLines, mostLines = 2, 10
	// longestNotes keeps a stray paste from making a file too big to work with.
	longestNotes = 50_000
)

// Notes is a field for text of any length, which wraps and takes Enter.
type Notes struct {
	editor
	linesFor float32
	// paragraph is set for a text that wraps, but in which Enter means what it does in an [Entry].
	paragraph    bool
	fewest, most int
	// top is the first line in view.
	top int
}

// NewNotes returns a field as [NewEntry] does, for longer text.
func NewNotes(name, placeholder string, changed func(string)) *Notes {
	n := &Notes{editor: editor{name: name, placeholder: placeholder, changed: changed, newline: '\n', longest: longestNotes}}
	n.self, n.fewest, n.most = n, fewestLines, mostLines
	n.ExtendBaseWidget(n)
	return n
}

// Lines gives the field a fixed height.
func (n *Notes) Lines(count int) *Notes {
	n.fewest, n.most = count, count
	return n
}

// Paragraph makes the field start at one line and take no line breaks, for a short text that should be seen whole.
func (n *Notes) Paragraph() *Notes {
	n.paragraph, n.newline, n.fewest = true, ' ', 1
	return n
}

// TypedKey implements fyne.Focusable.
func (n *Notes) TypedKey(key *fyne.KeyEvent) {
	WindowOf(n).noteKey(keyName(key))
	row := n.row(n.buffer.Caret())
	line := n.wrapped()[row]
	rows := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -n.most, fyne.KeyPageDown: n.most}
	switch name := key.Name; {
	case IsEnter(name) && n.paragraph:
		WindowOf(n).enterIn(&n.editor, key)
	case IsEnter(name):
		n.replace("\n")
	case name == fyne.KeyHome:
		n.moveTo(line.Start, n.shifted)
	case name == fyne.KeyEnd:
		n.moveTo(n.placeAt(row, 2*n.Size().Width), n.shifted)
	case rows[name] != 0:
		n.moveTo(n.placeAt(row+rows[name], fieldFont.Width(string(n.buffer.Letters()[line.Start:n.buffer.Caret()]))), n.shifted)
	default:
		n.typedKey(key)
	}
}

func (n *Notes) follow() {
	row := n.row(n.buffer.Caret())
	n.top = min(max(n.top, row-n.most+1), row)
}

func (n *Notes) linesAt(width float32) []text.Span {
	width = max(width-2*fieldInset-4, 60)
	if n.lines == nil || width != n.linesFor {
		n.lines, n.linesFor = fieldFont.Breaks(n.buffer.Letters(), width), width
	}
	return n.lines
}

func (n *Notes) wrapped() []text.Span { return n.linesAt(n.Size().Width) }

// row is the line that a place is on. Where a line wraps, that is the later one.
func (n *Notes) row(place int) int {
	row, exact := slices.BinarySearchFunc(n.wrapped(), place, func(line text.Span, place int) int { return line.Start - place })
	if !exact {
		row--
	}
	return row
}

// placeAt is the place in a row nearest to a distance from its start.
func (n *Notes) placeAt(row int, x float32) int {
	lines := n.wrapped()
	if row < 0 {
		return 0
	} else if row >= len(lines) {
		return len(n.buffer.Letters())
	}
	line := lines[row]
	if row+1 < len(lines) && lines[row+1].Start == line.End {
		line.End-- // that place belongs to the next row
	}
	return line.Start + fieldFont.Fitting(n.buffer.Letters()[line.Start:line.End], x+Body.Size/4)
}

func (n *Notes) placeUnder(at fyne.Position) int {
	return n.placeAt(n.top+int(ceil((at.Y-fieldInset)/fieldFont.LineHeight()))-1, at.X-fieldInset)
}

func (n *Notes) heightFor(width float32) float32 {
	return float32(min(max(len(n.linesAt(width)), n.fewest), n.most))*fieldFont.LineHeight() + 2*fieldInset
}

func (n *Notes) minWidth() float32 { return 100 }

// MinSize implements fyne.CanvasObject.
func (n *Notes) MinSize() fyne.Size { return fyne.NewSize(n.minWidth(), n.heightFor(n.Size().Width)) }

// CreateRenderer implements fyne.Widget.
func (n *Notes) CreateRenderer() fyne.WidgetRenderer {
	view := &editorView{editor: &n.editor}
	n.drawn = &renderer{owner: n, layout: func(size fyne.Size) {
		view.begin(size)
		lines, room := n.wrapped(), Area{Width: size.Width, Height: size.Height}.Inset(fieldInset, fieldInset)
		n.top = max(min(n.top, len(lines)-n.most), 0)
		if each := room.Height / float32(len(lines)); len(lines) > n.most {
			view.bar(theme.ColorNameScrollBar, Area{size.Width - 6, room.Y + float32(n.top)*each, 3, max(float32(n.most)*each, 4)})
		}
		for i := n.top; i < min(n.top+n.most, len(lines)); i++ {
			view.row(n.buffer.Letters(), lines[i], room.CutTop(fieldFont.LineHeight(), 0), i == n.row(n.buffer.Caret()))
		}
	}}
	return n.drawn.resumed()
}
