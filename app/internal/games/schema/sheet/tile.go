package sheet

import (
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine/schema"
)

// tile is a stake's cell, on the stakes sheet or a mat. Tokens go in its frame, so its name stands above that, where they
// leave it clear. A danger has a black tab and square corners, and an augment has no tab and round ones.
type tile struct {
	stake   schema.Stake
	wording string
	// count follows the name: "×2".
	count          string
	size, nameSize float64
	// unused draws it in grey.
	unused bool
}

const tileSide, tileEnd = 6.0, 3.0

func (t tile) nameHeight() float64 { return t.nameSize * 1.15 }

func (t tile) ink() page.Ink {
	if t.unused {
		return page.Grey
	}
	return page.Black
}

func (t tile) words() page.Block { return page.Style{Size: t.size, Ink: t.ink()}.Block(t.wording) }

// height is the least that the tile needs at a width.
func (t tile) height(width float64) float64 {
	return t.nameHeight() + t.words().Height(width-2*tileSide) + 2*tileEnd
}

func (t tile) block(height float64) page.Block {
	return page.Drawing(height, func(c *page.Canvas, width float64) {
		frame := page.Rect{X: 0.5, Y: t.nameHeight(), Width: width - 1, Height: height - t.nameHeight()}
		pen, corner := page.Rule, min(11, frame.Height/2)
		if t.unused {
			pen = page.Hairline
		}
		if t.stake.Danger() {
			corner = 0
		}
		c.Outline(page.Rounded(frame, corner), pen)
		aside, asideStyle := page.Prefixed("or ", t.stake.Formerly), page.Style{Face: page.Italic, Size: min(t.size, 11), Ink: t.ink()}
		if t.count != "" {
			aside, asideStyle = t.count, page.Heading.Sized(t.nameSize)
		}
		end := t.drawName(c, width-2*tileSide-asideStyle.Width(aside))
		c.Block(page.Point{X: tileSide, Y: frame.Y + tileEnd}, width-2*tileSide, t.words())
		c.Text(page.Point{X: end + 4, Y: t.baseline()}, page.Left, asideStyle, aside)
	})
}

func (t tile) baseline() float64 { return t.nameSize * 0.89 }

// drawName shrinks a long name and then shortens it, since the house rules have it whole. It returns where the name ends.
func (t tile) drawName(c *page.Canvas, room float64) float64 {
	const leastSize = 9
	style, name := page.Style{Face: page.Title, Size: t.nameSize, Ink: t.ink()}, strings.ToUpper(t.stake.Name)
	if wide := style.Width(name); wide > room {
		style.Size = max(style.Size*(room-1)/wide, leastSize)
		name = style.Shortened(name, room)
	}
	end := tileSide + style.Width(name)
	if t.stake.Danger() && !t.unused {
		end += tileSide
		c.Fill(page.Rounded(page.Rect{X: 0.5, Width: end - 0.5, Height: t.nameHeight()}, 0), page.Black, page.Rule)
		style.Ink = page.White
	}
	c.Text(page.Point{X: tileSide, Y: t.baseline()}, page.Left, style, name)
	return end
}
