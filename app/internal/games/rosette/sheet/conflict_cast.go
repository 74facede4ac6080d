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

// actorColumns are shared by the grids of PCs and of Experts, so that one line of labels serves both.
func actorColumns() []page.Column {
	columns := []page.Column{{Label: "NAME", Width: 118}, {Label: "M/B/C", Width: 30}}
	for _, d := range rosette.AllDefenses() {
		columns = append(columns, page.Column{Label: strings.ToUpper(d.Title()), Aside: "Wear", Width: 48})
	}
	return append(columns, page.Column{Label: "STRESS", Width: 63}, page.Column{Label: "AFFLICTIONS"})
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

func (c conflict) helpers() page.Block {
	if c.plan.NoAdversary {
		return nil
	}
	row := func(a *scene.Actor, aside string) page.Row {
		left, all := a.Skills()
		held := engine.Map(slices.Concat(a.Sheet.Traits, a.Sheet.Resources), rosette.Held.Label)
		words := engine.Join(". ", engine.Join(", ", a.Sheet.Skills...), engine.Join(", ", held...))
		if a.Role == rosette.ExtraRole && !slices.Contains(c.cast, a) {
			all, left = a.Track(), a.Track() // the row stands for all of them, with a Skill each
		}
		// A few words go beside the boxes, and more under the row.
		if float64(all)*12.5+page.Small.Width(words) < 80 {
			return c.actorRow(a, aside, skillBoxes(all, all-left, words), nil)
		}
		return c.actorRow(a, aside, skillBoxes(all, all-left, ""), page.Small.Sized(page.Smallest).Block(words))
	}
	present := c.inRole(rosette.Role.Helper)
	rows := engine.Map(present, func(a *scene.Actor) page.Row { return row(a, "") })
	for _, helper := range c.plan.Helpers {
		a := scene.HelperOf(c.group.Rules, c.plan, helper)
		if slices.ContainsFunc(present, func(here *scene.Actor) bool { return here.Name == a.Name || here.Name == a.Name+" 1" }) {
			continue
		}
		aside := ""
		if helper.Extras {
			aside = engine.Count(a.Track(), "Extra") + ", a box each"
		}
		if c.live.Running() {
			aside = engine.Join(", ", aside, "not in play")
		}
		rows = append(rows, row(a, aside))
	}
	hint := "1 of the Adversary's Stress buys 3 boxes; an Edge is not spent on an Extra"
	if c.live.Pool > 0 {
		hint += fmt.Sprintf("; %d paid for and unused", c.live.Pool)
	}
	// An Expert has a Skill for each of its Condition levels.
	empty := append(emptyActor(), skillBoxes(3, 0, ""))
	if len(rows) == 0 {
		rows = append(rows, empty)
	}
	unlabelled := engine.Map(actorColumns(), func(column page.Column) page.Column { return page.Column{Width: column.Width} })
	return section("Experts and Extras", hint, page.Table(unlabelled, rows, empty, 1))
}

func skillBoxes(skills, spent int, words string) page.Block {
	boxes := page.Track(skills, spent, 10)
	if words != "" {
		boxes = page.Beside(2, page.Cell{Width: float64(max(skills, 1)) * 12.5, Block: boxes},
			page.Cell{Block: page.Small.Block(words).Padded(1.4, 0, 0)})
	}
	return page.Labelled("SKILLS", boxes)
}
