package sheet

import (
	"fmt"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// tracks gives each counter and foe a row of spaces to move a token along.
func (m mat) tracks() page.Block {
	var tracks []page.Block
	// The book's own starting numbers are only suggestions.
	start := func(value int) int {
		if m.whole {
			return min(max(value, 0), schema.MostPoints)
		}
		return -1
	}
	for _, counter := range m.ref.Counters {
		counter, value := schema.Counter{Kind: counter.Kind, Name: counter.Name}, counter.Value
		tracks = append(tracks, track(counter.Name, page.Prefixed("at 0, ", counter.Remark()), start(value)))
	}
	for _, foe := range m.ref.Foes {
		if !m.whole {
			for n := range 4 {
				tracks = append(tracks, track(fmt.Sprintf("%s %c", foe.Name, 'A'+n), "health; at 0, beaten", -1))
			}
			continue
		}
		if foe.Pool > 0 {
			tracks = append(tracks, track(foe.Name, "health; at 0, beaten", start(foe.Pool)))
		} else {
			tracks = append(tracks, page.Stack(page.Term(foe.Name, ""), page.Written(page.Labelled("CONDITIONS", nil))))
		}
	}
	return page.Grid(2, matGutter, tracks...)
}

// track is numbered spaces from 0, with a second ring on the start if there is one.
func track(name, hint string, start int) page.Block {
	const across = 11
	if start >= 0 {
		hint = engine.Join("; ", fmt.Sprintf("starts at %d", start), hint)
	}
	rows := []page.Block{page.Paragraph(page.Heading.Span(name), page.Hint.Span(page.Prefixed(" · ", hint))).Padded(6, 1, 0)}
	for from := 0; from <= max(start, 0); from += across {
		rows = append(rows, page.Drawing(31, func(c *page.Canvas, width float64) {
			const radius = 14
			for i := range across {
				centre := page.Point{X: radius + 0.5 + float64(i)*(width-2*radius-1)/(across-1), Y: radius + 1}
				c.Outline(page.Circle(centre, radius), page.Rule)
				if from+i == start {
					c.Outline(page.Circle(centre, radius-2.5), page.Rule)
				}
				c.Centred(centre, 22, page.Display.Sized(14), strconv.Itoa(from+i))
			}
		}))
	}
	return page.Stack(rows...).Together()
}
