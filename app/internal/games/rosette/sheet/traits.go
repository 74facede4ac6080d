package sheet

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (s sheet) traits() page.Block {
	want := s.rules.Allowance()
	title := "Traits"
	if s.blank {
		title = fmt.Sprintf("Traits (%dS, %d+, %d−)", want.Superlative, want.Positive+want.Racial, want.Negative)
	}
	// least is the starting count, and lines the published sheet's.
	kind := func(kind rosette.Kind, mark string, least, lines int) page.Block {
		line := func(content page.Block) page.Block {
			return page.Written(content.Inset(14, 0)).Marked(func(c *page.Canvas, _ float64) {
				c.Centred(page.Point{X: 4, Y: 9.2}, 12, page.Strong, mark)
			})
		}
		held := engine.Where(s.Traits, func(h rosette.Held) bool { return h.Entry.Kind == kind })
		if s.blank {
			least = max(least, lines)
		}
		return page.Stack(
			page.Each(held, func(h rosette.Held) page.Block { return line(described(h, "")) }),
			page.Times(min(least, mostBoxes)-len(held), line(nil)),
			page.Spare(min(lines-max(least, len(held)), 2), line(nil)),
		)
	}
	return page.Section(title, "S superlative, + positive, − negative",
		kind(rosette.SuperlativeTrait, "S", want.Superlative, 2),
		kind(rosette.PositiveTrait, "+", want.Positive+want.Racial, 8),
		kind(rosette.NegativeTrait, "−", want.Negative, 2),
	)
}

// described is a pick's name and reminder, with a box for each limited use.
func described(held rosette.Held, tag string) page.Block {
	aside := page.Join("; ", held.Answers(), tag, page.Homemade(held.Entry.Entry), page.Prefixed("from ", held.GrantedBy))
	// The character's own Edges have their boxes together, in their own section.
	setback := held.Entry.Kind.Section() == rosette.SectionSetbacks
	uses := engine.Where(held.Entry.Uses(), func(use rosette.Use) bool { return !use.Edge || setback })
	labels := engine.Map(uses[:min(len(uses), mostBoxes)], func(use rosette.Use) string {
		return page.Hint.Shortened(use.Label, 80) + ", 1/" + string(use.Per)
	})
	if held.Entry.Has(rosette.UseCost) {
		labels = append(labels, "Free use, 1/session")
	}
	name, reminder := page.Described(held.Name, aside, ""), page.Small.Block(held.Entry.Brief())
	return func(width float64) []page.Strip {
		needed := 0.0
		for _, label := range labels {
			needed += useWidth(label)
		}
		switch {
		case len(labels) == 0:
			return page.Stack(name, reminder)(width)
		case needed < width-page.Strong.Width(held.Name)-8:
			return page.Stack(page.Beside(4, page.Cell{Block: name}, page.Cell{Width: needed, Block: useBoxes(labels)}), reminder)(width)
		}
		return page.Stack(name, reminder, page.Each(slices.Collect(slices.Chunk(labels, 2)), useBoxes))(width)
	}
}

func useWidth(label string) float64 { return page.Hint.Width(label) + page.BoxSize + 9 }

func useBoxes(labels []string) page.Block {
	return page.Drawing(11.5, func(c *page.Canvas, width float64) {
		for _, label := range slices.Backward(labels) {
			c.Box(page.Point{X: width - page.BoxSize - 0.5, Y: 1}, page.BoxSize)
			c.Text(page.Point{X: width - page.BoxSize - 4, Y: 8}, page.Right, page.Hint, label)
			width -= useWidth(label)
		}
	})
}
