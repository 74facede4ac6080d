package sheet

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine/schema"
)

// Stakes is the sheet that lies in the middle of the table.
func Stakes(rules schema.Rules) page.Printable {
	const name = "Stakes sheet"
	return page.Printable{
		Name: name, Blank: true, About: "For the middle of the table: ten dangers, ten augments, the dice and the rerolls.",
		Pages: func(options page.Options) []page.Page {
			sheet := page.Sheet{Title: name, Credit: credit, Landscape: true}
			height := sheet.Room(options.Paper).Height
			sheet.Head = page.Drawing(height, func(c *page.Canvas, width float64) {
				const between = 16
				half := page.Rect{Width: (width - between) / 2, Height: height - rerollHeight - 5}
				text := stakeText(half)
				drawHalf(c, half, text, "Dangers", "Each minus cancels one token. The rest come true.", schema.Minus, schema.Dangers())
				half.X = half.Width + between
				drawHalf(c, half, text, "Augments", "Each plus buys one copy. The rest do not happen.", schema.Plus, schema.Augments())
				drawRerolls(c, page.Rect{Y: height - rerollHeight, Width: width, Height: rerollHeight}, rules.Luck())
			})
			return sheet.Pages(options)
		},
	}
}

// The measures of a half of the stakes sheet, and of the rerolls under it.
const (
	halfHead, stakeColumns, stakeRows = 38.0, 2, 5
	cellGap, cellSide, cellTop        = 4.0, 6.0, 3.5
	rerollHeight                      = 38.0
)

func cellOf(half page.Rect, i int) page.Rect {
	width, height := (half.Width-cellGap-1)/stakeColumns, (half.Height-halfHead+cellGap)/stakeRows-cellGap
	return page.Rect{
		X: half.X + 0.5 + float64(i%stakeColumns)*(width+cellGap), Y: half.Y + halfHead + float64(i/stakeColumns)*(height+cellGap),
		Width: width, Height: height,
	}
}

// stakeText sets every stake at one size, the largest at which the wordiest fits, since the sheet is read across a table.
func stakeText(half page.Rect) func(schema.Stake) page.Block {
	const largest, least, largestName = 14.0, 11.0, 20.0
	size, nameSize, cell := largest, 16.0, cellOf(half, 0)
	text := func(stake schema.Stake) page.Block {
		return page.Stack(page.Heading.Sized(nameSize).Block(strings.ToUpper(stake.Name)), page.Body.Sized(size).Block(stake.Summary))
	}
	overflows := func(stake schema.Stake) bool {
		return text(stake).Height(cell.Width-2*cellSide) > cell.Height-2*cellTop
	}
	all := slices.Concat(schema.Dangers(), schema.Augments())
	for size > least && slices.ContainsFunc(all, overflows) {
		size -= 0.25
	}
	// The names take whatever room the wording leaves.
	for nameSize = largestName; nameSize > size && slices.ContainsFunc(all, overflows); {
		nameSize -= 0.5
	}
	return text
}

// drawHalf leaves no place of its own for tokens: they lie on the cell.
func drawHalf(c *page.Canvas, r page.Rect, text func(schema.Stake) page.Block, title, rule string, face schema.Face,
	stakes []schema.Stake) {
	die(c, page.Point{X: r.X + 0.5, Y: r.Y + 1}, 31, face)
	c.Text(page.Point{X: r.X + 40, Y: r.Y + 17.5}, page.Left, page.Display.Sized(22), title)
	c.Text(page.Point{X: r.X + 40, Y: r.Y + 31.5}, page.Left, page.Body.Sized(11), rule)
	used := d6Faces(c, page.Point{X: r.X + r.Width - 43.5, Y: r.Y + 1}, 20, face)
	c.Text(page.Point{X: r.X + r.Width - used/2, Y: r.Y + 31.5}, page.Centre, page.Body, "on a d6")
	for i, stake := range stakes {
		cell := cellOf(r, i)
		c.Outline(page.Rounded(cell, 6), page.Rule)
		c.Block(page.Point{X: cell.X + cellSide, Y: cell.Y + cellTop}, cell.Width-2*cellSide, text(stake))
	}
}

func drawRerolls(c *page.Canvas, r page.Rect, luck string) {
	const side, second = 14, 18
	body := page.Body.Sized(11)
	var x float64
	words := func(y float64, style page.Style, text string) {
		x += c.Text(page.Point{X: x, Y: r.Y + y + 12}, page.Left, style, text) + 4
	}
	draw := func(y float64, face schema.Face) {
		die(c, page.Point{X: x, Y: r.Y + y + 1}, side, face)
		x += side + 4
	}
	style := func(y float64, style schema.Style) {
		x = r.X
		words(y, page.Heading.Sized(13), style.Title())
		x = r.X + 60
		words(y, body, "Keep")
		draw(y, style.Keeps())
		words(y, body, "and throw every")
		for _, face := range schema.Faces() {
			if face != style.Keeps() {
				draw(y, face)
			}
		}
		words(y, body, "once more.")
	}
	style(0, schema.Cautious)
	style(second, schema.Bold)

	right := r.X + r.Width/2 + 8.5
	x = right
	words(0, page.Strong.Sized(11), "For 1 "+page.Strong.Sized(11).Shortened(luck, 60)+":")
	words(0, body, "switch style first, skip the reroll, or take another.")
	x = right
	draw(second, schema.Blank)
	words(second, body, "does nothing. On a d6:")
	d6Faces(c, page.Point{X: x, Y: r.Y + second + 1}, side, schema.Blank)
}
