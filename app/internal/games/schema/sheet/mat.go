package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Reference is one of the book's stakes references, as a mat to play on.
func Reference(rules schema.Rules, ref schema.Reference) page.Printable {
	m := mat{rules: rules, ref: ref, title: "Stakes for " + ref.Name, about: ref.Summary}
	return page.Printable{Name: m.title, Blank: true, About: "A mat with the book's stakes for this, and any tracks that they need.",
		Pages: m.pages}
}

// PreparedRoll is the stakes sheet in one scene's words. It shows neither the feints nor the guide's notes.
func PreparedRoll(rules schema.Rules, ref schema.Reference) page.Printable {
	m := mat{rules: rules, ref: ref, title: rollName(ref), whole: true}
	return page.Printable{Name: "Prepared roll: " + m.title, About: "The stakes sheet with this scene's wording, tokens and tracks.",
		Pages: m.pages}
}

func rollName(ref schema.Reference) string {
	return cmp.Or(strings.TrimSpace(ref.Name), "Unnamed roll")
}

// mat is a board on paper.
type mat struct {
	rules        schema.Rules
	ref          schema.Reference
	title, about string
	// whole keeps all twenty cells in their places, used or not.
	whole bool
}

// pages makes the cells as tall as one page allows.
func (m mat) pages(options page.Options) []page.Page {
	const tallest, shortest, rerollHeight = 166.0, 42.0, 42.0
	sheet := page.Sheet{Title: m.title, Credit: credit, Landscape: true}
	room := sheet.Room(options.Paper)
	rerolls := page.Drawing(rerollHeight, func(c *page.Canvas, width float64) {
		drawRerolls(c, page.Rect{Width: width, Height: rerollHeight}, m.rules.Luck())
	})
	above, below := m.head(), page.Stack(m.extras(), m.tracks())
	left := room.Height - above.Height(room.Width) - below.Height(room.Width) - rerollHeight - 10
	height := tallest
	for height > shortest && m.cells(height).Height(room.Width) > left {
		height -= 2
	}
	// The rerolls keep their place at the foot, as on the stakes sheet.
	spare := max(left-m.cells(height).Height(room.Width), 0)
	sheet.Head = page.Stack(above, m.cells(height), below, rerolls.Padded(spare+9, 0, 0), m.longWordings())
	return sheet.Pages(options)
}

func (m mat) head() page.Block {
	lines := engine.Map(m.ref.Automatic, func(a schema.Automatic) page.Block {
		if wording := strings.TrimSpace(a.Wording); !strings.HasPrefix(a.Title(), wording) {
			return page.Term(a.Title()+".", wording)
		}
		return page.Term(a.Title(), "")
	})
	if m.ref.Lock != "" {
		lines = append(lines, page.Term(m.ref.Lock.Title()+" only.", "The style cannot be switched."))
	}
	if len(lines) == 0 {
		return page.Headline(m.title, m.about)
	}
	automatic := page.Stack(page.Caption.Block("WHATEVER THE DICE SAY"), page.Stack(lines...)).Framed(page.Rule, 0)
	return page.Beside(matGutter, page.Cell{Block: page.Headline(m.title, m.about)}, page.Cell{Block: automatic.Padded(0.5, 0, 0)})
}

const matGutter, cellGap = 20.0, 5.0

func (m mat) cells(height float64) page.Block {
	shown := func(stakes []schema.Stake) []schema.Stake {
		return engine.Where(stakes, func(s schema.Stake) bool { return m.whole || m.ref.Tile(s.Key).InUse() })
	}
	dangers, augments := shown(schema.Dangers()), shown(schema.Augments())
	// Any place left over is for whatever else the guide thinks of.
	const columns = 2
	places := (max(len(dangers), len(augments)) + columns - 1) / columns * columns
	filled := func(stakes []schema.Stake, name string) []schema.Stake {
		return slices.Concat(stakes, slices.Repeat([]schema.Stake{{Entry: engine.Entry{Name: name}}}, places-len(stakes)))
	}
	dangers, augments = filled(dangers, "Another danger"), filled(augments, "Another augment")
	rows := []page.Block{page.Beside(matGutter,
		page.Cell{Block: halfHeading("Dangers", "each minus cancels one token", schema.Minus)},
		page.Cell{Block: halfHeading("Augments", "each plus buys one copy, of these or any that the guide allows", schema.Plus)})}
	for from := 0; from < places; from += columns {
		rows = append(rows, m.row(dangers[from:from+columns], augments[from:from+columns], height))
	}
	return page.Stack(rows...)
}

