package sheet

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// edges has a box for each Edge open to everyone, by Attribute, and then for the character's own.
func (s sheet) edges() page.Block {
	open := s.rules.UniversalEdges()
	small := func(e rosette.Entry) page.Block {
		return page.Small.Block(e.Name).Inset(page.BoxSize+4, 0).Padded(1.5, 1, 0).Marked(func(c *page.Canvas, _ float64) {
			c.Boxes(page.Point{X: 0.5, Y: 2}, s.ticks(named(edgeList, e.Name), 1)...)
		})
	}
	var cells []page.Cell
	for _, attribute := range rosette.AllAttributes() {
		with := engine.Where(open, func(e rosette.Entry) bool { return edgeAttribute(e) == attribute })
		heading := page.Caption.Block("With "+attribute.Title()).Padded(4, 1, 0)
		cells = append(cells, page.Cell{Block: page.Stack(heading, page.Each(with, small))})
	}
	var own, noted []page.Block
	for _, entry := range engine.Where(open, func(e rosette.Entry) bool { return edgeAttribute(e) == "" }) {
		own = append(own, page.WithTicks(s.ticks(named(edgeList, entry.Name), 1), page.Body.Block(entry.Name)))
	}
	const tip = "An Edge to remember. Those of Traits and Resources are worked out for you"
	for _, edge := range s.Edges {
		input := page.Input{Tip: tip, Value: edge.Name}
		if row := slices.IndexFunc(s.stored.Edges, func(e rosette.Edge) bool { return e.Name == edge.Name }); row >= 0 {
			input.Name = edgeList.Row(row)
		}
		if entry, listed := open.Keyed(edge.Key); listed {
			reminder := page.Paragraph(page.Caption.Span(edge.Name+": "), page.Small.Span(entry.Brief()))
			noted = append(noted, reminder.Field(input).Padded(2, 0, 0))
		} else {
			own = append(own, page.WithTicks(s.ticks(named(edgeList, edge.Name), 1), page.Body.Block(edge.Name).Field(input)))
		}
	}
	empty := func(n int) page.Block {
		row := edgeList.Row(len(s.stored.Edges) + n)
		return page.WithTicks(s.ticks(row, 1), text(page.Body, row, tip, ""))
	}
	return page.Section("Edges", "once a scene each: +1 Stress or more targets",
		page.Beside(4, cells...), page.Stack(noted...), page.Lines(2, 0, 8, empty, own...))
}

func edgeAttribute(entry rosette.Entry) rosette.Attribute {
	for _, effect := range entry.Effects {
		if effect.Kind == rosette.GainEdge {
			return effect.Attribute
		}
	}
	return ""
}
