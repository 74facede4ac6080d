package sheet

import (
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
				const between, rerollHeight = 20, 46
				half := page.Rect{Width: (width - between) / 2, Height: height - rerollHeight - 10}
				drawHalf(c, half, "Dangers", "Each minus cancels one token. The rest come true.", schema.Minus, schema.Dangers())
				half.X = half.Width + between
				drawHalf(c, half, "Augments", "Each plus buys one copy. The rest do not happen.", schema.Plus, schema.Augments())
				drawRerolls(c, page.Rect{Y: height - rerollHeight, Width: width, Height: rerollHeight}, rules.Luck())
			})
			return sheet.Pages(options)
		},
	}
}

func drawHalf(c *page.Canvas, r page.Rect, title, rule string, face schema.Face, stakes []schema.Stake) {
	const heading, gap, columns = 44, 6, 2
	die(c, page.Point{X: r.X + 0.5, Y: r.Y + 1}, 34, face)
	c.Text(page.Point{X: r.X + 44, Y: r.Y + 20}, page.Left, page.Display, title)
	c.Text(page.Point{X: r.X + 44, Y: r.Y + 34}, page.Left, page.Body, rule)
	used := d6Faces(c, page.Point{X: r.X + r.Width - 43.5, Y: r.Y + 1}, 20, face)
	c.Text(page.Point{X: r.X + r.Width - used/2, Y: r.Y + 33}, page.Centre, page.Hint, "on a d6")

	rows := (len(stakes) + columns - 1) / columns
	width, height := (r.Width-gap-1)/columns, (r.Height-heading+gap)/float64(rows)-gap
	for i, stake := range stakes {
		at := page.Point{X: r.X + 0.5 + float64(i%columns)*(width+gap), Y: r.Y + heading + float64(i/columns)*(height+gap)}
		c.Outline(page.Rounded(page.Rect{X: at.X, Y: at.Y, Width: width, Height: height}, 6), page.Rule)
		// Tokens pile up on the ring, clear of the words.
		radius := height/2 - 9
		c.Outline(page.Circle(at.Add(page.Point{X: width - radius - 5, Y: height / 2}), radius), page.Hairline)
		c.Block(at.Add(page.Point{X: 8, Y: 5}), width-2*radius-19, page.Stack(
			page.Heading.Sized(12).Block(strings.ToUpper(stake.Name)),
			page.Small.Block(stake.Summary),
		))
	}
}

func drawRerolls(c *page.Canvas, r page.Rect, luck string) {
	const side = 15
	third := r.Width / 3
	style := func(x float64, name string, style schema.Style) {
		c.Text(page.Point{X: x, Y: r.Y + 12}, page.Left, page.Heading, name)
		words := func(text string) { x += c.Text(page.Point{X: x, Y: r.Y + 31}, page.Left, page.Body, text) + 4 }
		draw := func(face schema.Face) {
			die(c, page.Point{X: x, Y: r.Y + 20}, side, face)
			x += side + 4
		}
		words("Keep")
		draw(style.Keeps())
		words("and throw every")
		for _, face := range schema.Faces() {
			if face != style.Keeps() {
				draw(face)
			}
		}
		words("once more.")
	}
	style(r.X, "Cautious", schema.Cautious)
	style(r.X+r.Width-third+34, "Bold", schema.Bold)

	x := r.X + third
	c.Block(page.Point{X: x, Y: r.Y + 1}, third, page.Aligned(page.Centre,
		page.Strong.Sized(8).Span("For 1 "+page.Small.Shortened(luck, 70)+":"),
		page.Small.Span(" switch style before you throw,\nskip the reroll, or take one more.")))
	x += third/2 - 72
	die(c, page.Point{X: x, Y: r.Y + 26}, 13, schema.Blank)
	x += 18 + c.Text(page.Point{X: x + 18, Y: r.Y + 35.5}, page.Left, page.Small, "does nothing. On a d6:")
	d6Faces(c, page.Point{X: x + 4, Y: r.Y + 26}, 13, schema.Blank)
}
