// Package sheet lays out Schema's printables, and those of Delvers.
package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

const credit = "Schema is by Levi Kornelsen. An unofficial sheet, made with Tentfold."

// Character is a character's sheet: the Delver sheet if the rules are Delvers'.
func Character(rules schema.Rules, c schema.Character) page.Printable {
	return page.Printable{Name: c.Title(), Pages: sheet{Character: c, rules: rules, title: c.Title()}.pages}
}

// Blank is a character sheet to fill in by hand.
func Blank(rules schema.Rules) page.Printable {
	s := sheet{Character: schema.NewCharacter(rules, ""), rules: rules, title: "Schema character sheet", blank: true}
	about := "A blank sheet with the tent fold, to fill in with a pencil."
	if rules.Delvers {
		s.title, about = "Delver character sheet", "A blank sheet for Delvers, with abilities and health."
	}
	return page.Printable{Name: s.title, Blank: true, About: about, Pages: s.pages}
}

type sheet struct {
	schema.Character
	rules schema.Rules
	title string
	blank bool
}

func (s sheet) pages(options page.Options) []page.Page {
	laid := page.Sheet{Title: s.title, Credit: credit}
	cues := engine.Where(s.Cues, func(cue string) bool { return !engine.Blank(cue) })
	tent, whole := tent(s.Name, cues, s.Portrait, laid.Room(options.Paper).Width)
	var moreCues page.Block
	if !whole {
		moreCues = page.Section("Cues", "all of them", page.Each(cues, func(cue string) page.Block {
			return page.Written(page.Body.Block(cue))
		}))
	}
	laid.Head = page.Stack(tent, page.NameLine(s.Name, s.Player, page.Number(s.XP.Unspent())))
	laid.Columns = []page.Cell{{Block: page.Stack(s.backgroundsAndPools(), s.fields(), s.gear(), s.conditions(), moreCues, s.notes())}}
	return laid.Pages(options)
}

// poolWidth is that of the column for luck and health.
const poolWidth = 120 + page.Gutter + 44

func (s sheet) backgroundsAndPools() page.Block {
	backgrounds := engine.Map(s.Backgrounds, func(pick schema.BackgroundPick) page.Block {
		background, _ := s.rules.AllBackgrounds().Find(pick.Pick)
		name := s.rules.AllBackgrounds().Resolve(pick.Pick).Name
		return page.Written(page.Paragraph(
			page.Strong.Span(name), page.Body.Span(aside(pick.Answers())),
			page.Caption.Span(page.Prefixed(" ",
				strings.ToUpper(page.Join(" ", page.Homemade(background.Entry), background.Kind.Title())))),
			page.Hint.Span(page.Prefixed(" ", s.knackRoll(background))),
		), page.Small.Block(background.Brief()))
	})
	if s.Descent.Name != "" {
		backgrounds = append(backgrounds, page.Written(page.Body.Block("Of "+s.Descent.Name+" descent")))
	}
	lines := max(s.rules.StartingBackgrounds()+s.rules.StartingBoons(), 4)
	if !s.blank {
		lines = max(len(backgrounds), 3)
	}
	left := page.Section("Backgrounds", "invoking one costs 1 "+page.Hint.Shortened(s.rules.Luck(), 80),
		page.Stack(backgrounds...), page.Times(min(lines, 8)-len(backgrounds), page.Written()))
	return page.Beside(page.Gutter, page.Cell{Block: left}, page.Cell{Width: poolWidth, Block: s.pools()})
}

func aside(text string) string {
	if engine.Blank(text) {
		return ""
	}
	return " (" + text + ")"
}

func (s sheet) knackRoll(background schema.Background) string {
	roll, ok := schema.RollFor(s.rules, s.Character, background)
	if !ok {
		return ""
	}
	return fmt.Sprintf("You roll %s: %s.", roll.Skill.Name, engine.Count(roll.Dice.Sum(), "die"))
}

func (s sheet) pools() page.Block {
	luck := pool(schema.MaxLuck(s.rules, s.Character).Sum(), s.blank, coin)
	if points := schema.FeatPoints(s.rules, s.Character).Sum(); points > 0 {
		luck = page.Stack(luck, page.Drawing(16, func(c *page.Canvas, _ float64) {
			x := c.Boxes(page.Point{X: 0.5, Y: 5}, min(points, 6))
			c.Text(page.Point{X: x + 2, Y: 12.3}, page.Left, page.Small, "Feat point, spent first")
		}))
	}
	pools := page.Section(engine.Capitalised(s.rules.Luck()), "refills each session", luck)
	if s.rules.Delvers {
		hint := "0 is unconscious"
		if s.blank {
			hint = fmt.Sprintf("%d + Constitution", s.rules.BaseHealth())
		}
		most := schema.MaxHealth(s.rules, s.Character).Sum()
		if s.blank {
			most++ // no ability is rated under 1
		}
		pools = page.Stack(pools, page.Section("Health", hint, pool(most, s.blank, square)))
	} else {
		pools = page.Stack(pools, page.Hint.Block("Spend one to switch between bold and cautious, to skip a reroll, or to take another. "+
			"Earn one by picking up someone's cue.").Padded(3, 0, 0))
	}
	return pools
}

