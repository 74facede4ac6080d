package sheet

import (
	"cmp"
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
	printable := conflictPrintable("Conflict: "+scene.PlanName(plan), "Everything that one room's Narrator needs to run it on paper.",
		func() conflict {
			return conflict{group: g, plan: scene.Completed(plan), cast: scene.Cast(g, plan)}
		})
	printable.Contents = idsOf(g.Attending())
	return printable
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
		sheet := page.Sheet{Title: name, Credit: credit, OnlyFor: "Narrator", Head: page.Stack(c.head(), c.intents())}
		layOut := func() []page.Page {
			columns, notes := c.adversary((sheet.Room(options.Paper).Width - page.Gutter) / 2)
			sheet.Columns, sheet.Tail = columns, page.Stack(c.pcs(), c.helpers(), notes, ending())
			return sheet.Pages(options)
		}
		pages := layOut()
		if c.brief = len(pages) > 1; c.brief {
			if fewer := layOut(); len(fewer) < len(pages) {
				return fewer
			}
		}
		return pages
	}}
}

// section stands close under the one before it, so that seven PCs and their Adversary share a page.
func section(title, hint string, content ...page.Block) page.Block {
	return page.Section(title, hint, content...).Close()
}

type conflict struct {
	group rosette.Group
	plan  rosette.Plan
	cast  []*scene.Actor
	// live is the zero Conflict on a prepared sheet.
	live  rosette.Conflict
	blank bool
	// brief sets the small print smaller, and says less of each PC's Traits, to save a page.
	brief bool
}

func (c conflict) small() page.Style {
	if c.brief {
		return page.Small.Sized(page.Smallest)
	}
	return page.Small
}

func (c conflict) inRole(is func(rosette.Role) bool) []*scene.Actor {
	return engine.Where(c.cast, func(a *scene.Actor) bool { return is(a.Role) })
}

// sizedFor is the number of PCs that the Adversary's Stress and Afflictions are counted for.
func (c conflict) sizedFor() int { return cmp.Or(c.live.PCs, max(len(c.cast)-1, 1)) }

func (c conflict) head() page.Block {
	name, third, round := scene.PlanName(c.plan), "ROOM", ""
	if c.live.Running() {
		third, round = "ROUND", strconv.Itoa(c.live.Round)
	}
	field := func(label, value string) page.Block {
		return page.Labelled(label, page.Strong.Block(value).Padded(0, 0, 11.6)).Padded(11, 1.4, 0).Underlined(page.Hairline)
	}
	title := page.Fitted(page.Display.Sized(20), 13, 25, name)
	if c.blank {
		title = field("CONFLICT", "")
	}
	return page.Beside(page.Gutter, page.Cell{Block: title},
		page.Cell{Width: 150, Block: field("NARRATOR", "")}, page.Cell{Width: 72, Block: field(third, round)})
}

func halves(left, right page.Block) page.Block {
	return page.Beside(page.Gutter, page.Cell{Block: left}, page.Cell{Block: right})
}

// shortest is the first of two blocks, unless the second takes less height.
func shortest(first, second page.Block) page.Block {
	return func(width float64) []page.Strip {
		if second.Height(width) < first.Height(width) {
			return second(width)
		}
		return first(width)
	}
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
			if c.blank {
				return section(title, hint, page.Ticked(1), page.Written())
			}
			words, won := page.Body.Span(text), engine.Join(" ", engine.Map(stakes, c.stake)...)
			return section(title, hint, page.Ticked(1, shortest(
				page.Stack(page.Paragraph(whose, words), page.Small.Block(won)),
				page.Paragraph(whose, words, page.Small.Span(page.Prefixed(" · ", won))))))
		}
		sides = append(sides, halves(
			part("Goal", "tick it if they win", intent.Goal, false), part("Consequence", "tick it if they lose", intent.Consequence, true)))
	}
	return page.Stack(sides...)
}

func (c conflict) stake(stake rosette.Stake) string {
	who, verb := "Each PC", " gains "
	if character, ok := c.group.Character(stake.Character); ok && stake.Character != "" {
		who = character.Title()
	} else if stake.One {
		who = "One PC"
	}
	if stake.Lost {
		verb = " loses "
	}
	return who + verb + stake.Label() + "."
}

func (c conflict) notes() page.Block {
	if engine.Blank(c.plan.Notes) {
		return nil
	}
	return section("Notes", "", page.Each(strings.Split(c.plan.Notes, "\n"), func(line string) page.Block {
		return c.small().Block(line).Padded(2, 0, 0)
	}))
}

// ending is what is left of the page, for what the organiser has to enter afterwards.
func ending() page.Block {
	first := page.Written(page.Caption.Block("GAINED AND LOST").Padded(5, 0, 0))
	return page.Spares(append([]page.Block{first}, slices.Repeat([]page.Block{page.Written()}, 20)...)...)
}
