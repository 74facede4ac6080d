package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const stressWidth = 63

// actorColumns are shared by the grids of PCs and of Experts, so that one line of labels serves both.
func actorColumns() []page.Column {
	columns := []page.Column{{Label: "NAME", Width: 118}, {Label: "M/B/C", Width: 30}}
	for _, d := range rosette.AllDefenses() {
		columns = append(columns, page.Column{Label: strings.ToUpper(d.Title()), Aside: "Wear", Width: 48})
	}
	return append(columns, page.Column{Label: "STRESS", Width: stressWidth}, page.Column{Label: "AFFLICTIONS"})
}

// actorRow ends with a block for the last column, and one to go under the whole row.
func (c conflict) actorRow(a *scene.Actor, aside string, last, under page.Block) page.Row {
	name := page.Strong.Span(c.placed(a))
	scores := engine.Map(rosette.AllAttributes(), func(at rosette.Attribute) string { return strconv.Itoa(a.Sheet.Attributes.Score(at)) })
	row := page.Row{
		page.Paragraph(name, page.Hint.Span(page.Prefixed(" ", engine.Join(", ", aside, c.standing(a))))),
		page.Body.Block(engine.Join("/", scores...)),
	}
	for _, d := range rosette.AllDefenses() {
		plain, boosted := unworn(a, d)
		row = append(row, besideWear(page.Paragraph(page.Strong.Span(plain), page.Hint.Span(" "+boosted)), a.Wear.Of(d)))
	}
	return append(row, page.Track(a.Track(), a.Marks.Stress, 10), last, under)
}

// besideWear sets a Defense beside the box for its Wear.
func besideWear(defense page.Block, wear int) page.Block {
	const width, height = 20, 12
	return defense.Inset(0, width+1).Padded(0, 0, height).Marked(func(c *page.Canvas, right float64) {
		wearBox(c, page.Rect{X: right - width, Y: -0.7, Width: width, Height: height}, wear)
	})
}

// wearBox is wide enough for a tally, and faint so that it is not taken for a Stress box.
func wearBox(c *page.Canvas, r page.Rect, wear int) {
	c.Outline(page.Rounded(r, 0), page.Hairline)
	c.Centred(r.Centre(), r.Width, page.Strong, page.Number(wear))
}

// placed is an actor's name, after their place in the turn order if they have one.
func (c conflict) placed(a *scene.Actor) string {
	if i := slices.Index(c.cast, a); i >= 0 && c.live.Running() {
		return fmt.Sprintf("%d. %s", i+1, a.Name)
	}
	return a.Name
}

// unworn is a Defense before Wear, plain and with the better boost.
func unworn(a *scene.Actor, d rosette.Defense) (plain, boosted string) {
	fresh := *a
	fresh.Wear = rosette.Defenses{}
	return strconv.Itoa(fresh.Defense(d, "").Sum()), fmt.Sprintf("(%d)", fresh.Defense(d, a.BestBoost(d)).Sum())
}

// standing is where an actor is in the round, or before it where a Trait puts them.
func (c conflict) standing(a *scene.Actor) string {
	switch {
	case !c.live.Running():
		return page.Prefixed("goes ", string(a.Band()))
	case a.Out():
		return "incapacitated"
	case a.ID == c.live.Turn:
		return "has the turn"
	case a.Immune:
		return "immune"
	case a.Acted:
		return "has acted"
	}
	return ""
}

func afflictions(a *scene.Actor) string {
	names := make([]string, len(a.Marks.Afflictions))
	for i, affliction := range a.Marks.Afflictions {
		names[i] = a.AfflictionName(i)
		if affliction.Crossed {
			names[i] += crossedOut
		}
	}
	return engine.Join(", ", names...)
}

// emptyActor has only the boxes for Wear, and the usual three for Stress.
func emptyActor() page.Row {
	wear := besideWear(nil, 0)
	return page.Row{nil, nil, wear, wear, wear, page.Track(3, 0, 10)}
}

func (c conflict) pcs() page.Block {
	rows := engine.Map(c.inRole(rosette.Role.Player), func(a *scene.Actor) page.Row {
		side := ""
		if len(c.plan.Intents) > 1 {
			side = scene.SideName(c.plan, a.Side)
		}
		return c.actorRow(a, side, page.Small.Block(afflictions(a)), c.tellingTraits(a))
	})
	if c.blank {
		rows = slices.Repeat([]page.Row{emptyActor()}, 6)
	}
	return section("PCs", "boosted Defenses are in brackets; under each PC is what may change a result",
		page.Table(actorColumns(), rows, emptyActor(), max(8-len(rows), 2)))
}
