// Package sheet lays out Rosette Diceless's printables.
package sheet

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

const credit = "Rosette Diceless is by Future Proof Games. An unofficial sheet, made with Tentfold."

// Character is a character's sheet. Secret answers are on it only if the options ask.
func Character(rules rosette.Rules, c rosette.Character) page.Printable {
	printable := page.Printable{Name: c.Title(), Pages: func(options page.Options) []page.Page {
		s := sheet{Sheet: rosette.View(rules, c), rules: rules, portrait: c.Portrait, xp: page.Number(c.XP.Unspent())}
		if options.Secrets {
			s.answers = c.SecretAnswers()
		}
		pages := s.layOut(c.Title()).Pages(options)
		if len(pages) > 1 && !engine.Blank(s.Notes) {
			// Long notes read better across a page than down one column.
			notes := s.notes()
			s.Notes = "Continued at the end."
			laid := s.layOut(c.Title())
			laid.Tail = notes
			return laid.Pages(options)
		}
		return pages
	}}
	if page.Join("", c.SecretAnswers()...) != "" {
		printable.Secrets = "Print Secret answers"
	}
	return printable
}

// Blank is a character sheet to fill in by hand.
func Blank(rules rosette.Rules) page.Printable {
	const name = "Rosette Diceless character sheet"
	return page.Printable{
		Name: name, Blank: true, About: "A blank sheet to fill in with a pencil.",
		Pages: func(options page.Options) []page.Page {
			return sheet{Sheet: rosette.View(rules, rosette.Character{}), rules: rules, blank: true}.layOut(name).Pages(options)
		},
	}
}

type sheet struct {
	rosette.Sheet
	rules    rosette.Rules
	xp       string
	answers  []string
	portrait []byte
	blank    bool
}

func (s sheet) layOut(title string) page.Sheet {
	want := s.rules.Allowance()
	head := page.Stack(
		page.NameLine(s.Name, s.Player, s.xp),
		page.Captioned("APPEARANCE", 20, page.Body.Block(s.Appearance).Padded(4, 2, 0)),
	)
	if len(s.portrait) > 0 {
		const side = 70
		head = head.Inset(side+12, 0).Marked(func(c *page.Canvas, _ float64) { c.Portrait(page.Point{}, side, s.portrait) })
	}
	return page.Sheet{
		Title: title, Credit: credit, Head: head,
		Columns: []page.Cell{
			{Width: 238, Block: page.Stack(
				page.Section("Attributes", "a boost doubles one; shields are Defenses", triangle(s.Attributes)),
				s.condition(),
				page.Section(s.counted("Skills", want.Skills), "spend one to boost", s.ticked(5, s.Skills)),
				page.Section(s.counted("Quirks", want.Quirks), "highlight, defy or introduce to boost", s.ticked(3, s.Quirks)),
				s.edges(),
			)},
			{Block: page.Stack(s.traits(), s.resources(), s.ties(), s.secrets(), s.notes())},
		},
	}
}

// counted adds the starting count to a heading of the blank sheet.
func (s sheet) counted(title string, count int) string {
	if s.blank {
		return title + " (" + cmp.Or(page.Number(count), "0") + ")"
	}
	return title
}

func (s sheet) ticked(rows int, names []string) page.Block {
	if s.blank {
		return page.Times(rows, page.Grid(2, 10, page.Ticked(1), page.Ticked(1)))
	}
	items := engine.Map(names, func(name string) page.Block { return page.Ticked(1, page.Body.Block(name)) })
	return page.Lines(2, rows, page.Ticked(1), items...)
}

// mostBoxes bounds what a home-made number can make a sheet draw.
const mostBoxes = 12

func (s sheet) condition() page.Block {
	const side = 12.5
	level := func(pen page.Pen) page.Block {
		return page.Written().Padded(1, 0, 0).Inset(side+7, 0).Marked(func(c *page.Canvas, _ float64) {
			c.Outline(page.Rounded(page.Rect{X: 0.5, Y: 5, Width: side, Height: side}, 2), pen)
		})
	}
	levels := page.Times(min(s.StressBoxes.Sum(), mostBoxes), level(page.Rule))
	if s.blank {
		// For the Trait that gives a fourth.
		levels = page.Stack(levels, level(page.Crease))
	}
	return page.Section("Condition", "a box for Stress, a line for an Affliction", levels, s.focus())
}

func (s sheet) focus() page.Block {
	return page.Drawing(22, func(c *page.Canvas, width float64) {
		x := c.Text(page.Point{Y: 19}, page.Left, page.Heading, "Focus") + 6
		x += c.Boxes(page.Point{X: x, Y: 11}, 1)
		hint := "spend to refresh Skills with another PC"
		if extra := min(s.Focus.Sum()-1, 3); extra > 0 {
			x += 3 + c.Boxes(page.Point{X: x + 3, Y: 11}, extra)
			c.Text(page.Point{X: x + 1.5, Y: 18.3}, page.Left, page.Small, "as foil only")
			hint = "spend to refresh Skills"
		}
		c.Text(page.Point{X: width, Y: 18.3}, page.Right, page.Hint, hint)
	})
}

func (s sheet) ties() page.Block {
	uses := s.TieUses.Sum()
	items := engine.Map(s.Ties, func(tie rosette.Tie) page.Block {
		return page.Ticked(uses, page.Paragraph(page.Strong.Span(tie.With), page.Body.Span(page.Prefixed(" · ", tie.Bond))))
	})
	return page.Section(s.atLeast("Ties", s.rules.Allowance().Ties), "spend to boost a Challenge they are in",
		page.Lines(1, 3, page.Ticked(uses), items...))
}

func (s sheet) atLeast(title string, count int) string {
	if s.blank && count > 0 {
		return title + " (" + page.Number(count) + "+)"
	}
	return title
}

func (s sheet) secrets() page.Block {
	var items []page.Block
	for i, secret := range s.Secrets {
		var answer page.Block
		if i < len(s.answers) && !engine.Blank(s.answers[i]) {
			answer = page.Paragraph(page.Caption.Span("ANSWER "), page.Body.Span(s.answers[i]))
		}
		items = append(items,
			page.Ticked(1, page.Body.Block(secret.Question), page.Small.Block(page.Prefixed("Known by ", secret.KnownBy)), answer))
	}
	return page.Section("Secrets", "ask it to boost; reveal it to succeed outright", page.Lines(1, 3, page.Ticked(1), items...))
}

func (s sheet) notes() page.Block {
	if engine.Blank(s.Notes) {
		return page.Section("Notes", "", page.Written(), page.Spare(24, page.Written()))
	}
	return page.Section("Notes", "", page.Written(page.Body.Block(s.Notes)), page.Spare(24, page.Written()))
}

func (s sheet) resources() page.Block {
	items := engine.Map(slices.Concat(s.Resources, s.Setbacks), func(held rosette.Held) page.Block {
		if held.Entry.Kind == rosette.CommonResource {
			return page.Written(described(held, ""))
		}
		return page.Written(described(held, held.Entry.Kind.Title()))
	})
	return page.Section("Resources/Setbacks", "sacrifice a Resource to boost", page.Lines(1, 6, page.Written(), items...))
}