func coin(r page.Rect) page.Path   { return page.Circle(r.Centre(), r.Width/2) }
func square(r page.Rect) page.Path { return page.Rounded(r, 2) }

// pool draws a shape to mark for each point, and the maximum. An open pool has
// two more shapes, dashed, and no number: its maximum is not known yet.
func pool(most int, open bool, shape func(page.Rect) page.Path) page.Block {
	const mostDrawn = 12
	return page.Drawing(27, func(c *page.Canvas, width float64) {
		drawn := min(most, mostDrawn)
		if open {
			drawn += 2
		} else {
			width -= 4 + c.Text(page.Point{X: width, Y: 21}, page.Right, page.Display.Sized(17), fmt.Sprintf("/%d", most))
		}
		step := min(width/float64(max(drawn, 1)), 23)
		for i := range drawn {
			pen, side := page.Rule, step-4
			if i >= most {
				pen = page.Crease
			}
			c.Outline(shape(page.Rect{X: 0.5 + float64(i)*step, Y: 15.5 - side/2, Width: side, Height: side}), pen)
		}
	})
}

// rated is a block of the grid: a rating box, with writing lines beside it.
func rated(rating int, lines ...page.Block) page.Block {
	const side = 22
	return page.Stack(lines...).Inset(side+6, 0).Marked(func(c *page.Canvas, _ float64) {
		c.Box(page.Point{X: 0.5, Y: 4}, side)
		c.Centred(page.Point{X: 0.5 + side/2, Y: 4 + side/2}, side-3, page.Display.Sized(18), page.Number(rating))
	}).Padded(2, 0, 0)
}

func labelled(label string, spans ...page.Span) page.Block {
	return page.Written(page.Paragraph(append([]page.Span{page.Caption.Span(label + " ")}, spans...)...))
}

func (s sheet) fields() page.Block {
	block := func(field schema.FieldPick) page.Block {
		name := page.Strong.Span(s.rules.AllFields().Resolve(field.Pick).Name)
		heading, lines := labelled("FIELD", name), 2
		if s.rules.Delvers {
			heading, lines = page.Written(page.Paragraph(name)), 3
		}
		return rated(field.Rating, heading, s.skillLines(field.Skills, lines))
	}
	blocks := engine.Map(s.Fields, block)
	if s.rules.Delvers {
		return page.Section("Abilities and proficiencies", "roll the rating, or one die fewer without the proficiency",
			page.Grid(3, 10, blocks...))
	}
	return page.Section("Skills", "roll the field's rating, or one die fewer for a skill in it that is only familiar",
		page.Lines(3, 3, block(schema.FieldPick{}), blocks...))
}

// skillLines gives each skill a line of its own, or shares the lines out if there are more skills.
func (s sheet) skillLines(skills []schema.SkillPick, lines int) page.Block {
	names := engine.Map(skills, schema.SkillPick.Title)
	written := slices.Collect(slices.Chunk(names, max((len(names)+lines-1)/lines, 1)))
	return page.Stack(
		page.Each(written, func(line []string) page.Block { return page.Written(page.Body.Block(strings.Join(line, ", "))) }),
		page.Times(lines-len(written), page.Written()),
	)
}

// gear has a section of its own only where it is unrated.
func (s sheet) gear() page.Block {
	if !s.rules.UnratedGear() {
		return nil
	}
	items := engine.Map(s.Gear(), func(item schema.Condition) page.Block {
		return page.Written(page.Paragraph(page.Body.Span(page.Join(" ", item.Name, page.Number(item.Rating))),
			page.Small.Span(aside(note(item)))))
	})
	return page.Section("Gear", "having the right gear adds one die", page.Lines(3, 4, page.Written(), items...))
}

func note(condition schema.Condition) string {
	if condition.Quality == schema.Ordinary {
		return condition.Note
	}
	return page.Join("; ", condition.Quality.Title(), condition.Note)
}

func (s sheet) conditions() page.Block {
	conditions := s.PersonalConditions()
	if !s.rules.UnratedGear() {
		conditions = slices.Concat(s.Gear(), conditions)
	}
	block := func(c schema.Condition) page.Block {
		return rated(c.Rating, page.Written(page.Strong.Block(c.Name)), labelled("NOTE", page.Small.Span(note(c))))
	}
	hint := "call in one per roll for its rating in dice"
	if !s.rules.UnratedGear() {
		hint = "gear goes here too; " + hint
	}
	return page.Section("Conditions", hint,
		page.Lines(3, 3, block(schema.Condition{}), engine.Map(conditions, block)...))
}

func (s sheet) notes() page.Block {
	cells := []page.Cell{{Share: 2, Block: labelled("LANGUAGES", page.Body.Span(page.Join(", ", s.Languages...)))}}
	if s.rules.Delvers || !engine.Blank(s.Coin) {
		cells = append(cells, page.Cell{Block: labelled("COIN", page.Body.Span(s.Coin))})
	}
	return page.Stack(page.Gap(6), page.Beside(10, cells...), labelled("NOTES", page.Body.Span(s.Notes)), page.Spare(12, page.Written()))
}
