package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// heightFor is how tall an object must be at a width.
func heightFor(object fyne.CanvasObject, width float32) float32 {
	if wrapping, ok := object.(interface{ heightFor(float32) float32 }); ok {
		return wrapping.heightFor(width)
	}
	return object.MinSize().Height
}

// minWidth skips the height, which costs a box far more to work out.
func minWidth(object fyne.CanvasObject) float32 {
	if direct, ok := object.(interface{ minWidth() float32 }); ok {
		return direct.minWidth()
	}
	return object.MinSize().Width
}

func (b *Box) shown() []slot {
	hidden := func(s slot) bool { return !s.Visible() }
	if !b.keepsRoom && slices.ContainsFunc(b.slots, hidden) {
		return slices.DeleteFunc(slices.Clone(b.slots), hidden)
	}
	return b.slots
}

func (b *Box) minWidth() float32 {
	if b.arrangement == cornered {
		return minWidth(b.slots[0].CanvasObject)
	}
	var width float32
	shown := b.shown()
	for _, s := range shown {
		switch {
		case b.arrangement != row:
			width = max(width, minWidth(s.CanvasObject))
		case s.fixed > 0:
			width += s.fixed
		case s.grow == 0:
			width += minWidth(s.CanvasObject)
		}
	}
	switch b.arrangement {
	case row:
		width += b.gaps(len(shown))
	case grid:
		width = width*float32(b.columns) + b.gaps(b.columns)
	}
	return width + b.pad.left + b.pad.right
}

func (b *Box) heightFor(width float32) float32 { return b.layOut(fyne.NewSize(width, 0), false) }

func (b *Box) gaps(children int) float32 { return b.gap * float32(max(children-1, 0)) }

// layOut returns the height that the box needs at a width, and if asked puts the children in place.
func (b *Box) layOut(size fyne.Size, placing bool) float32 {
	inner := fyne.NewSize(max(size.Width-b.pad.left-b.pad.right, 0), max(size.Height-b.pad.top-b.pad.bottom, 0))
	var put putter
	if placing {
		put = func(s slot, x, y, width, height float32) {
			// Whole pixels keep text and hairlines sharp.
			at := fyne.NewPos(float32(int(b.pad.left+x)), float32(int(b.pad.top+y)))
			place(s.CanvasObject, at, fyne.NewSize(width, height))
		}
	}
	var height float32
	switch shown := b.shown(); b.arrangement {
	case column:
		height = b.layOutColumn(shown, inner, put)
	case row:
		widths := b.lengths(shown, inner.Width, func(s slot) float32 { return minWidth(s.CanvasObject) })
		height = b.layOutRow(shown, widths, 0, inner.Height, put)
	case wrappingRow:
		height = b.layOutFlow(shown, inner.Width, put)
	case grid:
		height = b.layOutGrid(shown, inner, put)
	case stack:
		for _, s := range shown {
			if put == nil {
				height = max(height, heightFor(s.CanvasObject, inner.Width))
			} else if s.Visible() {
				put(s, 0, 0, inner.Width, inner.Height)
			}
		}
	case cornered:
		height = layOutCornered(b.slots[0], b.slots[1], inner, put)
	}
	return height + b.pad.top + b.pad.bottom
}

// putter places a child within the padding. It is nil while only measuring.
type putter func(s slot, x, y, width, height float32)

// lengths divides a length among slots.
func (b *Box) lengths(slots []slot, total float32, natural func(slot) float32) []float32 {
	lengths := make([]float32, len(slots))
	spare, weights := total-b.gaps(len(slots)), float32(0)
	for i, s := range slots {
		lengths[i] = s.fixed
		if s.fixed == 0 && s.grow == 0 {
			lengths[i] = natural(s)
		}
		spare -= lengths[i]
		weights += s.grow
	}
	for i, s := range slots {
		if s.shrinks && spare < 0 && total > 0 {
			given := min(-spare, lengths[i])
			lengths[i], spare = lengths[i]-given, spare+given
		}
	}
	for _, capped := range []bool{true, false} {
		for i, s := range slots {
			if s.grow > 0 && (s.most > 0) == capped {
				lengths[i] = float32(int(max(spare, 0) * s.grow / weights))
				if capped {
					lengths[i] = min(lengths[i], s.most)
				}
				spare, weights = spare-lengths[i], weights-s.grow
			}
		}
	}
	return lengths
}

