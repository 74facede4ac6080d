package sheet

import (
	"slices"
	"strconv"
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
		Name: name, Blank: true, OneSided: true, About: "Cards to cut out and shuffle: PCs, Adversaries, Extras, Experts and blanks.",
		Contents: idsOf(g.Attending()),
		Pages: func(options page.Options) []page.Page {
			const leastBlanks = 2
			cards := engine.Map(scene.TurnCards(g), func(card scene.TurnCard) turnCard { return turnCard{TurnCard: card} })
			// The deck starts with those attending.
			for i, c := range g.Attending() {
				cards[i].attributes = c.Attributes
			}
			pages := (len(cards) + leastBlanks + page.CardsPerPage - 1) / page.CardsPerPage
			cards = slices.Concat(cards, make([]turnCard, pages*page.CardsPerPage-len(cards)))
			drawings := engine.Map(cards, func(card turnCard) func(*page.Canvas, float64, float64) { return card.draw })
			return page.Sheet{Title: name, Credit: credit}.Cards(options, drawings)
		},
	}
}

func idsOf(characters []rosette.Character) []string {
	return engine.Map(characters, func(c rosette.Character) string { return string(c.ID) })
}

// turnCard has Attributes only for a PC: players are meant to guess an Adversary's.
type turnCard struct {
	scene.TurnCard
	attributes rosette.Attributes
}

func (card turnCard) draw(c *page.Canvas, width, height float64) {
	const top, aside, numbers = 16, 18, 40
	line := height - aside
	if card.Name == "" || card.Role == rosette.PC {
		line -= numbers
		card.drawNumbers(c, page.Point{Y: height - numbers}, width)
	}
	c.Line(page.Point{Y: line}, page.Point{X: width, Y: line}, page.Rule)
	if card.Name == "" {
		c.Text(page.Point{Y: line + 11}, page.Left, page.Caption, "NAME")
		for i, label := range []string{"Goes last", "Goes first"} {
			x := width - 52 - float64(i)*62
			c.Box(page.Point{X: x, Y: 0}, page.BoxSize)
			c.Text(page.Point{X: x + 12, Y: 7}, page.Left, page.Small, label)
		}
		return
	}
	role := card.Role.Title()
	if card.Role == rosette.ExtraRole {
		role = "Extras: each acts in turn"
	}
	c.Text(page.Point{Y: 8}, page.Left, page.Caption, strings.ToUpper(role))
	name := page.Confined(page.Display.Sized(34), line-top-4, card.Name)
	c.Block(page.Point{Y: line - 3 - name.Height(width)}, width, name)
	c.Text(page.Point{Y: line + 13}, page.Left, page.Body, page.Body.Shortened(card.Aside, width))
	if card.Band != "" {
		badge := page.Rect{X: width - 74, Y: -3, Width: 74, Height: 17}
		c.Outline(page.Rounded(badge, 8.5), page.Rule)
		c.Centred(badge.Centre(), badge.Width, page.Strong, strings.ToUpper("goes "+string(card.Band)))
	}
}

// drawNumbers sets the Attributes in rings and the Defenses in shields, which stay empty until all are rated.
func (card turnCard) drawNumbers(c *page.Canvas, from page.Point, width float64) {
	const radius, places = 15, 6
	step, rated := (width-2*radius-4)/(places-1), true
	place := func(i int) page.Point { return from.Add(page.Point{X: radius + 2 + float64(i)*step, Y: 19}) }
	write := func(at page.Point, number, label string) {
		c.Centred(at, 22, page.Display.Sized(18), number)
		c.Text(page.Point{X: at.X, Y: from.Y + 45}, page.Centre, page.Caption, strings.ToUpper(label))
	}
	for i, attribute := range rosette.AllAttributes() {
		score := card.attributes.Score(attribute)
		rated = rated && score != 0
		c.Outline(page.Circle(place(i), radius), page.Rule)
		write(place(i), page.Number(score), attribute.Title())
	}
	for i, defense := range rosette.AllDefenses() {
		at, total := place(places/2+i).Add(page.Point{Y: -1}), ""
		if rated {
			total = strconv.Itoa(card.attributes.Defense(defense).Sum())
		}
		c.Outline(shield(at), page.Rule)
		write(at, total, defense.Title())
	}
}
