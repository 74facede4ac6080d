package page

import "slices"

// Column is one column of a [Table]; its Width and Share are those of a [Cell].
type Column struct {
	// Label starts at the column's left, and Aside ends at its right.
	Label, Aside string
	Width, Share float64
}

// Row has a block for each column of a [Table]. Any more go under those, across the table.
type Row []Block

// Table sets rows under a line of any labels, which is repeated on each page. The
// empty row follows, up to spare times as room allows.
func Table(columns []Column, rows []Row, empty Row, spare int) Block {
	across := func(row Row) Block {
		cells := make([]Cell, len(columns))
		for i, column := range columns {
			cells[i] = (Cell{Width: column.Width, Share: column.Share})
			if i < len(row) {
				cells[i].Block = row[i]
			}
		}
		return Stack(Beside(8, cells...), Stack(row[min(len(columns), len(row)):]...)).Together()
	}
	written := func(row Row) Block {
		// A row of two lines has room for a pencil without much padding.
		if len(row) > len(columns) {
			return across(row).Padded(2, 0.8, LineHeight).Underlined(Hairline)
		}
		return across(row).Padded(2.5, 2, LineHeight).Underlined(Hairline)
	}
	labels := make(Row, len(columns))
	for i, column := range columns {
		labels[i] = Caption.Block(column.Label).Marked(func(c *Canvas, width float64) {
			c.Text(Point{width, Smallest * drop}, Right, Hint, column.Aside)
		})
	}
	return func(width float64) []Strip {
		body := Stack(Each(rows, written), Spare(spare, written(empty)))(width)
		if !slices.ContainsFunc(columns, func(column Column) bool { return column.Label != "" }) {
			return body
		}
		header := merge(across(labels).Padded(4, 2, 0).Underlined(Hairline)(width))
		header.keep = true
		for i := range body {
			body[i].header = &header
		}
		return slices.Insert(body, 0, header)
	}
}

// Track is a run of boxes that wraps, with the first so many crossed off.
func Track(boxes, crossed int, side float64) Block { return SpareTrack(boxes, 0, crossed, side) }

// SpareTrack is a [Track] that goes on in dashed boxes, in case it has to grow.
func SpareTrack(solid, spare, crossed int, side float64) Block {
	const gap, fives = 2.5, 3
	boxes := solid + spare
	return func(width float64) (strips []Strip) {
		var c Canvas
		x := 0.5
		for i := range boxes {
			// A long track is counted in fives, so a line ends with one.
			need := side
			if i%5 == 0 {
				need = float64(min(boxes-i, 5))*(side+gap) - gap
			}
			if x+need > width && x > 1 {
				strips, c, x = append(strips, Strip{Height: side + gap, Ops: c.ops}), Canvas{}, 0.5
			}
			if i < solid {
				c.Box(Point{x, 1}, side)
			} else {
				c.Outline(Rounded(Rect{x, 1, side, side}, side/6), Crease)
			}
			if i < crossed {
				c.Cross(Point{x, 1}, side)
			}
			x += side + gap
			if i%5 == 4 {
				x += fives
			}
		}
		return append(strips, Strip{Height: side + gap, Ops: c.ops})
	}
}

// Cross marks a box as a pencil would.
func (c *Canvas) Cross(at Point, side float64) {
	near, far := side*0.22, side*0.78
	c.Line(at.Add(Point{near, near}), at.Add(Point{far, far}), Rule)
	c.Line(at.Add(Point{near, far}), at.Add(Point{far, near}), Rule)
}

// Attendee is a line of a [Roster], with a game's own columns in Details.
type Attendee struct {
	Name, Player string
	XP           int
	Details      Row
}

// Roster lists who is expected, each with a box to tick and the game's own
// columns, and then who is not. Spare lines are left for newcomers.
func Roster(details []Column, expected, absent []Attendee) Block {
	columns := slices.Concat([]Column{{Label: "HERE", Width: 21}, {Label: "CHARACTER AND PLAYER", Width: 118}}, details,
		[]Column{{Label: "XP", Width: 22}})
	here := Track(1, 0, 11)
	rows := make([]Row, len(expected))
	for i, a := range expected {
		rows[i] = slices.Concat(Row{here, Stack(Strong.Block(a.Name), Small.Block(a.Player))}, a.Details, Row{Body.Block(Number(a.XP))})
	}
	table := Section("Expected", "tick each as they arrive", Table(columns, rows, Row{here}, max(8-len(rows), 3)))
	if len(absent) == 0 {
		return table
	}
	names := make([]Block, len(absent))
	for i, a := range absent {
		names[i] = Ticked(1, Paragraph(Body.Span(a.Name), Small.Span(Prefixed(" · ", a.Player))))
	}
	return Stack(table, Section("Not expected", "tick anyone who comes after all", Grid(3, 10, names...)))
}
