package sheet

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine/schema"
)

// Stakes is the sheet that lies in the middle of the table.
func Stakes(rules schema.Rules) page.Printable {
	const name = "Stakes sheet"
	return page.Printable{
		Name: name, Blank: true, About: "For the middle of the table: the dangers, the augments, the dice and the rerolls.",
		Pages: func(options page.Options) []page.Page {
			sheet := page.Sheet{Title: name, Credit: credit, Landscape: true}
			height := sheet.Room(options.Paper).Height
			sheet.Head = page.Drawing(height, func(c *page.Canvas, width float64) {
				const between = 16
				half := page.Rect{Width: (width - between) / 2, Height: height - rerollHeight - 5}
				dangers, augments := rules.Dangers(), rules.Augments()
				cells := newStakeCells(half, dangers, augments)
				drawHalf(c, half, cells, "Dangers", "Each minus cancels one token. The rest come true.", schema.Minus, dangers)
				half.X = half.Width + between
				drawHalf(c, half, cells, "Augments", "Each plus buys one copy. The rest do not happen.", schema.Plus, augments)
				drawRerolls(c, page.Rect{Y: height - rerollHeight, Width: width, Height: rerollHeight}, rules.Luck())
			})
			return sheet.Pages(options)
		},
	}
}

// The measures of a half of the stakes sheet, and of the rerolls under it.
const (
	halfHead, stakeColumns = 40.0, 2
	cellGap, rerollHeight  = 5.0, 38.0
)

// stakeCells is the size of the sheet's cells, and of the type in them.
type stakeCells struct {
	rows           int
	cell           page.Rect
	size, nameSize float64
}

// newStakeCells sets every stake at one size, the largest at which the wordiest fits, since the sheet is read across a table.
func newStakeCells(half page.Rect, dangers, augments []schema.Stake) stakeCells {
	const largest, least, largestName = 12.0, 8.0, 18.0
	s := stakeCells{rows: (max(len(dangers), len(augments)) + stakeColumns - 1) / stakeColumns, size: largest}
	s.cell = s.place(half, 0)
	overflows := func() bool {
		return slices.ContainsFunc(slices.Concat(dangers, augments), func(stake schema.Stake) bool { return !s.fits(stake) })
	}
	for s.nameSize = 16; s.size > least && overflows(); {
		s.size -= 0.25
		s.nameSize = min(s.nameSize, s.size+5)
	}
	// The names take whatever room the wording leaves.
	for s.nameSize = largestName; s.nameSize > s.size+2 && overflows(); {
		s.nameSize -= 0.5
	}
	return s
}

func (s stakeCells) place(half page.Rect, i int) page.Rect {
	width, height := (half.Width-cellGap-1)/stakeColumns, (half.Height-halfHead+cellGap)/float64(s.rows)-cellGap
	return page.Rect{
		X: half.X + 0.5 + float64(i%stakeColumns)*(width+cellGap), Y: half.Y + halfHead + float64(i/stakeColumns)*(height+cellGap),
		Width: width, Height: height,
	}
}

func (s stakeCells) whole(stake schema.Stake) tile {
	return tile{stake: stake, wording: stake.Summary, size: s.size, nameSize: s.nameSize}
}

func (s stakeCells) fits(stake schema.Stake) bool {
	return s.whole(stake).height(s.cell.Width) <= s.cell.Height
}

// tile leaves to the house rules, which have it whole, a wording that no size would fit.
func (s stakeCells) tile(stake schema.Stake) tile {
	if !s.fits(stake) {
		stake.Summary = "Given in full in the house rules."
	}
	return s.whole(stake)
}

func drawHalf(c *page.Canvas, r page.Rect, cells stakeCells, title, rule string, face schema.Face,
	stakes []schema.Stake) {
	die(c, page.Point{X: r.X + 0.5, Y: r.Y + 1}, 31, face)
	c.Text(page.Point{X: r.X + 40, Y: r.Y + 17.5}, page.Left, page.Display.Sized(22), title)
	c.Text(page.Point{X: r.X + 40, Y: r.Y + 31.5}, page.Left, page.Body.Sized(11), rule)
	used := d6Faces(c, page.Point{X: r.X + r.Width - 43.5, Y: r.Y + 1}, 20, face)
	c.Text(page.Point{X: r.X + r.Width - used/2, Y: r.Y + 31.5}, page.Centre, page.Body, "on a d6")
	for i, stake := range stakes {
		cell := cells.place(r, i)
		c.Block(page.Point{X: cell.X, Y: cell.Y}, cell.Width, cells.tile(stake).block(cell.Height))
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
