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

// Conflict is the Narrator's sheet for a prepared Conflict, cast from those attending.
func Conflict(g rosette.Group, plan rosette.Plan) page.Printable {
	return conflictPrintable("Conflict: "+scene.PlanName(plan), "Everything that one room's Narrator needs to run it on paper.",
		func() conflict {
			return conflict{group: g, plan: scene.Completed(plan), cast: scene.Cast(g, plan)}
		})
}

// LiveConflict is the sheet for the Conflict under way, marked as it stands.
func LiveConflict(g rosette.Group) page.Printable {
	return conflictPrintable("Conflict under way: "+scene.PlanName(g.Table.Conflict.Plan),
		"Turn order, Stress, Wear and Afflictions as they stand, to carry on from.", func() conflict {
			stage := scene.Look(g)
			return conflict{group: g, plan: stage.Conflict().Plan, cast: stage.Actors(), live: stage.Conflict()}
		})
}

// BlankConflict is a Conflict sheet to fill in by hand.
func BlankConflict() page.Printable {
	printable := conflictPrintable("Blank Conflict sheet", "For a Conflict that is made up on the spot.", func() conflict {
		return conflict{plan: scene.Completed(rosette.Plan{}), blank: true}
	})
	printable.Blank = true
	return printable
}

func conflictPrintable(name, about string, read func() conflict) page.Printable {
	return page.Printable{Name: name, About: about, GuideOnly: true, Pages: func(options page.Options) []page.Page {
		c := read()
		return page.Sheet{Title: name, Credit: credit, OnlyFor: "Narrator", Head: page.Stack(
			c.head(), c.intents(), c.adversary(), c.helpers(), c.pcs(), c.ending(),
		)}.Pages(options)
	}}
}

type conflict struct {
	group rosette.Group
	plan  rosette.Plan
	cast  []*scene.Actor
	// live is the zero Conflict on a prepared sheet.
	live  rosette.Conflict
	blank bool
}

func (c conflict) inRole(is func(rosette.Role) bool) []*scene.Actor {
	return engine.Where(c.cast, func(a *scene.Actor) bool { return is(a.Role) })
}

func (c conflict) head() page.Block {
	name, third, round := scene.PlanName(c.plan), "ROOM", ""
	if c.blank {
		name = ""
	} else if c.live.Running() {
		third, round = "ROUND", strconv.Itoa(c.live.Round)
	}
	const height = 28
	return page.Beside(page.Gutter,
		page.Cell{Block: page.Captioned("CONFLICT", height, page.Fitted(page.Display.Sized(22), 13, height-1, name))},
		page.Cell{Width: 120, Block: page.Captioned("NARRATOR", height, nil)},
		page.Cell{Width: 64, Block: page.Captioned(third, height, page.Heading.Block(round))})
}

func halves(left, right page.Block) page.Block {
	return page.Beside(page.Gutter, page.Cell{Block: left}, page.Cell{Block: right})
}

func (c conflict) intents() page.Block {
	var sides []page.Block
	for i, intent := range c.plan.Intents {
		side := rosette.Side(i)
		part := func(title, hint, text string, onDefeat bool) page.Block {
			stakes := engine.Where(c.plan.Stakes, func(s rosette.Stake) bool { return s.Side == side && s.OnDefeat == onDefeat })
			var whose page.Span
			if len(c.plan.Intents) > 1 || !engine.Blank(intent.Name) {
				whose = page.Strong.Span(scene.SideName(c.plan, side) + ": ")
			}
			return page.Section(title, hint, page.Written(page.Paragraph(whose, page.Body.Span(text)), page.Each(stakes, c.stake)))
		}
		sides = append(sides,
			halves(part("Goal", "if they win", intent.Goal, false), part("Consequence", "if they lose", intent.Consequence, true)))
	}
	return page.Stack(sides...)
}

func (c conflict) stake(stake rosette.Stake) page.Block {
	who, verb := "Each PC", " gains "
	if character, ok := c.group.Character(stake.Character); ok && stake.Character != "" {
		who = character.Title()
	} else if stake.One {
		who = "One PC"
	}
	if stake.Lost {
		verb = " loses "
	}
	return page.Small.Block(who + verb + stake.Label() + ".")
}

// actorColumns are shared by the grids of PCs and of Experts, so that the two line up.
func actorColumns(first, last string) []page.Column {
	columns := []page.Column{{Label: first, Width: 128}, {Label: "M/B/C", Width: 32}}
	for _, d := range rosette.AllDefenses() {
		columns = append(columns, page.Column{Label: strings.ToUpper(d.Title()), Width: 42})
	}
	return append(columns, page.Column{Label: "STRESS", Width: 63}, page.Column{Label: last})
}

