// Package sheet lays out Schema's printables and those of Delvers, and reads back a character's sheet that was filled in.
package sheet

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

const credit = "Schema is by Levi Kornelsen. An unofficial sheet, made with Tentfold."

// The fields of a character's sheet. A list's rows are numbered as the character stores them, and its empty ones carry on from there.
const (
	cuesField      page.FieldName = "cues"
	descentField   page.FieldName = "descent"
	languagesField page.FieldName = "languages"
	coinField      page.FieldName = "coin"

	backgroundList page.FieldName = "background"
	fieldList      page.FieldName = "field"
	conditionList  page.FieldName = "condition"
	gearList       page.FieldName = "gear"
	luckList       page.FieldName = "luck spent"
	featPointList  page.FieldName = "feat point spent"
	damageList     page.FieldName = "damage"
	woundList      page.FieldName = "wound"

	ratingPart page.FieldName = "rating"
	skillPart  page.FieldName = "skill"
	notePart   page.FieldName = "note"
)

// Character is a character's sheet: the Delver sheet if the rules are Delvers'.
func Character(rules schema.Rules, c schema.Character) page.Printable {
	printable := page.Printable{Name: c.Title(), Fillable: true, Pages: sheet{Character: c, rules: rules, title: c.Title()}.pages}
	if c.LuckSpent > 0 || c.FeatPointsSpent > 0 || c.Damage > 0 {
		printable.Marks = "Print damage and what is spent"
	}
	return printable
}

// Blank is a character sheet to fill in.
func Blank(rules schema.Rules) page.Printable {
	s := sheet{Character: schema.NewCharacter(rules, ""), rules: rules, title: "Schema character sheet", blank: true}
	about := "A blank sheet with the tent fold, for a pencil or a browser."
	if rules.Delvers {
		s.title, about = "Delver character sheet", "A blank sheet with abilities and health, for a pencil or a browser."
	}
	return page.Printable{Name: s.title, Blank: true, Fillable: true, About: about, Pages: s.pages}
}

type sheet struct {
	schema.Character
	rules   schema.Rules
	options page.Options
	title   string
	blank   bool
	spacing spacing
}

// spacing is how many of its empty lines a sheet has given up to save a page.
type spacing int

const (
	allLines spacing = iota
	// fewerLines has no empty line among its backgrounds or in a field's block.
	fewerLines
	// fewestLines has only a few empty condition blocks, and the lowest tent.
	fewestLines
)

// pages keeps as many empty lines as cost no further page.
func (s sheet) pages(options page.Options) []page.Page {
	s.options = options
	if !options.Marks && !options.Fillable {
		s.LuckSpent, s.FeatPointsSpent, s.Damage = 0, 0, 0
	}
	best := s.layOut()
	for s.spacing = fewerLines; s.spacing <= fewestLines && len(best) > 1; s.spacing++ {
		if pages := s.layOut(); len(pages) < len(best) {
			best = pages
		}
	}
	return best
}

func (s sheet) layOut() []page.Page {
	laid := page.Sheet{Title: s.title, Credit: credit}
	cues := engine.Where(s.Cues, func(cue string) bool { return !engine.Blank(cue) })
	tent, whole := tent(s.Name, cues, s.Portrait, laid.Room(s.options.Paper).Width, s.spacing < fewestLines)
	var moreCues page.Block
	if !whole {
		lines := page.Each(cues, func(cue string) page.Block { return page.Written(page.Body.Block(cue)) })
		moreCues = page.Section("Cues", "all of them", lines.Field(cuesInput(cues)))
	}
	laid.Head = page.Stack(tent, page.NameLine(s.Name, s.Player, page.Number(s.XP.Unspent())))
	pools := page.Beside(page.Gutter, page.Cell{Block: s.backgrounds()}, page.Cell{Width: poolWidth, Block: s.pools()})
	laid.Columns = []page.Cell{{Block: page.Stack(pools, s.fields(), s.gear(), s.conditions(), moreCues, s.notes())}}
	return laid.Pages(s.options)
}

