// Package sheet lays out Rosette Diceless's printables, and reads back a character's sheet that was filled in.
package sheet

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

const credit = "Rosette Diceless is by Future Proof Games. An unofficial sheet, made with Tentfold."

// Character is a character's sheet. Secret answers and marks are on it only if the options ask.
func Character(rules rosette.Rules, c rosette.Character) page.Printable {
	printable := page.Printable{Name: c.Title(), Fillable: true, Marks: marksOn(c)}
	printable.Pages = func(options page.Options) []page.Page {
		s := newSheet(rules, c, options)
		pages := s.layOut(c.Title(), s.notes()).Pages(options)
		if len(pages) > 1 && !engine.Blank(s.Notes) {
			// Long notes read better across a page than down one column.
			laid := s.layOut(c.Title(), page.Section("Notes", "", page.Written(page.Body.Block("Continued at the end."))))
			laid.Tail = s.notes()
			return laid.Pages(options)
		}
		return pages
	}
	if engine.Join("", c.SecretAnswers()...) != "" {
		printable.Secrets = "Print Secret answers"
	}
	return printable
}

// marksOn names the option that prints marks, if any of the characters has some.
func marksOn(characters ...rosette.Character) string {
	if slices.ContainsFunc(characters, hasMarks) {
		return "Print Stress and what is spent"
	}
	return ""
}

func hasMarks(c rosette.Character) bool {
	// These are no part of a sheet.
	c.Marks.Foils, c.Marks.Grants, c.Marks.Awaited, c.Marks.FreeChangeSpent = nil, nil, nil, false
	return !reflect.ValueOf(c.Marks).IsZero()
}

// Blank is a character sheet to fill in.
func Blank(rules rosette.Rules) page.Printable {
	const name = "Rosette Diceless character sheet"
	return page.Printable{
		Name: name, Blank: true, Fillable: true, About: "A blank sheet to fill in, with a pencil or in a browser.",
		Pages: func(options page.Options) []page.Page {
			s := blankSheet(rules, options)
			return s.layOut(name, s.notes()).Pages(options)
		},
	}
}

type sheet struct {
	rosette.Sheet
	// stored gives the rows that fields are named after. It has only the marks that are to be shown.
	stored  rosette.Character
	rules   rosette.Rules
	options page.Options
	uses    map[page.FieldName]rosette.Source
	blank   bool
}

func newSheet(rules rosette.Rules, c rosette.Character, options page.Options) sheet {
	s := sheet{Sheet: rosette.View(rules, c), stored: c, rules: rules, options: options}
	if options.Marks || options.Fillable {
		s.uses = uses(rules, c)
	} else {
		s.stored.Marks = rosette.Marks{}
	}
	return s
}

func blankSheet(rules rosette.Rules, options page.Options) sheet {
	s := newSheet(rules, rosette.Character{}, options)
	s.blank = true
	return s
}

func (s sheet) xp() string { return page.Number(s.stored.XP.Unspent()) }

func (s sheet) layOut(title string, notes page.Block) page.Sheet {
	want := s.rules.Allowance()
	appearance := page.Input{Name: appearanceField, Kind: page.ParagraphInput, Tip: "Appearance", Value: s.Appearance}
	head := page.Stack(
		page.NameLine(s.Name, s.Player, s.xp()),
		page.Captioned("APPEARANCE", 20, page.Body.Block(s.Appearance).Padded(4, 1, 0).Field(appearance).Padded(0, 1, 0)),
	)
	if portrait := s.stored.Portrait; len(portrait) > 0 {
		const side = 70
		head = head.Inset(side+12, 0).Marked(func(c *page.Canvas, _ float64) { c.Portrait(page.Point{}, side, portrait) })
	}
	return page.Sheet{
		Title: title, Credit: credit, Head: head,
		Columns: []page.Cell{
			{Width: 238, Block: page.Stack(
				page.Section(s.counted("Attributes", want.AttributePoints), s.attributesHint(), triangle(s.Attributes)),
				s.condition(), s.skills(want, 5), s.quirks(want, 3), s.edges(),
			)},
			{Block: page.Stack(s.traits(), s.resources(), s.ties(), s.secrets(), notes)},
		},
	}
}

func (s sheet) attributesHint() string {
	if s.blank {
		return "share them out, 1 to 5 in each ring"
	}
	return "a boost doubles one; shields are Defenses"
}

// counted adds the starting count to a heading of the blank sheet.
func (s sheet) counted(title string, count int) string {
	if s.blank {
		return title + " (" + strconv.Itoa(count) + ")"
	}
	return title
}

