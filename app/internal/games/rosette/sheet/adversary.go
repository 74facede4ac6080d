package sheet

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// adversary is the middle of a Conflict sheet: its numbers on the left, and what it does on the right. Notes that are
// too long for a column are returned, to go across the page.
func (c conflict) adversary(width float64) (columns []page.Cell, notes page.Block) {
	const tallestNotes, mostMoved = 130, 8
	a := &scene.Actor{}
	if found := c.inRole(func(r rosette.Role) bool { return r == rosette.AdversaryRole }); len(found) > 0 {
		a = found[0]
	} else if !c.blank {
		return nil, c.notes()
	}
	left := page.Stack(c.identity(a, width), c.skills(a, width), c.adversaryAfflictions(a))
	right, beside := page.Stack(c.stress(a), c.attacks(), c.edges(a)), c.notes()
	if beside.Height(width) > tallestNotes {
		beside, notes = nil, beside
	}
	// Its Traits and Resources run on from the left column to the right, wherever that makes the two most level.
	held, lowest := slices.Concat(a.Sheet.Traits, a.Sheet.Resources), math.Inf(1)
	for cut := len(held); cut >= max(len(held)-mostMoved, 0); cut-- {
		first, second := page.Stack(left, c.holdings(a, held[:cut])), page.Stack(right, c.holdings(a, held[cut:]))
		if c.blank {
			first = page.Stack(left, section("Traits and Resources", "", page.Times(3, page.Written())))
		}
		if first.Height(width) < second.Height(width) {
			first = page.Stack(first, beside)
		} else {
			second = page.Stack(second, beside)
		}
		if height := max(first.Height(width), second.Height(width)); height < lowest {
			lowest, columns = height, []page.Cell{{Block: first}, {Block: second}}
		}
	}
	return columns, notes
}

// identity has the Adversary's name for its heading, if that is short enough.
func (c conflict) identity(a *scene.Actor, width float64) page.Block {
	if c.blank {
		return section("Adversary", "Attributes add up to 7", page.Written(), c.numbers(a))
	}
	size := c.plan.Adversary.Difficulty.Title() + " Adversary"
	if c.plan.Adversary.MoreStress != 0 || c.plan.Adversary.MoreSkills != 0 {
		size += ", tuned"
	}
	name, hint := c.placed(a), engine.Join(", ", size, c.standing(a))
	if page.Heading.Width(name) > width {
		return section("Adversary", hint, page.Written(page.Strong.Block(name)), c.numbers(a))
	}
	return section(name, hint, c.numbers(a))
}

func (c conflict) numbers(a *scene.Actor) page.Block {
	return page.Drawing(47, func(canvas *page.Canvas, width float64) {
		const step, labels = 33, 45
		write := func(at page.Point, number string) {
			if !c.blank {
				canvas.Centred(at, 22, page.Display.Sized(17), number)
			}
		}
		for i, attribute := range rosette.AllAttributes() {
			at := page.Point{X: 14.5 + float64(i)*step, Y: 21}
			canvas.Outline(page.Circle(at, 14), page.Rule)
			write(at, strconv.Itoa(a.Sheet.Attributes.Score(attribute)))
			canvas.Text(page.Point{X: at.X, Y: labels}, page.Centre, page.Caption, strings.ToUpper(attribute.Title()))
		}
		for i, d := range rosette.AllDefenses() {
			room := (width - 3*step) / 3
			left := 3*step + float64(i)*room + 3
			at := page.Point{X: left + 13, Y: 19}
			canvas.Outline(shield(at), page.Rule)
			plain, boosted := unworn(a, d)
			if c.blank {
				boosted = ""
			}
			write(at, plain)
			canvas.Text(page.Point{X: left, Y: labels}, page.Left, page.Caption,
				engine.Join(" ", strings.ToUpper(d.Title()), page.Caption.Shortened(boosted, 18)))
			wear := page.Rect{X: left + 29, Y: 15, Width: room - 32.5, Height: 16}
			canvas.Text(page.Point{X: wear.Centre().X, Y: 12.5}, page.Centre, page.Hint, "Wear")
			wearBox(canvas, wear, a.Wear.Of(d))
		}
	})
}

// stress has the track, with dashed boxes and its length for other numbers of PCs, since people change rooms.
func (c conflict) stress(a *scene.Actor) page.Block {
	const fewest, most = 2, 8
	sizes := engine.Map(rosette.Difficulties(), func(d rosette.Difficulty) rosette.Adversary { return rosette.Adversary{Difficulty: d} })
	boxes := rosette.Hard.Boxes(most)
	hint := "tell the players the total"
	if !c.blank {
		sizes, boxes = []rosette.Adversary{c.plan.Adversary}, a.Track()
		hint = fmt.Sprintf("%d for %s; %s", boxes, engine.Count(c.sizedFor(), "PC"), hint)
	}
	line := func(label string, style page.Style, number func(pcs int) int) page.Block {
		return page.Drawing(11, func(canvas *page.Canvas, width float64) {
			const labels = 94
			canvas.Text(page.Point{Y: 8.6}, page.Left, page.Caption, label)
			for pcs := fewest; pcs <= most; pcs++ {
				x := labels + (width-labels)*(float64(pcs-fewest)+0.5)/(most-fewest+1)
				canvas.Text(page.Point{X: x, Y: 8.8}, page.Centre, style, strconv.Itoa(number(pcs)))
			}
		})
	}
	spare := 0
	if !c.blank {
		spare = max(sizes[0].Boxes(most)-boxes, 0)
	}
	side := 12.5
	if boxes+spare > 30 {
		side = 10
	}
	return section("Stress", hint, page.SpareTrack(boxes, spare, a.Marks.Stress, side).Padded(2, 0, 0),
		line("WITH THIS MANY PCS", page.Caption, func(pcs int) int { return pcs }).Underlined(page.Hairline),
		page.Each(sizes, func(size rosette.Adversary) page.Block {
			label := size.Difficulty.Title()
			if size.MoreStress != 0 {
				label += strings.Replace(fmt.Sprintf(" %+d", size.MoreStress), "-", "−", 1)
			}
			label += ", " + engine.Count(size.SkillCount(), "Skill")
			return line(strings.ToUpper(label), page.Strong.Sized(8.5), size.Boxes)
		}))
}