func (c conflict) actorRow(a *scene.Actor, aside string, last page.Block) page.Row {
	name := page.Strong.Span(c.placed(a))
	scores := engine.Map(rosette.AllAttributes(), func(at rosette.Attribute) string { return strconv.Itoa(a.Sheet.Attributes.Score(at)) })
	row := page.Row{
		page.Paragraph(name, page.Hint.Span(page.Prefixed(" ", engine.Join(", ", aside, c.standing(a))))),
		page.Body.Block(engine.Join("/", scores...)),
	}
	for _, d := range rosette.AllDefenses() {
		plain, boosted := unworn(a, d)
		row = append(row, page.Stack(
			page.Paragraph(page.Strong.Span(plain), page.Hint.Span(" "+boosted)),
			page.Small.Block(page.Prefixed("Wear ", page.Number(a.Wear.Of(d))))))
	}
	return append(row, page.Track(a.Track(), a.Marks.Stress, 10), last)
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

// emptyActor has only the usual three boxes, in the Stress column.
func emptyActor() page.Row { return page.Row{5: page.Track(3, 0, 10)} }

func (c conflict) pcs() page.Block {
	rows := engine.Map(c.inRole(rosette.Role.Player), func(a *scene.Actor) page.Row {
		side := ""
		if len(c.plan.Intents) > 1 {
			side = scene.SideName(c.plan, a.Side)
		}
		return c.actorRow(a, side, page.Small.Block(afflictions(a)))
	})
	if c.blank {
		rows = slices.Repeat([]page.Row{emptyActor()}, 6)
	}
	return page.Section("PCs", "boosted Defenses are in brackets; pencil Wear beside them",
		page.Table(actorColumns("NAME", "AFFLICTIONS"), rows, emptyActor(), max(8-len(rows), 2)))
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
		return c.actorRow(a, aside, skillBoxes(all, all-left, words))
	}
	present := c.inRole(rosette.Role.Helper)
	rows := engine.Map(present, func(a *scene.Actor) page.Row { return row(a, a.Role.Title()) })
	for _, helper := range c.plan.Helpers {
		a := scene.HelperOf(c.group.Rules, c.plan, helper)
		if slices.ContainsFunc(present, func(here *scene.Actor) bool { return here.Name == a.Name || here.Name == a.Name+" 1" }) {
			continue
		}
		aside := "Expert"
		if helper.Extras {
			aside = engine.Count(a.Track(), "Extra") + ", a box each"
		}
		if c.live.Running() {
			aside += ", not in play"
		}
		rows = append(rows, row(a, aside))
	}
	hint := "1 of the Adversary's Stress buys 3 boxes"
	if c.live.Pool > 0 {
		hint += fmt.Sprintf("; %d paid for and unused", c.live.Pool)
	}
	// An Expert has a Skill for each of its Condition levels.
	empty := append(emptyActor(), skillBoxes(3, 0, ""))
	if len(rows) == 0 {
		rows = append(rows, empty)
	}
	return page.Section("Experts and Extras", hint, page.Table(actorColumns("NAME", "SKILLS AND RESOURCES"), rows, empty, 1))
}

// skillBoxes puts words beside a box for each Skill, or under them if there are many.
func skillBoxes(skills, spent int, words string) page.Block {
	const mostBeside, step = 5, 12.5
	boxes, text := page.Track(skills, spent, 10), page.Small.Block(words).Padded(1, 0, 0)
	if skills == 0 || skills > mostBeside {
		return page.Stack(boxes, text)
	}
	return page.Beside(2, page.Cell{Width: float64(skills) * step, Block: boxes}, page.Cell{Block: text})
}

func (c conflict) ending() page.Block {
	results := []string{"Goal won", "Consequence suffered"}
	if len(c.plan.Intents) > 1 {
		results = nil
		for side := range c.plan.Intents {
			results = append(results, scene.SideName(c.plan, rosette.Side(side))+" won")
		}
	}
	ticks := engine.Map(results, func(result string) page.Block { return page.Ticked(1, page.Body.Block(result)) })
	notes, second := page.Written(), page.Written()
	if !engine.Blank(c.plan.Notes) {
		notes, second = page.Body.Block(c.plan.Notes).Padded(3.5, 2, 2*page.LineHeight).Underlined(page.Hairline), nil
	}
	outcome := page.Section("Outcome", "then Stress and Wear clear, and Focus returns", page.Grid(2, 8, ticks...),
		page.Written(page.Caption.Block("GAINED AND LOST"))).Unbroken()
	// Long notes read better across the page than down half of it.
	if len(c.plan.Notes) > 240 {
		return page.Stack(outcome, page.Section("Notes", "", notes, page.Spare(20, page.Written())))
	}
	return page.Stack(halves(outcome, page.Section("Notes", "", notes, second)), page.Spare(3, halves(page.Written(), page.Written())))
}