func (s sheet) skills(want rosette.Allowance, rows int) page.Block {
	names := engine.Map(s.stored.Skills, func(skill rosette.Skill) string { return skill.Name })
	return page.Section(s.counted("Skills", want.Skills), "spend one to boost",
		s.spendable(skillList, "A Skill, in your own words", want.Skills, rows, names))
}

func (s sheet) quirks(want rosette.Allowance, rows int) page.Block {
	names := engine.Map(s.stored.Quirks, func(quirk rosette.Quirk) string { return quirk.Name })
	return page.Section(s.counted("Quirks", want.Quirks), "highlight, defy or introduce to boost",
		s.spendable(quirkList, "A Quirk, in your own words", want.Quirks, rows, names))
}

// spendable sets names in two columns, each with a box.
func (s sheet) spendable(list page.FieldName, tip string, want, rows int, names []string) page.Block {
	line := func(row int, name string) page.Block {
		return page.WithTicks(s.ticks(list.Row(row), 1), text(page.Body, list.Row(row), tip, name))
	}
	empty := func(n int) page.Block { return line(len(names)+n, "") }
	if s.blank {
		return page.Grid(2, 10, page.Numbered(0, max(2*rows, want), empty)...)
	}
	var items []page.Block
	for row, name := range names {
		if !engine.Blank(name) {
			items = append(items, line(row, name))
		}
	}
	return page.Lines(2, s.owed(want), rows, empty, items...)
}

// owed is how many lines a list keeps however full the page is: nobody can write in the margin of a fillable sheet.
func (s sheet) owed(starting int) int {
	if s.options.Fillable {
		return starting
	}
	return 0
}

// text is a field with its value all in one style.
func text(style page.Style, name page.FieldName, tip, value string) page.Block {
	return style.Block(value).Field(page.Input{Name: name, Tip: tip, Value: value})
}

// mostBoxes bounds what a home-made number can make a sheet draw.
const mostBoxes = 12

func (s sheet) condition() page.Block {
	const side = 12.5
	marks, boxes := s.stored.Marks, min(s.StressBoxes.Sum(), mostBoxes)
	level := func(row int) page.Block {
		affliction, pen := "", page.Rule
		if row < len(marks.Afflictions) {
			affliction = afflictionText(marks.Afflictions[row])
		}
		if row >= boxes {
			pen = page.Crease
		}
		line := page.Written(text(page.Body, afflictionList.Row(row), "An Affliction", affliction))
		return line.Padded(1, 0, 0).Inset(side+7, 0).Marked(func(c *page.Canvas, _ float64) {
			c.Outline(page.Rounded(page.Rect{X: 0.5, Y: 5, Width: side, Height: side}, 2), pen)
			c.Tick(page.Point{X: 0.5, Y: 5}, side, page.Tick(stressList.Row(row), "Stress", row < min(marks.Stress, boxes)))
		})
	}
	levels := max(boxes, len(marks.Afflictions))
	if s.blank {
		levels++ // for the Trait that gives a fourth
	}
	return page.Section("Condition", "a box for Stress, a line for an Affliction", page.Stack(page.Numbered(0, levels, level)...),
		s.focus())
}

const crossedOut = " (crossed out)"

func afflictionText(affliction rosette.Affliction) string {
	name := cmp.Or(affliction.Name, "Affliction")
	if affliction.Crossed {
		return name + crossedOut
	}
	return name
}

func (s sheet) focus() page.Block {
	return page.Drawing(22, func(c *page.Canvas, width float64) {
		x := c.Text(page.Point{Y: 19}, page.Left, page.Heading, "Focus") + 6
		x += c.Boxes(page.Point{X: x, Y: 11}, page.Tick(focusField, "Focus is spent", s.stored.Marks.FocusSpent))
		hint := "spend to refresh Skills with another PC"
		if extra := min(s.Focus.Sum()-1, 3); extra > 0 {
			ticks := page.Ticks(foilFocusList, "A foil's Focus is spent", extra, s.stored.Marks.FoilFocusSpent)
			x += 3 + c.Boxes(page.Point{X: x + 3, Y: 11}, ticks...)
			c.Text(page.Point{X: x + 1.5, Y: 18.3}, page.Left, page.Small, "as foil only")
			hint = "spend to refresh Skills"
		}
		c.Text(page.Point{X: width, Y: 18.3}, page.Right, page.Hint, hint)
	})
}