func halfHeading(title, rule string, face schema.Face) page.Block {
	return page.Drawing(28, func(c *page.Canvas, width float64) {
		die(c, page.Point{X: 0.5, Y: 8}, 19, face)
		x := 26 + c.Text(page.Point{X: 26, Y: 23}, page.Left, page.Display.Sized(17), title)
		c.Text(page.Point{X: x + 6, Y: 23}, page.Left, page.Hint, rule)
		d6Faces(c, page.Point{X: width - 29.5, Y: 12}, 13, face)
	})
}

// row is one line of cells across both halves, all as tall as the wordiest.
func (m mat) row(dangers, augments []schema.Stake, least float64) page.Block {
	return func(width float64) []page.Strip {
		// A row with nothing in use shrinks only when room is short.
		const unusedHeight, roomy = 26.0, 60
		all, columns, height := slices.Concat(dangers, augments), len(dangers), unusedHeight
		if least >= roomy {
			height = least
		}
		cellWidth := ((width-matGutter)/2 - cellGap*float64(columns-1)) / float64(columns)
		for _, stake := range all {
			if m.ref.Tile(stake.Key).InUse() {
				height = max(height, least, m.cell(stake, 0).Height(cellWidth))
			}
		}
		half := func(stakes []schema.Stake) page.Cell {
			return page.Cell{Block: page.Grid(columns, cellGap,
				engine.Map(stakes, func(s schema.Stake) page.Block { return m.cell(s, height) })...)}
		}
		return page.Beside(matGutter, half(dangers), half(augments)).Padded(cellGap, 0, 0)(width)
	}
}

// tooLong reports whether a wording would swamp its cell, and so is printed after the mat.
func tooLong(wording string) bool { return page.Small.Block(wording).Height(100) > 90 }

func (m mat) cell(stake schema.Stake, height float64) page.Block {
	tile := m.ref.Tile(stake.Key)
	name := page.Heading.Sized(11)
	if !tile.InUse() {
		name.Ink = page.Grey
		var usual page.Block
		if height >= 58 {
			usual = page.Style{Size: page.Smallest, Ink: page.Grey}.Block(stake.Summary)
		}
		return page.Stack(name.Block(strings.ToUpper(stake.Name)), usual).Framed(page.Hairline, height)
	}
	wording := cmp.Or(tile.Wording, stake.Summary)
	if tooLong(wording) {
		wording = "Given in full at the end."
	}
	var count string
	switch {
	case stake.Danger() && len(tile.Tokens) > 0 && m.whole:
		count = fmt.Sprintf("×%d", len(tile.Tokens))
	case tile.Cap > 0:
		wording += fmt.Sprintf(" At most %d.", tile.Cap)
	}
	return func(width float64) []page.Strip {
		// Tokens pile up on the ring, clear of the words.
		most := width * 0.145
		radius := min(height/2-5, most)
		words := page.Stack(name.Block(strings.ToUpper(stake.Name)),
			page.Fitted(page.Body.Sized(11), page.Small.Size, height-26, wording)).Inset(0, 2*most+2)
		return words.Framed(page.Rule, height).Marked(func(c *page.Canvas, width float64) {
			centre := page.Point{X: width - most - 5, Y: height / 2}
			c.Outline(page.Circle(centre, max(radius, 0)), page.Hairline)
			c.Centred(centre, 30, page.Display.Sized(17), count)
		})(width)
	}
}

func (m mat) longWordings() page.Block {
	return page.Each(slices.Concat(schema.Dangers(), schema.Augments()), func(stake schema.Stake) page.Block {
		if wording := m.ref.Tile(stake.Key).Wording; tooLong(wording) {
			return page.Section(stake.Name, "", page.Term("", wording))
		}
		return nil
	})
}
