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

// Close halves the space before the sections of a block.
func (b Block) Close() Block {
	return func(width float64) []Strip {
		strips := b.strips(width)
		for i := range strips {
			if strips[i].gap {
				strips[i].Height /= 2
			}
		}
		return strips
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

// Ticked is a writing line that starts with empty boxes to tick.
func Ticked(boxes int, content ...Block) Block { return WithTicks(make([]Input, boxes), content...) }

// WithTicks is a writing line that starts with a box for each input.
func WithTicks(ticks []Input, content ...Block) Block {
	const mostBoxes = 6
	ticks = ticks[:min(len(ticks), mostBoxes)]
	return Written(Stack(content...).Inset(float64(len(ticks))*(BoxSize+2.5)+2.5, 0)).Marked(func(c *Canvas, _ float64) {
		c.Boxes(Point{0.5, 5}, ticks...)
	})
}

// Labelled puts a small label before the first line of its content.
func Labelled(label string, content Block) Block {
	return content.Inset(Caption.Width(label)+4, 0).Marked(func(c *Canvas, _ float64) {
		c.Text(Point{0, Body.Size * drop}, Left, Caption, label)
	})
}

// Box draws an empty square for a pencil.
func (c *Canvas) Box(at Point, side float64) {
	c.Outline(Rounded(Rect{at.X, at.Y, side, side}, side/6), Rule)
}

// Boxes draws a row of boxes to tick, and returns the width that it took.
func (c *Canvas) Boxes(at Point, ticks ...Input) float64 {
	const step = BoxSize + 2.5
	for i, tick := range ticks {
		box := Point{at.X + float64(i)*step, at.Y}
		c.Box(box, BoxSize)
		c.Tick(box, BoxSize, tick)
	}
	return float64(len(ticks)) * step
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

// NameInput is the character's name, wherever a sheet has it.
func NameInput(name string) Input {
	return Input{Name: NameField, Tip: "The character's name", Value: name}
}

// NameLine is the top line of a character sheet.
func NameLine(name, player, xp string) Block {
	const oneLine, playerWidth, xpWidth, leastName = 30, 120, 44, 24
	large := Fitted(Display, 13, oneLine, name)
	small := func(input Input) Block { return Body.Block(input.Value).Field(input).Padded(0, 2, 0) }
	played := small(Input{Name: PlayerField, Tip: "The player's name", Value: player})
	return func(width float64) []Strip {
		// The three lines stay level unless one of them runs very long.
		nameHeight := large.Height(width - playerWidth - xpWidth - 2*Gutter)
		height := min(max(oneLine, nameHeight+1, played.Height(playerWidth)+1), unbreakable/2)
		return Beside(Gutter,
			Cell{Block: Captioned("NAME", height, large.Padded(max(leastName-nameHeight, 0), 0, 0).Field(NameInput(name)))},
			Cell{Width: playerWidth, Block: Captioned("PLAYER", height, played)},
			Cell{Width: xpWidth, Block: Captioned("XP", height, small(Input{Name: XPField, Tip: "Unspent XP", Value: xp}))},
		)(width)
	}
}

// NoteLines is a character's notes, with writing lines after them as room allows.
func NoteLines(notes string, options Options) Block {
	lines := Stack(Written(Body.Block(notes)), Spare(24, Written())).
		Field(Input{Name: NotesField, Kind: ParagraphInput, Tip: "Notes", Value: notes})
	if options.Fillable {
		return lines.Unbroken()
	}
	return lines
}

// PickLine is an empty line for an entry of a list. Some viewers let nothing be typed
// into a list, so on a fillable sheet a second field takes the entry's choice.
func PickLine(input Input, options Options) Block {
	if !options.Fillable {
		return nil
	}
	const tip = "Any choice that it asks for, or a name that is not in the list"
	choice := Stack().Field(Input{Name: input.Name.Part(ChoicePart), Tip: tip})
	const label = "detail"
	labelled := choice.Inset(Hint.Width(label)+4, 0).Marked(func(c *Canvas, _ float64) {
		c.Text(Point{0, Body.Size * drop}, Left, Hint, label)
	})
	return Beside(6, Cell{Block: Stack().Field(input)}, Cell{Block: labelled})
}

// ChoicePart names the second field of a [PickLine].
const ChoicePart FieldName = "choice"

// Described is a name in bold with an aside after it, over a reminder of what it does.
func Described(name, aside, reminder string) Block {
	if aside != "" {
		aside = " (" + aside + ")"
	}
	return Stack(Paragraph(Strong.Span(name), Body.Span(aside)), Small.Block(reminder))
}

// Lines sets items in so many columns, with empty ones up to a least number and to the end of the row.
// Then it adds spare rows up to a total, as room allows. Empty items are numbered from 0.
func Lines(columns, least, rows int, empty func(n int) Block, items ...Block) Block {
	const gutter = 10
	// A heading over nothing would look like a mistake.
	used := (max(len(items), least, 1) + columns - 1) / columns
	spare, filling := rows-used, used*columns-len(items)
	if len(items) >= max(least, 1) {
		spare = max(spare, 1)
	}
	grid := func(blocks []Block) Block {
		if columns == 1 {
			return Stack(blocks...)
		}
		return Grid(columns, gutter, blocks...)
	}
	return Stack(grid(slices.Concat(items, Numbered(0, filling, empty))), Spares(Numbered(0, spare, func(row int) Block {
		return grid(Numbered(filling+row*columns, filling+(row+1)*columns, empty))
	})...))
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
