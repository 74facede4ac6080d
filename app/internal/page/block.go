package page

import "slices"

// Strip is a slice of content, as wide as its column, that stays on one page.
type Strip struct {
	Height float64
	// Ops are placed from the strip's top left corner.
	Ops []Op
	// keep ties the strip to the next one.
	keep bool
	// gap marks empty space, which vanishes at the top of a page and may stretch.
	gap bool
	// spare ranks a strip that is there only if room allows; the highest go first.
	spare int
	// section is the heading to repeat when the strip opens a page.
	section string
	// header is the row of a table's labels, repeated likewise.
	header *Strip
	// nextPage keeps the strip, and all after it, off the first page.
	nextPage bool
	// startsPage puts a page break before the strip.
	startsPage bool
}

// Block is content that can lay itself out at any width. A nil Block is empty.
type Block func(width float64) []Strip

func (b Block) strips(width float64) []Strip {
	if b == nil {
		return nil
	}
	return b(width)
}

// Height measures the block at a width.
func (b Block) Height(width float64) float64 { return heightOf(b.strips(width)) }

func heightOf(strips []Strip) (height float64) {
	for _, strip := range strips {
		height += strip.Height
	}
	return height
}

func countOps(strips []Strip) (count int) {
	for _, strip := range strips {
		count += len(strip.Ops)
	}
	return count
}

// merge makes one strip of several.
func merge(strips []Strip) (merged Strip) {
	merged.Ops = make([]Op, 0, countOps(strips))
	for _, strip := range strips {
		merged.Ops = appendMoved(merged.Ops, strip.Ops, 0, merged.Height)
		merged.Height += strip.Height
	}
	return merged
}

// Stack puts blocks one under another.
func Stack(blocks ...Block) Block {
	return func(width float64) (strips []Strip) {
		for _, block := range blocks {
			strips = append(strips, block.strips(width)...)
		}
		return strips
	}
}

// Each stacks a block for every item.
func Each[T any](items []T, block func(T) Block) Block {
	blocks := make([]Block, len(items))
	for i, item := range items {
		blocks[i] = block(item)
	}
	return Stack(blocks...)
}

// Gap is space between sections. It stretches a little to square off a full page.
func Gap(height float64) Block {
	return func(float64) []Strip { return []Strip{{Height: height, gap: true}} }
}

// Drawing is a block of fixed height that draws itself.
func Drawing(height float64, draw func(c *Canvas, width float64)) Block {
	return func(width float64) []Strip {
		var c Canvas
		draw(&c, width)
		return []Strip{{Height: height, Ops: c.ops}}
	}
}

// Spare repeats a block up to most times, as room on the page allows. Where
// room is short, the longest run of spares gives way first.
func Spare(most int, block Block) Block {
	return func(width float64) []Strip {
		strips := slices.Repeat([]Strip{merge(block.strips(width))}, max(most, 0))
		for i := range strips {
			strips[i].spare = i + 1
		}
		return strips
	}
}

// Spares is [Spare] for blocks that differ.
func Spares(blocks ...Block) Block {
	return func(width float64) []Strip {
		strips := make([]Strip, len(blocks))
		for i, block := range blocks {
			strips[i] = merge(block.strips(width))
			strips[i].spare = i + 1
		}
		return strips
	}
}

// Numbered makes a block for each number from one up to, but not including, another.
func Numbered(from, to int, block func(n int) Block) (blocks []Block) {
	for n := from; n < to; n++ {
		blocks = append(blocks, block(n))
	}
	return blocks
}

// Unbroken starts the block on a new page rather than cut it, spare lines apart.
func (b Block) Unbroken() Block {
	return func(width float64) []Strip {
		strips := b.strips(width)
		for i := 1; i < len(strips) && strips[i].spare == 0; i++ {
			strips[i-1].keep = true
		}
		return strips
	}
}

// Times repeats a block.
func Times(n int, block Block) Block { return Stack(slices.Repeat([]Block{block}, max(n, 0))...) }

// Inset narrows the block from the left and the right.
func (b Block) Inset(left, right float64) Block {
	return func(width float64) []Strip {
		strips := b.strips(width - left - right)
		for i := range strips {
			strips[i].Ops = moved(strips[i].Ops, left, 0)
		}
		return strips
	}
}

