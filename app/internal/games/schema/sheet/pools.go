package sheet

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// poolWidth is that of the column for luck and health.
const poolWidth = 120 + page.Gutter + 44

func (s sheet) pools() page.Block {
	name := engine.Capitalised(s.rules.Luck())
	luck := s.pool(luckList, name+" that is spent", schema.MaxLuck(s.rules, s.Character).Sum(), s.LuckSpent, coin)
	if points := schema.FeatPoints(s.rules, s.Character).Sum(); points > 0 {
		luck = page.Stack(luck, page.Drawing(16, func(c *page.Canvas, _ float64) {
			x := c.Boxes(page.Point{X: 0.5, Y: 5},
				page.Ticks(featPointList, "A feat point that is spent", min(points, 6), s.FeatPointsSpent)...)
			c.Text(page.Point{X: x + 2, Y: 12.3}, page.Left, page.Small, "Feat point, spent first")
		}))
	}
	pools := page.Section(name, "mark when spent; refills each session", luck)
	if !s.rules.Delvers {
		return page.Stack(pools, page.Hint.Block("Spend one to switch style, or to skip or add a reroll. "+
			"Earn one by picking up someone's cue.").Padded(1, 0, 0), s.wounds())
	}
	hint, most := "mark damage; 0 is unconscious", schema.MaxHealth(s.rules, s.Character).Sum()
	if s.blank {
		hint = fmt.Sprintf("%d + Constitution; mark damage", s.rules.BaseHealth())
		most++ // no ability is rated under 1
	}
	return page.Stack(pools, page.Section("Health", hint, s.pool(damageList, "A point of damage", most, s.Damage, square)))
}

func coin(r page.Rect) page.Path   { return page.Circle(r.Centre(), r.Width/2) }
func square(r page.Rect) page.Path { return page.Rounded(r, 2) }

// pool draws a shape to mark for each point, and the maximum. A blank sheet has
// two more shapes, dashed, and no number: its maximum is not known yet.
func (s sheet) pool(list page.FieldName, tip string, most, marked int, shape func(page.Rect) page.Path) page.Block {
	const mostDrawn = 24
	return page.Drawing(27, func(c *page.Canvas, width float64) {
		drawn := min(most, mostDrawn)
		if s.blank {
			drawn += 2
		} else {
			width -= 4 + c.Text(page.Point{X: width, Y: 21}, page.Right, page.Display.Sized(17), fmt.Sprintf("/%d", most))
		}
		step := min(width/float64(max(drawn, 1)), 23)
		for i, tick := range page.Ticks(list, tip, drawn, marked) {
			pen, side := page.Rule, step*0.82
			if i >= most {
				pen = page.Crease
			}
			at := page.Point{X: 0.5 + float64(i)*step, Y: 15.5 - side/2}
			c.Outline(shape(page.Rect{X: at.X, Y: at.Y, Width: side, Height: side}), pen)
			c.Tick(at, side, tick)
		}
	})
}
