package sheet

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// TurnCards has a card for everyone who may take a turn tonight, and some blanks.
func TurnCards(g rosette.Group) page.Printable {
	const name = "Turn cards"
	return page.Printable{
		Name: name, Blank: true, OneSided: true, About: "Cards to cut out and shuffle: PCs, Adversaries, Experts and blanks.",
		Pages: func(options page.Options) []page.Page {
			const leastBlanks = 2
			cards := scene.TurnCards(g)
			pages := (len(cards) + leastBlanks + page.CardsPerPage - 1) / page.CardsPerPage
			cards = slices.Concat(cards, make([]scene.TurnCard, pages*page.CardsPerPage-len(cards)))
			return page.Sheet{Title: name, Credit: credit}.Cards(options, engine.Map(cards, turnCard))
		},
	}
}

func turnCard(card scene.TurnCard) func(*page.Canvas, float64, float64) {
	return func(c *page.Canvas, width, height float64) {
		const top, foot = 16, 24
		line := height - foot
		c.Line(page.Point{Y: line}, page.Point{X: width, Y: line}, page.Rule)
		if card.Name == "" {
			c.Text(page.Point{Y: line + 11}, page.Left, page.Caption, "NAME")
			for i, label := range []string{"Goes last", "Goes first"} {
				x := width - 52 - float64(i)*62
				c.Box(page.Point{X: x, Y: line + 7}, page.BoxSize)
				c.Text(page.Point{X: x + 12, Y: line + 14}, page.Left, page.Small, label)
			}
			return
		}
		c.Text(page.Point{Y: 8}, page.Left, page.Caption, strings.ToUpper(card.Role.Title()))
		name := page.Confined(page.Display.Sized(34), line-top-4, card.Name)
		c.Block(page.Point{Y: line - 3 - name.Height(width)}, width, name)
		c.Text(page.Point{Y: line + 15}, page.Left, page.Body, page.Body.Shortened(card.Aside, width))
		if band := strings.ToUpper(page.Prefixed("goes ", string(card.Band))); band != "" {
			badge := page.Rect{X: width - 74, Y: -3, Width: 74, Height: 17}
			c.Outline(page.Rounded(badge, 8.5), page.Rule)
			c.Centred(badge.Centre(), badge.Width, page.Strong, band)
		}
	}
}