func (s sheet) backgrounds() page.Block {
	input := page.Input{Tip: "A background: pick one, or type it with its choice"}
	if s.options.Fillable {
		input.Choices = form.Choices(offeredBackgrounds(s.rules))
	}
	all := schema.BackgroundsOf(s.rules, s.Character)
	lines := page.Numbered(0, len(s.Backgrounds), func(row int) page.Block {
		held := all[row]
		pick, background := held.Pick, held.Background
		input.Name, input.Value = backgroundList.Row(row), pick.Label()
		kind := strings.ToUpper(engine.Join(" ", page.Homemade(background.Entry), s.rules.CategoryOf(background).Singular()))
		return page.Written(page.Paragraph(
			page.Strong.Span(pick.Name), page.Body.Span(aside(pick.Answers())),
			page.Caption.Span(page.Prefixed(" ", kind)), page.Hint.Span(page.Prefixed(" ", knackRoll(held.Roll))),
		).Field(input), page.Small.Block(background.Brief()))
	})
	// A draft has a line for each background that it still lacks.
	rows := s.rules.StartingBackgrounds() + s.rules.StartingBoons() + len(schema.NewCharacter(s.rules, "").Backgrounds)
	if s.blank {
		rows = max(rows, 5)
	} else if s.spacing == allLines {
		rows = max(rows, 3)
	}
	lines = append(lines, page.Numbered(len(s.Backgrounds), rows, func(row int) page.Block {
		input.Name, input.Value = backgroundList.Row(row), ""
		return page.Written(page.PickLine(input, s.options))
	})...)
	if s.Descent.Name != "" || s.options.Fillable && s.rules.KnackNeedsKith {
		descent := page.Input{Name: descentField, Tip: s.rules.Reword("A kith among the character's ancestors"), Value: s.Descent.Name}
		if s.options.Fillable {
			descent.Choices = form.Choices(engine.Where(offeredBackgrounds(s.rules), func(b schema.Background) bool {
				return b.Kind == schema.Kith
			}))
		}
		lines = append(lines, page.Written(page.Labelled("DESCENT", page.Body.Block(s.Descent.Name).Field(descent))))
	}
	return page.Section("Backgrounds", "invoking one costs 1 "+page.Hint.Shortened(s.rules.Luck(), 80), lines...)
}

func aside(text string) string {
	if engine.Blank(text) {
		return ""
	}
	return " (" + text + ")"
}

func knackRoll(roll *schema.KnackRoll) string {
	if roll == nil {
		return ""
	}
	return fmt.Sprintf("You roll %s: %s.", roll.Skill.Name, engine.Count(roll.Dice.Sum(), "die"))
}

// text is a field with its value all in one style.
func text(style page.Style, name page.FieldName, tip, value string) page.Block {
	return style.Block(value).Field(page.Input{Name: name, Tip: tip, Value: value})
}

func (s sheet) notes() page.Block {
	languages := text(page.Body, languagesField, "Languages that need no skill, between commas", engine.Join(", ", s.Languages...))
	cells := []page.Cell{{Share: 2, Block: page.Written(page.Labelled("LANGUAGES", languages))}}
	if s.rules.Delvers || !engine.Blank(s.Coin) {
		cells = append(cells, page.Cell{Block: page.Written(page.Labelled("COIN", text(page.Body, coinField, "Coin", s.Coin)))})
	}
	const label = "NOTES"
	notes := page.NoteLines(s.Notes, s.options).Inset(page.Caption.Width(label)+4, 0).Marked(func(c *page.Canvas, _ float64) {
		c.Text(page.Point{Y: 12.4}, page.Left, page.Caption, label)
	})
	return page.Stack(page.Gap(6), page.Beside(10, cells...), notes)
}
