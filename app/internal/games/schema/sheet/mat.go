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
	name := "Prepared roll: " + m.title
	if !ref.Once {
		name = "Stakes for " + m.title // the guide's own reference
	}
	return page.Printable{Name: name, About: "The stakes sheet with this scene's wording, tokens and tracks.", Pages: m.pages}
}

func rollName(ref schema.Reference) string {
	return cmp.Or(strings.TrimSpace(ref.Name), "Unnamed roll")
}

// mat is a board on paper.
type mat struct {
	rules        schema.Rules
	ref          schema.Reference
	title, about string
	// whole keeps all the cells in their places, used or not.
	whole bool
}

// The sizes of a stake's wording on a mat.
const largestWording, leastWording, largestUnused = 15.0, 9.0, 11.0

// pages gives the cells even rows, as tall as one page allows. Lists and tracks
// that would leave too little for every wording go on a second page.
func (m mat) pages(options page.Options) []page.Page {
	const tallest, aboveRerolls = 166.0, 7.0
	sheet := page.Sheet{Title: m.title, Credit: credit, Landscape: true}
	room := sheet.Room(options.Paper)
	rerolls := page.Drawing(rerollHeight, func(c *page.Canvas, width float64) {
		drawRerolls(c, page.Rect{Width: width, Height: rerollHeight}, m.rules.Luck())
	})
	rows := m.rows()
	above, below := page.Stack(m.head(), halfHeadings()), page.Stack(m.extras(), m.tracks())
	left := room.Height - above.Height(room.Width) - rerollHeight - aboveRerolls - 1
	rowHeight := func() float64 {
		return min((left-below.Height(room.Width))/float64(max(len(rows), 1))-cellGap, tallest)
	}
	cellWidth := ((room.Width-matGutter)/2 - cellGap) / stakeColumns
	// needed is the height of the wordiest of the stakes that are, or are not, in use.
	needed := func(inUse bool, size float64) (height float64) {
		for _, stake := range slices.Concat(rows...) {
			if m.ref.Tile(stake.Key).InUse() == inUse {
				height = max(height, m.cell(stake, size).height(cellWidth))
			}
		}
		return height
	}
	least, after := max(needed(true, leastWording), needed(false, page.Smallest)), m.longWordings()
	if rowHeight() < least {
		below, after = nil, page.Stack(below, after)
	}
	height := max(rowHeight(), least)
	largest := func(inUse bool, size float64) float64 {
		for needed(inUse, size) > height {
			size -= 0.5
		}
		return size
	}
	used := largest(true, largestWording)
	unused := largest(false, min(used, largestUnused))
	cells := page.Each(rows, func(row []schema.Stake) page.Block {
		blocks := engine.Map(row, func(stake schema.Stake) page.Block {
			if m.ref.Tile(stake.Key).InUse() {
				return m.cell(stake, used).block(height)
			}
			return m.cell(stake, unused).block(height)
		})
		return page.Grid(2, matGutter, page.Grid(stakeColumns, cellGap, blocks[:stakeColumns]...),
			page.Grid(stakeColumns, cellGap, blocks[stakeColumns:]...)).Padded(cellGap, 0, 0)
	})
	// The rerolls keep their place at the foot, as on the stakes sheet.
	spare := max(left-page.Stack(cells, below).Height(room.Width), 0)
	sheet.Head = page.Stack(above, cells, below, rerolls.Padded(spare+aboveRerolls, 0, 0))
	if after.Height(room.Width) > 0 {
		sheet.Tail = page.Stack(page.NextPage, after, page.Section("Notes", "", page.Written(), page.Spare(30, page.Written())))
	}
	return sheet.Pages(options)
}

func (m mat) head() page.Block {
	lines := engine.Map(m.ref.Automatic, func(a schema.Automatic) page.Block {
		if wording := strings.TrimSpace(a.Wording); !strings.HasPrefix(m.rules.TitleOf(a), wording) {
			return page.Term(m.rules.TitleOf(a)+".", wording)
		}
		return page.Term(m.rules.TitleOf(a), "")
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

const matGutter = 16.0

// rows has two dangers and then two augments in each row.
func (m mat) rows() (rows [][]schema.Stake) {
	shown := func(stakes []schema.Stake) []schema.Stake {
		return engine.Where(stakes, func(s schema.Stake) bool { return m.whole || m.ref.Tile(s.Key).InUse() })
	}
	dangers, augments := m.rules.StakesFor(m.ref.Board)
	dangers, augments = shown(dangers), shown(augments)
	// Any place left over is for whatever else the guide thinks of.
	places := (max(len(dangers), len(augments)) + stakeColumns - 1) / stakeColumns * stakeColumns
	filled := func(stakes []schema.Stake, name string, face schema.Face) []schema.Stake {
		return slices.Concat(stakes, slices.Repeat([]schema.Stake{{Entry: engine.Entry{Name: name}, Face: face}}, places-len(stakes)))
	}
	dangers, augments = filled(dangers, "Another danger", schema.Minus), filled(augments, "Another augment", schema.Plus)
	for from := 0; from < places; from += stakeColumns {
		rows = append(rows, slices.Concat(dangers[from:from+stakeColumns], augments[from:from+stakeColumns]))
	}
	return rows
}

func halfHeadings() page.Block {
	return page.Grid(2, matGutter,
		halfHeading("Dangers", "each minus cancels one token", schema.Minus),
		halfHeading("Augments", "each plus buys one copy, of these or any that the guide allows", schema.Plus))
}

func halfHeading(title, rule string, face schema.Face) page.Block {
	return page.Drawing(28, func(c *page.Canvas, width float64) {
		die(c, page.Point{X: 0.5, Y: 8}, 19, face)
		x := 26 + c.Text(page.Point{X: 26, Y: 23}, page.Left, page.Display.Sized(17), title)
		c.Text(page.Point{X: x + 6, Y: 23}, page.Left, page.Hint, rule)
		d6Faces(c, page.Point{X: width - 29.5, Y: 12}, 13, face)
	})
}

// tooLong reports whether a wording would swamp its cell, and so is printed after the mat.
func tooLong(wording string) bool {
	return page.Body.Sized(leastWording).Block(wording).Height(155) > 4.5*leastWording*1.22
}

// cell is a stake with its wording at a size.
func (m mat) cell(stake schema.Stake, size float64) tile {
	laid := m.ref.Tile(stake.Key)
	cell := tile{stake: stake, wording: stake.Summary, size: size, nameSize: size + 3, unused: !laid.InUse()}
	if cell.unused {
		if tooLong(cell.wording) {
			cell.wording = "Given in full in the house rules."
		}
		return cell
	}
	if cell.wording = cmp.Or(laid.Wording, stake.Summary); tooLong(cell.wording) {
		cell.wording = "Given in full on the next page."
	}
	switch {
	case stake.Danger() && len(laid.Tokens) > 0 && m.whole:
		cell.count = fmt.Sprintf("×%d", len(laid.Tokens))
	case laid.Cap > 0:
		cell.wording += fmt.Sprintf(" At most %d.", laid.Cap)
	}
	return cell
}

func (m mat) longWordings() page.Block {
	return page.Each(slices.Concat(m.rows()...), func(stake schema.Stake) page.Block {
		laid := m.ref.Tile(stake.Key)
		if wording := cmp.Or(laid.Wording, stake.Summary); laid.InUse() && tooLong(wording) {
			return page.Section(stake.Name, "", page.Term("", wording))
		}
		return nil
	})
}
