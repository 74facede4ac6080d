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
	title, hint := "Traits", "S superlative, + positive, − negative"
	if s.blank {
		title = fmt.Sprintf("Traits (%dS, %d+, %d−)", want.Superlative, want.Positive+want.Racial, want.Negative)
		hint = fmt.Sprintf("%d superlative, %d positive, %d negative", want.Superlative, want.Positive+want.Racial, want.Negative)
	}
	nextRow := len(s.stored.Traits)
	// least is the starting count, and lines the published sheet's.
	kind := func(kind rosette.Kind, mark string, least, lines int) page.Block {
		input := page.Input{Tip: "A " + kind.Noun() + ": pick one, or type it with its choice", Choices: s.choices(kind)}
		line := func(content page.Block) page.Block {
			return page.Written(content.Inset(14, 0)).Marked(func(c *page.Canvas, _ float64) {
				c.Centred(page.Point{X: 4, Y: 9.2}, 12, page.Strong, mark)
			})
		}
		empty := func(int) page.Block {
			input.Name = traitList.Row(nextRow)
			nextRow++
			return line(page.PickLine(input, s.options))
		}
		held := engine.Where(s.Traits, func(h rosette.Held) bool { return h.Entry.Kind == kind })
		if s.blank {
			least = max(least, lines)
		}
		return page.Stack(
			page.Each(held, func(h rosette.Held) page.Block { return line(s.described(h, "", input)) }),
			page.Stack(page.Numbered(len(held), least, empty)...),
			page.Spares(page.Numbered(0, min(lines-max(least, len(held)), 2), empty)...),
		)
	}
	return page.Section(title, hint,
		kind(rosette.SuperlativeTrait, "S", want.Superlative, 2),
		kind(rosette.PositiveTrait, "+", want.Positive+want.Racial, 8),
		kind(rosette.NegativeTrait, "−", want.Negative, 2),
	)
}

// useBox is the box for one limited use.
type useBox struct {
	label string
	tick  page.Input
}

func (b useBox) width() float64 { return page.Hint.Width(b.label) + page.BoxSize + 9 }

// described is a pick's name and reminder, with a box for each limited use. The input gives its field's tip and choices.
func (s sheet) described(held rosette.Held, tag string, input page.Input) page.Block {
	row := rowOf(held)
	aside := engine.Join("; ", held.Answers(), tag, page.Homemade(held.Entry.Entry), page.Prefixed("from ", held.GrantedBy))
	// The character's own Edges have their boxes together, in their own section.
	setback := held.Entry.Kind.Section() == rosette.SectionSetbacks
	limited := engine.Where(held.Entry.Uses(), func(use rosette.Use) bool { return !use.Edge || setback })
	boxes := engine.Map(limited[:min(len(limited), mostBoxes)], func(use rosette.Use) useBox {
		return useBox{page.Hint.Shortened(use.Label, 80) + ", 1/" + string(use.Per), s.ticks(row.Part(effectPart).Row(use.Effect), 1)[0]}
	})
	if held.Entry.Has(rosette.UseCost) {
		boxes = append(boxes, useBox{"Free use, 1/session", s.ticks(row.Part(freeUsePart), 1)[0]})
	}
	name, reminder := page.Described(held.Name, aside, ""), page.Small.Block(held.Entry.Brief())
	if held.Row >= 0 {
		input.Name, input.Value = row, held.Label()
		name = name.Field(input)
	}
	return func(width float64) []page.Strip {
		needed := 0.0
		for _, box := range boxes {
			needed += box.width()
		}
		switch {
		case len(boxes) == 0:
			return page.Stack(name, reminder)(width)
		case needed < width-page.Strong.Width(held.Name)-8:
			return page.Stack(page.Beside(4, page.Cell{Block: name}, page.Cell{Width: needed, Block: useBoxes(boxes)}), reminder)(width)
		}
		return page.Stack(name, reminder, page.Each(slices.Collect(slices.Chunk(boxes, 2)), useBoxes))(width)
	}
}

func useBoxes(boxes []useBox) page.Block {
	return page.Drawing(11.5, func(c *page.Canvas, width float64) {
		for _, box := range slices.Backward(boxes) {
			c.Boxes(page.Point{X: width - page.BoxSize - 0.5, Y: 1}, box.tick)
			c.Text(page.Point{X: width - page.BoxSize - 4, Y: 8}, page.Right, page.Hint, box.label)
			width -= box.width()
		}
	})
}
