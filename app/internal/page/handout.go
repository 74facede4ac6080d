package page

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// warningHeight is taken from the top of each page that has a [Sheet.OnlyFor].
const warningHeight = 21.0

func (c *Canvas) warning(width float64, reader string) {
	label := strings.ToUpper("For the " + reader + " only")
	style := Style{Face: Bold, Size: 8, Ink: White}
	tab := Rect{Margin, Margin, style.Width(label) + 16, 14}
	c.Fill(Rounded(tab, 3), Black, Pen{})
	c.Centred(tab.Centre(), tab.Width, style, label)
	used := c.Text(Point{Margin + width, Margin + 9.5}, Right, Hint, "keep this page from the players")
	c.Line(Point{Margin + tab.Width + 6, Margin + 7}, Point{Margin + width - used - 6, Margin + 7}, Rule)
}

// Headline is the title of a printable that is no character's sheet, over a line about it.
func Headline(title, about string) Block {
	return Stack(Fitted(Display, 13, 30, title), Body.Block(about)).Padded(0, 1, 0)
}

// NextPage keeps what follows it in a column off the first page.
func NextPage(float64) []Strip { return []Strip{{nextPage: true}} }

// Term is a paragraph that opens with a few words in bold.
func Term(name, text string) Block {
	return Paragraph(Strong.Span(name), Body.Span(Prefixed(" ", text))).Padded(4, 0, 0).Together()
}

// NameList is a ruled row with a label, and beside it names between commas. With no names it is empty.
func NameList(label string, names []Span, padding float64) Block {
	if len(names) == 0 {
		return nil
	}
	names = slices.Clone(names)
	for i := range len(names) - 1 {
		names[i].Text += ", "
	}
	return Beside(8, Cell{Width: 96, Block: Strong.Sized(names[0].Style.Size).Block(label)}, Cell{Block: Paragraph(names...)}).
		Padded(padding, padding+0.5, 0).Underlined(Hairline)
}

// Steps numbers its blocks in rings.
func Steps(steps ...Block) Block {
	numbered := make([]Block, len(steps))
	for i, step := range steps {
		numbered[i] = step.Inset(17, 0).Marked(func(c *Canvas, _ float64) {
			centre := Point{6.2, 9.6}
			c.Outline(Circle(centre, 5.9), Pen{Weight: Hairline.Weight})
			c.Centred(centre, 11, Strong.Sized(Smallest), strconv.Itoa(i+1))
		})
	}
	return Stack(numbered...)
}

// Framed draws a round-cornered frame about the block, at least so high. A
// block too tall to keep on one page goes without.
func (b Block) Framed(pen Pen, least float64) Block {
	const side, end = 7, 5
	return func(width float64) []Strip {
		strips := b.Inset(side, side).Padded(end, end, least)(width)
		if heightOf(strips) > unbreakable {
			return strips
		}
		whole := merge(strips)
		whole.Ops = append(whole.Ops, Shape{path: Rounded(Rect{0.5, 0, width - 1, whole.Height}, 6), Pen: pen})
		return []Strip{whole}
	}
}

// Confined is [Fitted] for a place that cannot grow, such as a card. Like
// [Style.Shortened], it is for repeats of text that is printed whole elsewhere.
func Confined(style Style, height float64, text string) Block {
	return func(width float64) []Strip {
		const least = 9
		lines := max(int(height/(least*leading))-1, 1)
		short := style.Sized(least).Shortened(text, width*float64(lines)*0.6)
		return Fitted(style, least, height, short)(width)
	}
}

// Distinct numbers the printables that share a name, since a name is also a file's.
func Distinct(printables []Printable) []Printable {
	taken := map[string]bool{}
	distinct := make([]Printable, len(printables))
	for i, printable := range printables {
		name := printable.Name
		for n := 2; taken[strings.ToLower(printable.Name)]; n++ {
			printable.Name = fmt.Sprintf("%s (%d)", name, n)
		}
		taken[strings.ToLower(printable.Name)], distinct[i] = true, printable
	}
	return distinct
}

// BookText is an entry's summary for paper, where "our ruling" in the book's own entries would be taken for the guide's.
func BookText(entry engine.Entry) string {
	if entry.Homemade {
		return entry.Summary
	}
	return strings.ReplaceAll(entry.Summary, "our ruling", "Tentfold's ruling")
}