func (s sheet) ties() page.Block {
	line := func(i int, tie rosette.Tie) page.Block {
		row := tieList.Row(i)
		with := page.Labelled("WITH", text(page.Strong, row, "The other player's character in this Tie", tie.With))
		bond := page.Labelled("BOND", text(page.Body, row.Part(bondPart), "What you are to each other", tie.Bond))
		return page.WithTicks(s.ticks(row, min(s.TieUses.Sum(), mostBoxes)), page.Grid(2, 6, with, bond))
	}
	var items []page.Block
	for i, tie := range s.stored.Ties {
		if !emptyTie(tie) {
			items = append(items, line(i, tie))
		}
	}
	empty := func(n int) page.Block { return line(len(s.stored.Ties)+n, rosette.Tie{}) }
	return page.Section(s.atLeast("Ties", s.rules.Allowance().Ties), "spend to boost a Challenge they are in",
		page.Lines(1, s.owed(s.rules.Allowance().Ties), 3, empty, items...))
}

func emptyTie(tie rosette.Tie) bool { return engine.Blank(tie.With+tie.Bond) && tie.Character == "" }

func (s sheet) atLeast(title string, count int) string {
	if s.blank && count > 0 {
		return title + " (" + page.Number(count) + "+)"
	}
	return title
}

func (s sheet) secrets() page.Block {
	line := func(i int, secret rosette.Secret) page.Block {
		row := secretList.Row(i)
		const tip = "The Secret's question, which everyone knows. Keep the answer to yourself"
		parts := []page.Block{
			text(page.Body, row, tip, secret.Question).Padded(0, 3, 0),
			page.Labelled("KNOWN BY", text(page.Body, row.Part(knownByPart), "The character who knows or suspects it", secret.KnownBy)),
		}
		if s.options.Secrets && !engine.Blank(secret.Answer) {
			answer := page.Input{Name: row.Part(answerPart), Tip: "The Secret's answer", Value: secret.Answer, Fixed: true}
			parts = append(parts, page.Labelled("ANSWER", page.Body.Block(secret.Answer).Field(answer)).Padded(3, 0, 0))
		}
		if engine.Blank(secret.Question) {
			parts[0] = parts[0].Underlined(page.Hairline).Padded(0, 2, 0)
		}
		return page.WithTicks(s.ticks(row, 1), parts...)
	}
	var items []page.Block
	for i, secret := range s.stored.Secrets {
		if !emptySecret(secret) {
			items = append(items, line(i, secret))
		}
	}
	empty := func(n int) page.Block { return line(len(s.stored.Secrets)+n, rosette.Secret{}) }
	return page.Section(s.atLeast("Secrets", s.rules.Allowance().Secrets), "a question: ask it to boost; reveal it to succeed",
		page.Lines(1, s.owed(s.rules.Allowance().Secrets), 2, empty, items...))
}

func emptySecret(secret rosette.Secret) bool {
	return engine.Blank(secret.Question + secret.KnownBy + secret.Answer)
}

func (s sheet) notes() page.Block {
	return page.Section("Notes", "", page.NoteLines(s.Notes, s.options))
}

func (s sheet) resources() page.Block {
	input := page.Input{Tip: "A Resource or Setback: pick one, or type it with its choice"}
	input.Choices = s.choices(rosette.CommonResource, rosette.RareResource, rosette.CommonSetback, rosette.RareSetback)
	var items []page.Block
	for _, held := range engine.With(s.Resources, s.Setbacks...) {
		tag := held.Entry.Kind.Title()
		if held.Entry.Kind == rosette.CommonResource {
			tag = ""
		}
		items = append(items, page.Written(s.described(held, tag, input)))
	}
	empty := func(n int) page.Block {
		input.Name = resourceList.Row(len(s.stored.Resources) + n)
		return page.Written(page.PickLine(input, s.options))
	}
	hint := "sacrifice a Resource to boost"
	if s.blank {
		hint = "start with " + engine.Count(s.rules.Allowance().Resources, "Common Resource")
	}
	return page.Section("Resources/Setbacks", hint,
		page.Lines(1, s.owed(s.rules.Allowance().Resources), 6, empty, items...))
}

// choices lists what the table offers of some kinds, if the sheet is fillable.
func (s sheet) choices(kinds ...rosette.Kind) (names []string) {
	if !s.options.Fillable {
		return nil
	}
	for _, kind := range kinds {
		names = append(names, form.Choices(offered(s.rules, kind))...)
	}
	return names
}

func offered(rules rosette.Rules, kind rosette.Kind) []rosette.Entry {
	return engine.Where(rules.Catalogue(), func(e rosette.Entry) bool { return e.Kind == kind && rules.Offered(e) })
}
