package sheet

import (
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// extras are the lists that a board's stakes choose from, and its rule for teams.
func (m mat) extras() page.Block {
	var extras []page.Block
	_, flaws := m.ref.Does(schema.AddFlaw)
	if _, improves := m.ref.Does(schema.Improve); flaws || improves {
		extras = append(extras, m.craftPairs())
	}
	if _, tricks := m.ref.Does(schema.PullTrick); tricks {
		extras = append(extras, page.Section("Tricks", "one to a roll", page.Grid(3, matGutter,
			engine.Map(m.rules.Tricks.Offered(m.rules.AllTricks()), func(t schema.Trick) page.Block {
				return page.Term(t.Name+".", t.Summary)
			})...)))
	}
	if m.ref.Teamwork {
		extras = append(extras, page.Section("As a team", "a sixth member tags along, or starts another team", page.Grid(2, matGutter,
			page.Term("The leader", "rolls cautiously, and gets nothing from pluses."),
			page.Term("Up to four assistants,",
				"if each could muster a die, name an augment apiece and throw one die boldly. A plus wins it for the team."))))
	}
	return page.Stack(extras...)
}

func (m mat) craftPairs() page.Block {
	feature := func(f schema.CraftFeature, laid bool) page.Block {
		words, height := page.Paragraph(page.Strong.Span(f.Name+". "), page.Body.Span(f.Summary)), 34.0
		if m.whole {
			height = page.LineHeight
		}
		return words.Inset(height+2, 0).Padded((height-12)/2, 0, height).Underlined(page.Hairline).Marked(func(c *page.Canvas, _ float64) {
			ring := page.Circle(page.Point{X: height/2 - 2, Y: height / 2}, height/2-3)
			if laid {
				c.Fill(ring, page.Black, page.Pen{})
			} else {
				c.Outline(ring, page.Hairline)
			}
		})
	}
	flaws, _ := m.ref.Does(schema.AddFlaw)
	pairs := m.rules.CraftPairs.Offered(m.rules.AllCraftPairs())
	return page.Beside(matGutter,
		page.Cell{Block: page.Section("Flaws", "a token on each that threatens", page.Each(pairs, func(p schema.CraftPair) page.Block {
			return feature(p.Flaw, len(engine.Where(flaws.Tokens, func(t schema.Token) bool { return t.Choice == p.Key })) > 0)
		}))},
		page.Cell{Block: page.Section("Improvements", "only once the flaw beside it is gone",
			page.Each(pairs, func(p schema.CraftPair) page.Block {
				return feature(p.Improvement, false)
			}))})
}
