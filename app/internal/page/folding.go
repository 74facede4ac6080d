package page

import (
	"math"
	"slices"
)

// Cards lays cards out eight to a page, between lines to cut along. Each draws
// itself from its own top left corner, within the size that it is given.
func (s Sheet) Cards(options Options, cards []func(c *Canvas, width, height float64)) []Page {
	const across, down, inset = 2, CardsPerPage / 2, 16
	// Cards from every page are shuffled together, so all are the size that fits under a running head.
	height := (s.Room(options.Paper).Height - runningHeadHeight - 2) / down
	var pages []Block
	for onPage := range slices.Chunk(cards, CardsPerPage) {
		pages = append(pages, Drawing(height*down, func(c *Canvas, width float64) {
			for row := range down + 1 {
				c.Line(Point{0, float64(row) * height}, Point{width, float64(row) * height}, Crease)
			}
			for column := range across + 1 {
				x := float64(column) * width / across
				c.Line(Point{x, 0}, Point{x, height * down}, Crease)
			}
			for i, draw := range onPage {
				var card Canvas
				draw(&card, width/across-2*inset, height-2*inset)
				c.ops = append(c.ops, moved(card.ops, float64(i%across)*width/across+inset, float64(i/across)*height+inset)...)
			}
		}))
	}
	s.Head = Stack(Drawing(runningHeadHeight, func(c *Canvas, width float64) {
		c.Text(Point{0, 13}, Left, Heading.Sized(15), Heading.Sized(15).Shortened(s.Title, width/2))
		c.Text(Point{width, 13}, Right, Hint, "cut along the dashes")
	}), Stack(pages...))
	return s.Pages(options)
}

// CardsPerPage is how many [Sheet.Cards] share a page.
const CardsPerPage = 8

// Quarters makes a booklet of one side of paper, folded twice. The panels are
// its front, its two inside pages, which print upside down, and its back. What
// a panel cannot hold goes on to the next, and from the last to a further page.
func (s Sheet) Quarters(options Options, panels [4]Block) []Page {
	const clear = 13 // on each side of a fold
	room := s.Room(options.Paper)
	_, paperHeight := options.Paper.portrait()
	fold := Point{room.Width / 2, paperHeight/2 - room.Y}
	width, upper, lower := fold.X-clear, fold.Y-clear, room.Height-fold.Y-clear

	var rest []Strip
	var filled [4][]Op
	for i, height := range []float64{lower, upper, upper, lower} {
		strips := slices.Concat(rest, panels[i].strips(width))
		flow := flow{width: width, first: height, later: math.MaxFloat32}
		needed := withoutSpares(strips)
		if heightOf(needed) > height {
			strips = needed
		}
		parts := append(flow.fill(strips), nil, nil)
		filled[i], rest = merge(parts[0]).Ops, parts[1]
	}
	s.Head = Drawing(room.Height, func(c *Canvas, whole float64) {
		used := c.Text(Point{0, fold.Y + 2.2}, Left, Hint, "fold the top half back, then the left half")
		c.Line(Point{used + 5, fold.Y}, Point{whole, fold.Y}, Crease)
		c.Line(Point{fold.X, 0}, Point{fold.X, room.Height}, Crease)
		c.ops = append(c.ops, moved(filled[0], fold.X+clear, fold.Y+clear)...)
		c.Turned(Rect{Width: whole, Height: upper}, func(c *Canvas) {
			c.ops = slices.Concat(filled[1], moved(filled[2], fold.X+clear, 0))
		})
		c.ops = append(c.ops, moved(filled[3], 0, fold.Y+clear)...)
	})
	s.Tail = func(float64) []Strip { return rest }
	return s.Pages(options)
}
