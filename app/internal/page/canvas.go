package page

// Canvas collects operations at fixed places, for the parts of a printable that do not flow.
type Canvas struct{ ops []Op }

// Line draws a straight line.
func (c *Canvas) Line(from, to Point, pen Pen) { c.Outline(Polyline(from, to), pen) }

// Outline draws along a path.
func (c *Canvas) Outline(path Path, pen Pen) { c.ops = append(c.ops, Shape{path: path, Pen: pen}) }

// Fill inks the inside of a path, and outlines it if the pen has a weight.
func (c *Canvas) Fill(path Path, ink Ink, pen Pen) {
	c.ops = append(c.ops, Shape{path: path, Pen: pen, Filled: true, Fill: ink})
}

// Picture draws a PNG or JPEG image.
func (c *Canvas) Picture(r Rect, data []byte) { c.ops = append(c.ops, Picture{Rect: r, Data: data}) }

// Text writes one line, aligned on a point of its baseline, and returns its
// width. It does not wrap, so it is for our own labels and for numbers.
func (c *Canvas) Text(at Point, align Align, style Style, text string) float64 {
	op := style.set(oneLine(text))
	op.At = Point{at.X - op.Width*float64(align), at.Y}
	if op.String != "" {
		c.ops = append(c.ops, op)
	}
	return op.Width
}

// Centred writes digits or capitals with their middle on a point, shrinking
// them as far as [Smallest] to fit a width.
func (c *Canvas) Centred(centre Point, width float64, style Style, text string) {
	if wide := style.Width(text); wide > width {
		style.Size = max(style.Size*width/wide, Smallest)
	}
	capHeight := 0.72
	if style.Face == Title {
		capHeight = 0.62
	}
	c.Text(Point{centre.X, centre.Y + style.Size*capHeight/2}, Centre, style, text)
}

// Block lays a block out from a top left corner, and returns its height.
func (c *Canvas) Block(at Point, width float64, block Block) float64 {
	merged := merge(block.strips(width))
	c.ops = appendMoved(c.ops, merged.Ops, at.X, at.Y)
	return merged.Height
}

// Turned draws upside down within a rectangle, whose bottom right corner becomes the origin.
func (c *Canvas) Turned(r Rect, draw func(c *Canvas)) {
	var inner Canvas
	draw(&inner)
	c.ops = append(c.ops, place(inner.ops, placement{Point{r.X + r.Width, r.Y + r.Height}, true})...)
}
