package page

import (
	"slices"
	"strconv"
)

// The measures of the grid that all printables share.
const (
	// LineHeight is the distance between writing lines.
	LineHeight = 17.0
	// BoxSize is the side of a box to tick.
	BoxSize = 8.5
	// Gutter is the space between columns.
	Gutter = 18.0

	headingHeight = 16.0
	sectionGap    = 9.0
)

// Section is a heading over its content, with a hint set right if there is
// room. The heading is repeated when the content runs on to another page.
func Section(title, hint string, content ...Block) Block {
	return func(width float64) []Strip {
		body := Stack(content...)(width)
		for i := range body {
			body[i].section = title
		}
		return append(Stack(Gap(sectionGap), heading(title, hint))(width), body...)
	}
}

func heading(title, hint string) Block {
	return func(width float64) []Strip {
		var c Canvas
		used := c.Text(Point{0, 12}, Left, Heading, Heading.Shortened(title, width))
		c.Line(Point{0, headingHeight}, Point{width, headingHeight}, Rule)
		strip := Strip{Height: headingHeight, keep: true}
		if used+8+Hint.Width(hint) <= width {
			c.Text(Point{width, 12}, Right, Hint, hint)
		} else {
			strip.Height += 2 + c.Block(Point{0, headingHeight + 2}, width, Hint.Block(hint))
		}
		strip.Ops = c.ops
		return []Strip{strip}
	}
}

// Written sets content on a writing line, which grows to hold it.
func Written(content ...Block) Block {
	return Stack(content...).Padded(3.5, 2, LineHeight).Underlined(Hairline).Together()
}

// Ticked is a writing line that starts with boxes to tick.
func Ticked(boxes int, content ...Block) Block {
	const mostBoxes = 6
	boxes = min(boxes, mostBoxes)
	return Written(Stack(content...).Inset(float64(boxes)*(BoxSize+2.5)+2.5, 0)).Marked(func(c *Canvas, _ float64) {
		c.Boxes(Point{0.5, 5}, boxes)
	})
}

// Box draws an empty square for a pencil.
func (c *Canvas) Box(at Point, side float64) {
	c.Outline(Rounded(Rect{at.X, at.Y, side, side}, side/6), Rule)
}

// Boxes draws a row of boxes to tick, and returns the width that it took.
func (c *Canvas) Boxes(at Point, n int) float64 {
	const step = BoxSize + 2.5
	for i := range n {
		c.Box(Point{at.X + float64(i)*step, at.Y}, BoxSize)
	}
	return float64(n) * step
}

// Captioned is content on a writing line, with a small label under the line.
func Captioned(caption string, least float64, content Block) Block {
	return func(width float64) []Strip {
		above := max(least-content.Height(width)-1, 0)
		return Stack(content.Padded(above, 1, least).Underlined(Rule), Caption.Block(caption).Padded(2, 0, 0)).Together()(width)
	}
}

// Fitted sets text at the largest size, up to the style's own, that keeps it
// to a height. Text that is too long even at the least size runs on.
func Fitted(style Style, least, height float64, text string) Block {
	return func(width float64) []Strip {
		fitted := style
		for fitted.Size-1 >= least && fitted.Block(text).Height(width) > height {
			fitted.Size--
		}
		return fitted.Block(text)(width)
	}
}

// NameLine is the top line of a character sheet.
func NameLine(name, player, xp string) Block {
	const oneLine, playerWidth, xpWidth = 30, 120, 44
	large, small := Fitted(Display, 13, oneLine, name), Body.Block(player).Padded(0, 2, 0)
	return func(width float64) []Strip {
		// The three lines stay level unless one of them runs very long.
		tallest := max(large.Height(width-playerWidth-xpWidth-2*Gutter), small.Height(playerWidth))
		height := min(max(oneLine, tallest+1), unbreakable/2)
		return Beside(Gutter,
			Cell{Block: Captioned("NAME", height, large)},
			Cell{Width: playerWidth, Block: Captioned("PLAYER", height, small)},
			Cell{Width: xpWidth, Block: Captioned("XP", height, Body.Block(xp).Padded(0, 2, 0))},
		)(width)
	}
}

// Described is a name in bold with an aside after it, over a reminder of what it does.
func Described(name, aside, reminder string) Block {
	if aside != "" {
		aside = " (" + aside + ")"
	}
	return Stack(Paragraph(Strong.Span(name), Body.Span(aside)), Small.Block(reminder))
}

// Lines sets items in so many columns, filling the last row with the empty
// item, and then adds spare rows up to a total as room allows.
func Lines(columns, rows int, empty Block, items ...Block) Block {
	const gutter = 10
	used := (len(items) + columns - 1) / columns
	items = slices.Concat(items, slices.Repeat([]Block{empty}, used*columns-len(items)))
	emptyRow := Grid(columns, gutter, slices.Repeat([]Block{empty}, columns)...)
	if used == 0 {
		// A heading over nothing would look like a mistake.
		return Stack(emptyRow, Spare(rows-1, emptyRow))
	}
	if columns == 1 {
		return Stack(Stack(items...), Spare(max(rows-used, 1), emptyRow))
	}
	return Stack(Grid(columns, gutter, items...), Spare(max(rows-used, 1), emptyRow))
}

// Number writes a number for a box that stays empty until it has been chosen.
func Number(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Portrait draws a square picture in a frame.
func (c *Canvas) Portrait(at Point, side float64, picture []byte) {
	r := Rect{at.X + 0.5, at.Y + 0.5, side - 1, side - 1}
	c.Picture(r, picture)
	c.Outline(Rounded(r, 0), Rule)
}
