package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine/rosette"
)

// triangle draws the Attributes at its corners, and each Defense on the side between its two.
func triangle(attributes rosette.Attributes) page.Block {
	const radius, top, base = 23, 30, 128
	return page.Drawing(base+46, func(c *page.Canvas, width float64) {
		corners := map[rosette.Attribute]page.Point{
			rosette.Mind:  {X: width / 2, Y: top},
			rosette.Body:  {X: width/2 - 76, Y: base},
			rosette.Charm: {X: width/2 + 76, Y: base},
		}
		c.Outline(page.Polyline(corners[rosette.Mind], corners[rosette.Body], corners[rosette.Charm], corners[rosette.Mind]), page.Rule)
		for _, attribute := range rosette.AllAttributes() {
			at := corners[attribute]
			c.Fill(page.Circle(at, radius), page.White, page.Rule)
			c.Outline(page.Circle(at, radius-2.2), page.Hairline)
			score := page.Input{Name: page.FieldName(attribute), Tip: attribute.Title(), Value: page.Number(attributes.Score(attribute))}
			c.Number(page.Rect{X: at.X - 13, Y: at.Y - 17, Width: 26, Height: 22}, page.Display.Sized(22), score)
			c.Centred(at.Add(page.Point{Y: 10.5}), 40, page.Strong.Sized(page.Smallest), strings.ToUpper(attribute.Title()))
		}
		for _, defense := range rosette.AllDefenses() {
			pair := defense.Attributes()
			from, to := corners[pair[0]], corners[pair[1]]
			drawDefense(c, page.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}, width/2, attributes, defense)
		}
	})
}

func drawDefense(c *page.Canvas, at page.Point, middle float64, attributes rosette.Attributes, defense rosette.Defense) {
	c.Fill(shield(at), page.White, page.Rule)
	pair := defense.Attributes()
	note := page.Hint.Span(fmt.Sprintf("%s + %s − 1", pair[0].Title(), pair[1].Title()))
	total := page.Input{Name: page.FieldName(defense), Tip: defense.Title()}
	if attributes.Score(pair[0]) != 0 && attributes.Score(pair[1]) != 0 {
		total.Value = strconv.Itoa(attributes.Defense(defense).Sum())
		note = page.Small.Span(page.Small.Shortened("boosted "+boostedTotals(attributes, defense), 62))
	}
	c.Number(page.Rect{X: at.X - 11, Y: at.Y - 11.5, Width: 22, Height: 20}, page.Display.Sized(18), total)
	name := page.Strong.Sized(8.5)
	title := strings.ToUpper(defense.Title())
	// The words stand outside the triangle.
	switch {
	case at.X == middle:
		c.Text(at.Add(page.Point{Y: 27}), page.Centre, name, title)
		c.Text(at.Add(page.Point{X: -4, Y: 39}), page.Right, note.Style, note.Text)
		wear(c, defense, at.Add(page.Point{X: 4, Y: 39}))
	case at.X < middle:
		c.Text(at.Add(page.Point{X: -20, Y: -22}), page.Right, name, title)
		c.Text(at.Add(page.Point{X: -20, Y: -11}), page.Right, note.Style, note.Text)
		wear(c, defense, at.Add(page.Point{X: -20 - wearWidth, Y: 1}))
	default:
		c.Text(at.Add(page.Point{X: 20, Y: -22}), page.Left, name, title)
		c.Text(at.Add(page.Point{X: 20, Y: -11}), page.Left, note.Style, note.Text)
		wear(c, defense, at.Add(page.Point{X: 20, Y: 1}))
	}
}

// boostedTotals gives the Defense with either of its Attributes doubled: "7 or 9".
func boostedTotals(attributes rosette.Attributes, defense rosette.Defense) string {
	pair := defense.Attributes()
	totals := []int{attributes.Boosted(defense, pair[0]).Sum(), attributes.Boosted(defense, pair[1]).Sum()}
	slices.Sort(totals)
	if totals[0] == totals[1] {
		return strconv.Itoa(totals[0])
	}
	return fmt.Sprintf("%d or %d", totals[0], totals[1])
}

const wearWidth = 58

// wear draws a label and rings to mark, from the start of a baseline.
func wear(c *page.Canvas, defense rosette.Defense, at page.Point) {
	const rings, radius, step = 4, 3.4, 9
	c.Text(at, page.Left, page.Small, "Wear")
	for i, tick := range page.Ticks(page.FieldName(defense).Part(wearPart), "Wear on "+defense.Title(), rings, 0) {
		centre := at.Add(page.Point{X: wearWidth - 3.5 - step*float64(rings-1-i), Y: -2.8})
		c.Outline(page.Circle(centre, radius), page.Pen{Weight: page.Hairline.Weight})
		c.Tick(centre.Add(page.Point{X: -radius, Y: -radius}), 2*radius, tick)
	}
}

func shield(at page.Point) page.Path {
	const half, top, waist, tip = 14, -14, 3, 17
	return page.Path{
		{Verb: page.MoveTo, To: page.Point{X: -half, Y: top}},
		{Verb: page.LineTo, To: page.Point{X: half, Y: top}},
		{Verb: page.LineTo, To: page.Point{X: half, Y: waist}},
		{Verb: page.CurveTo, C1: page.Point{X: half, Y: 10}, C2: page.Point{X: 7, Y: 14}, To: page.Point{Y: tip}},
		{Verb: page.CurveTo, C1: page.Point{X: -7, Y: 14}, C2: page.Point{X: -half, Y: 10}, To: page.Point{X: -half, Y: waist}},
		{Verb: page.Close},
	}.Mapped(at.Add)
}