// Padded adds space above and below the block, and more below until it is least high.
func (b Block) Padded(above, below, least float64) Block {
	return func(width float64) []Strip {
		strips := b.strips(width)
		if len(strips) == 0 {
			strips = []Strip{{}}
		}
		if above != 0 {
			strips[0].Ops = moved(strips[0].Ops, 0, above)
		}
		strips[0].Height += above
		strips[len(strips)-1].Height += max(below, least-heightOf(strips))
		return strips
	}
}

// Marked draws over the top of the block, as for a box beside its first line.
func (b Block) Marked(draw func(c *Canvas, width float64)) Block {
	return func(width float64) []Strip {
		strips := b.Padded(0, 0, 0)(width)
		var c Canvas
		draw(&c, width)
		strips[0].Ops = slices.Concat(c.ops, strips[0].Ops)
		return strips
	}
}

// Underlined draws a line along the bottom of the block.
func (b Block) Underlined(pen Pen) Block {
	return func(width float64) []Strip {
		strips := b.Padded(0, 0, 0)(width)
		last := &strips[len(strips)-1]
		last.Ops = append(slices.Clip(last.Ops), Shape{path: Polyline(Point{0, last.Height}, Point{width, last.Height}), Pen: pen})
		return strips
	}
}

// unbreakable is the greatest height that is kept on one page for looks' sake.
const unbreakable = 170.0

// Together keeps a short block on one page.
func (b Block) Together() Block {
	return func(width float64) []Strip {
		strips := b.strips(width)
		if len(strips) < 2 || heightOf(strips) > unbreakable {
			return strips
		}
		return []Strip{merge(strips)}
	}
}

// Cell is a column of a row or of a sheet.
type Cell struct {
	// Width is fixed if set; the other cells divide the rest by Share, which defaults to 1.
	Width, Share float64
	Block        Block
}

func cellWidths(cells []Cell, width, gutter float64) []float64 {
	share := func(cell Cell) float64 {
		if cell.Share == 0 && cell.Width == 0 {
			return 1
		}
		return cell.Share
	}
	rest, shares := width-gutter*float64(len(cells)-1), 0.0
	for _, cell := range cells {
		rest -= cell.Width
		shares += share(cell)
	}
	widths := make([]float64, len(cells))
	for i, cell := range cells {
		widths[i] = cell.Width
		if cell.Width == 0 {
			widths[i] = rest * share(cell) / shares
		}
	}
	return widths
}

// Beside puts cells side by side. A tall row is cut between lines, so that it
// can run on to another page.
func Beside(gutter float64, cells ...Cell) Block {
	return func(width float64) (strips []Strip) {
		widths := cellWidths(cells, width, gutter)
		pending := make([][]Strip, len(cells))
		for i, cell := range cells {
			pending[i] = cell.Block.strips(widths[i])
		}
		for slices.ContainsFunc(pending, func(s []Strip) bool { return len(s) > 0 }) {
			var row Strip
			x := 0.0
			for i := range pending {
				n := min(max(fitting(pending[i], unbreakable), 1), len(pending[i]))
				y := 0.0
				for _, strip := range pending[i][:n] {
					row.Ops = appendMoved(row.Ops, strip.Ops, x, y)
					y += strip.Height
				}
				row.Height = max(row.Height, y)
				pending[i] = pending[i][n:]
				x += widths[i] + gutter
			}
			strips = append(strips, row)
		}
		return strips
	}
}

// Grid sets blocks in rows of so many equal columns.
func Grid(columns int, gutter float64, blocks ...Block) Block {
	var rows []Block
	for row := range slices.Chunk(blocks, columns) {
		cells := make([]Cell, columns)
		for i, block := range row {
			cells[i].Block = block
		}
		rows = append(rows, Beside(gutter, cells...))
	}
	return Stack(rows...)
}

// fitting counts the strips, from the first, that fit a height.
func fitting(strips []Strip, height float64) int {
	for i, strip := range strips {
		height -= strip.Height
		if height < -1e-6 {
			return i
		}
	}
	return len(strips)
}