func (c conflict) skills(a *scene.Actor, width float64) page.Block {
	left, all := a.Skills()
	if c.blank {
		all = rosette.Hard.Skills()
	}
	spent := a.SpentSkills()
	names := slices.Concat(a.Sheet.Skills, make([]string, max(all-len(a.Sheet.Skills), 0)))
	items := engine.Map(names, func(name string) page.Block {
		i := slices.Index(spent, name)
		if i >= 0 {
			spent = engine.Without(spent, i)
		}
		if len(a.Sheet.Skills) < all {
			return crossable(i >= 0, name)
		}
		return listed(i >= 0, name)
	})
	grid := page.Grid(3, 4, items...)
	broken := func(word string) bool { return page.Small.Width(word) > (width-3*4)/4-page.BoxSize-3 }
	if len(a.Sheet.Skills) >= all && !slices.ContainsFunc(strings.Fields(strings.Join(names, " ")), broken) {
		grid = shortest(grid, page.Grid(4, 4, items...))
	}
	hint := "spend one to boost"
	if !c.blank {
		hint = fmt.Sprintf("%d left; %s", left, hint)
	}
	return section("Skills", hint, grid)
}

// crossable is a writing line with one box.
func crossable(crossed bool, words string) page.Block {
	return page.WithTicks([]page.Input{page.Tick("", "", crossed)}, page.Body.Block(words))
}

// listed is a box before a name that needs no writing line.
func listed(crossed bool, name string) page.Block {
	return page.Small.Block(name).Inset(page.BoxSize+3, 0).Padded(2, 0, 0).Marked(func(c *page.Canvas, _ float64) {
		c.Boxes(page.Point{X: 0.5, Y: 2.5}, page.Tick("", "", crossed))
	})
}

// adversaryAfflictions has those that it has taken, and lines for more: at least one for each PC.
func (c conflict) adversaryAfflictions(a *scene.Actor) page.Block {
	const columns, least = 3, 6
	lines := page.Numbered(0, len(a.Marks.Afflictions), func(i int) page.Block {
		return crossable(a.Marks.Afflictions[i].Crossed, a.AfflictionName(i))
	})
	all := max(least, c.sizedFor(), len(lines)+1)
	ideas := page.Prefixed("Ideas: ", engine.Join(", ", c.plan.Adversary.Afflictions...))
	// The ideas share a row that has only one line. Any other row is filled with lines.
	last := page.Hint.Block(ideas).Padded(1, 0, 0)
	if all%columns == 1 && ideas != "" {
		all, last = all-1, page.Beside(8, page.Cell{Block: crossable(false, "")}, page.Cell{Share: 2.1, Block: last})
	}
	lines = append(lines, slices.Repeat([]page.Block{crossable(false, "")}, (all+columns-1)/columns*columns-len(lines))...)
	return section("Afflictions", "one active for each PC at most; tick it once triggered", page.Grid(columns, 8, lines...), last)
}

func (c conflict) attacks() page.Block {
	items := engine.Map(c.plan.Adversary.Attacks, func(attack rosette.ExampleAttack) page.Block {
		against := ", Crisis"
		if attack.Defense != "" {
			against = " v " + attack.Defense.Title()
		}
		how := cmp.Or(attack.Attribute.Title(), "Best Attribute") + against + page.Prefixed(", with ", attack.Edge)
		return page.Paragraph(page.Strong.Sized(8.5).Span(attack.Name), page.Small.Span(" "+how)).Padded(2, 0, 0)
	})
	if len(items) == 0 {
		items = []page.Block{page.Times(5, page.Written())}
	}
	return section("Attacks", "at every PC; in a Crisis each picks a Defense", items...)
}

func (c conflict) holdings(a *scene.Actor, all []rosette.Held) page.Block {
	if len(all) == 0 {
		return nil
	}
	items := engine.Map(all, func(held rosette.Held) page.Block {
		words := page.Paragraph(page.Strong.Sized(c.small().Size).Span(held.Label()+"."), c.small().Span(" "+held.Entry.Brief())).
			Padded(2, 0, 0)
		// Its Edge has a box among the others.
		limited := engine.Where(held.Entry.Uses(), func(use rosette.Use) bool { return !use.Edge })
		ticks := engine.Map(limited[:min(len(limited), mostBoxes)], func(use rosette.Use) page.Input {
			source := rosette.Source{Kind: rosette.FromEffect, Name: held.Label(), Place: use.Effect}
			return page.Tick("", "", slices.ContainsFunc(a.Marks.Spent, func(s rosette.Spent) bool { return s.Source == source }))
		})
		boxes := float64(len(ticks)) * (page.BoxSize + 2.5)
		return words.Inset(0, boxes).Marked(func(c *page.Canvas, width float64) {
			c.Boxes(page.Point{X: width - boxes + 2, Y: 3}, ticks...)
		})
	})
	sections := slices.Compact(engine.Map(all, func(held rosette.Held) string { return string(held.Entry.Kind.Section()) }))
	return section(engine.Series(sections, "and"), "", items...)
}