// across gives a child's offset and length across its box.
func (b *Box) across(natural, room float32) (offset, length float32) {
	switch b.cross {
	case centred:
		return (room - natural) / 2, natural
	case atStart:
		return 0, natural
	case atEnd:
		return room - natural, natural
	case stretched:
	}
	return 0, room
}

func (b *Box) layOutColumn(slots []slot, inner fyne.Size, put putter) (y float32) {
	span := func(s slot) (x, width float32) {
		if b.cross == stretched {
			return 0, inner.Width
		}
		return b.across(min(minWidth(s.CanvasObject), inner.Width), inner.Width)
	}
	heights := b.lengths(slots, inner.Height, func(s slot) float32 {
		_, width := span(s)
		return heightFor(s.CanvasObject, width)
	})
	for i, s := range slots {
		if put != nil {
			x, width := span(s)
			put(s, x, y, width, heights[i])
		}
		y += heights[i] + b.gap
	}
	return max(y-b.gap, 0)
}

// layOutRow sets slots in a line at y. The line is room high, or if that is 0, as high as they need.
func (b *Box) layOutRow(slots []slot, widths []float32, y, room float32, put putter) float32 {
	heights, needed := make([]float32, len(slots)), float32(0)
	if room == 0 || b.cross != stretched {
		for i, s := range slots {
			heights[i] = heightFor(s.CanvasObject, widths[i])
			needed = max(needed, heights[i])
		}
	}
	if room == 0 {
		room = needed
	}
	if put != nil {
		var x float32
		for i, s := range slots {
			offset, height := b.across(heights[i], room)
			put(s, x, y+offset, widths[i], height)
			x += widths[i] + b.gap
		}
	}
	return room
}

func (b *Box) layOutFlow(slots []slot, width float32, put putter) (y float32) {
	for len(slots) > 0 {
		var widths []float32
		used := -b.gap
		for _, s := range slots {
			wide := s.fixed
			if wide == 0 {
				wide = min(minWidth(s.CanvasObject), width)
			}
			used += b.gap + wide
			if used > width && len(widths) > 0 {
				break
			}
			widths = append(widths, wide)
		}
		y += b.layOutRow(slots[:len(widths)], widths, y, 0, put) + b.gap
		slots = slots[len(widths):]
	}
	return max(y-b.gap, 0)
}

func (b *Box) layOutGrid(slots []slot, inner fyne.Size, put putter) (y float32) {
	widths := slices.Repeat([]float32{float32(int(inner.Width-b.gaps(b.columns)) / b.columns)}, b.columns)
	var heights []float32
	for line := range slices.Chunk(slots, b.columns) {
		heights = append(heights, b.layOutRow(line, widths, 0, 0, nil))
		y += heights[len(heights)-1]
	}
	needed := y + b.gaps(len(heights))
	if put == nil {
		return needed
	}
	y = 0
	for i, height := range heights {
		height += float32(int(max(inner.Height-needed, 0)) / len(heights))
		y += b.layOutRow(slots[i*b.columns:min((i+1)*b.columns, len(slots))], widths, y, height, put) + b.gap
	}
	return needed
}

func layOutCornered(content, controls slot, inner fyne.Size, put putter) float32 {
	if put == nil {
		return heightFor(content.CanvasObject, inner.Width)
	}
	const margin = 2
	width := minWidth(controls.CanvasObject)
	height := heightFor(controls.CanvasObject, width)
	put(content, 0, 0, inner.Width, inner.Height)
	put(controls, inner.Width-width-margin, inner.Height-height-margin, width, height)
	return inner.Height
}
