package sheet

import (
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// edges has a box for each Edge open to everyone, by Attribute, and then for the character's own.
func (s sheet) edges() page.Block {
	open := s.rules.UniversalEdges()
	small := func(e rosette.Entry) page.Block {
		return page.Small.Block(e.Name).Inset(page.BoxSize+4, 0).Padded(1.5, 1, 0).Marked(func(c *page.Canvas, _ float64) {
			c.Box(page.Point{X: 0.5, Y: 2}, page.BoxSize)
		})
	}
	var cells []page.Cell
	for _, attribute := range rosette.AllAttributes() {
		with := engine.Where(open, func(e rosette.Entry) bool { return edgeAttribute(e) == attribute })
		cells = append(cells,
			page.Cell{Block: page.Stack(page.Caption.Block("With "+attribute.Title()).Padded(4, 1, 0), page.Each(with, small))})
	}
	var own []page.Block
	for _, entry := range engine.Where(open, func(e rosette.Entry) bool { return edgeAttribute(e) == "" }) {
		own = append(own, page.Ticked(1, page.Body.Block(entry.Name)))
	}
	var noted []page.Block
	for _, edge := range s.Edges {
		if entry, listed := open.Keyed(edge.Key); listed {
			noted = append(noted, page.Paragraph(page.Caption.Span(edge.Name+": "), page.Small.Span(entry.Brief())).Padded(2, 0, 0))
		} else {
			own = append(own, page.Ticked(1, page.Body.Block(edge.Name)))
		}
	}
	return page.Section("Edges", "once a scene each: +1 Stress or more targets",
		page.Beside(4, cells...), page.Stack(noted...), page.Lines(2, 8, page.Ticked(1), own...))
}

func edgeAttribute(entry rosette.Entry) rosette.Attribute {
	for _, effect := range entry.Effects {
		if effect.Kind == rosette.GainEdge {
			return effect.Attribute
		}
	}
	return ""
}
