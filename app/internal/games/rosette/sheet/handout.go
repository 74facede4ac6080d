package sheet

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Handout is the rules on one leaf: playing on the front, narrating and the meeting on the back.
func Handout(rules rosette.Rules) page.Printable {
	const name = "Table handout"
	return page.Printable{
		Name: name, Blank: true, About: "The rules on one leaf: principles, Attacks, Edges, Secrets, XP, narrating and the meeting.",
		Pages: func(options page.Options) []page.Page {
			left := page.Stack(principles(), signals(), xCard(), exceptAndUnless(), challenges(), page.NextPage, narrating(),
				refreshing(), quirks())
			right := page.Stack(attackOrder(), secrets(), commonEdges(rules), page.NextPage, winning(), resources(),
				experience(rules), meeting())
			sheet := page.Sheet{Title: name, Credit: credit, Head: page.Headline("Rosette Diceless at the table", ""),
				Columns: []page.Cell{{Block: left}, {Block: right}}}
			if pages := sheet.Pages(options); len(pages) == 2 {
				return pages
			}
			// A table's own Edges run on to the back.
			sheet.Columns[1].Block = right.Close()
			return sheet.Pages(options)
		},
	}
}

func prose(text string) page.Block { return page.Term("", text) }

// written sets the opening of an article of the rules reference: any steps, and then the rest.
func written(article string) page.Block {
	var steps, rest []page.Block
	for _, passage := range rosette.Opening(article) {
		if block := page.Term(passage.Lead.Text, passage.Text()); passage.Form == engine.NumberedStep {
			steps = append(steps, block)
		} else {
			rest = append(rest, block)
		}
	}
	return page.Stack(page.Steps(steps...), page.Stack(rest...))
}

func principles() page.Block {
	return page.Section("Core principles", "the heart of the game", written("Core principles"))
}

func signals() page.Block {
	return page.Section("Hand signals", "", page.Each(rosette.Opening("Hand signals"), func(signal engine.Passage) page.Block {
		return page.Beside(6, page.Cell{Width: 76, Block: page.Term(signal.Lead.Text, "")}, page.Cell{Block: prose(signal.Text())})
	}))
}

func xCard() page.Block {
	return page.Section("The X-Card", "",
		written("X-Card"),
		page.Hint.Block("The X-Card is by John Stavropoulos: tinyurl.com/x-card-rpg, CC BY-SA 3.0.").Padded(3, 0, 0))
}

func exceptAndUnless() page.Block {
	return page.Section("Except and Unless", "",
		page.Term("Except.", "In a Communal scene nobody is in charge. "+
			"If someone signals at what you narrate, add a limit: “The guards obey me, except the captain.”"),
		page.Term("Unless.", "When a Narrator rules out a Challenge or a Trait, signal, and they must offer a way round: “The vault "+
			"holds, unless you find the clerk.”"))
}

func challenges() page.Block {
	return page.Section("Challenges", "reach the TN with one Attribute",
		page.Term("TN 3", "is tricky, but a little talent will do."),
		page.Term("TN 6", "takes real talent and training."),
		page.Term("TN 9", "is for the very best alone."),
		page.Term("A boost", "doubles one Attribute, once in a Challenge. Use a Trait, or spend a Skill, Quirk or Secret question "+
			"that bears on it, or a Tie to someone who is in it."),
		page.Term("In a Contest", "the higher score wins, and the players decide what a tie means."))
}

func attackOrder() page.Block {
	return page.Section("An Attack, in order", "", written("Making an Attack"),
		page.Term("Triggering an Affliction", "where it bears on a Challenge makes its owner lose, and crosses it out. "+
			"Such a hit deals 1 Stress less."))
}

func commonEdges(rules rosette.Rules) page.Block {
	open := rules.UniversalEdges()
	groups := engine.Map(append(rosette.AllAttributes(), ""), func(attribute rosette.Attribute) page.Block {
		edges := engine.Where(open, func(e rosette.Entry) bool { return edgeAttribute(e) == attribute })
		if len(edges) == 0 {
			return nil
		}
		return page.Each(edges, func(e rosette.Entry) page.Block {
			text := e.Brief()
			if len(e.Effects) > 0 && e.Effects[0].When != "" && !e.Homemade {
				text = "when " + e.Effects[0].When + "."
			}
			return page.Paragraph(page.Strong.Sized(8.5).Span(e.Name), page.Body.Sized(8.5).Span(" "+text)).Padded(2.5, 0, 0)
		}).Inset(33, 0).Marked(func(c *page.Canvas, _ float64) {
			c.Text(page.Point{Y: 10.5}, page.Left, page.Caption, strings.ToUpper(cmp.Or(attribute.Title(), "any")))
		}).Padded(0, 3, 0).Underlined(page.Hairline)
	})
	return page.Section("Edges", "once a scene each",
		prose("An Edge adds 1 Stress, or makes a Split Attack on as many targets as the story allows, with no Wear; a boost "+
			"reaches only two. Hitting only Extras does not spend it. Traits and Resources give Edges; these are everyone's.").
			Padded(0, 3, 0).Underlined(page.Hairline),
		page.Stack(groups...))
}

func winning() page.Block {
	return page.Section("Ending a Conflict", "",
		page.Term("When only one side can act,", "it reaches its Goal, and the rest suffer their Consequence."),
		page.Term("Extras and Experts", "fight on after the Adversary falls, until beaten or withdrawn (Tentfold's ruling)."))
}

func resources() page.Block {
	return page.Section("Resources in a Conflict", "",
		page.Term("Blocking.", "A fitting Resource or Trait cancels an Edge for you: no extra Stress, and a Split Attack passes you by. "+
			"A Resource gives its Edge once or blocks any number, but not both in one Conflict."),
		page.Term("A Rare Resource", "also boosts the Attack, or boosts your Defense and keeps off Wear."),
		page.Term("Sacrifice", "a Common Resource to boost, and gain or block an Edge; a Rare one, to succeed outright. It is then gone."),
		page.Term("A Setback", "is an Edge against you, once a scene, for an Attack that plays on it. A Rare one also boosts that Attack."))
}

func secrets() page.Block {
	return page.Section("Secrets", "where one bears on a Challenge",
		page.Term("Recall its question", "for a boost, once a session."),
		page.Term("Reveal its answer", "to succeed outright; only you may. An Attack then hits for 2 Stress, with an Edge that nothing "+
			"blocks. The Secret is gone: invent another when you like."))
}

func experience(rules rosette.Rules) page.Block {
	price := rosette.Property.Price
	return page.Section("XP", "spend it at any time outside a Conflict",
		page.Term(fmt.Sprintf("A session earns %d", rules.Pay().Points), "for each player, even one who was away but tells their story."),
		page.Term("Prices:", fmt.Sprintf("%d for a Skill or Quirk, %d for a positive Trait, %d for a superlative one.",
			price(rosette.Property{Section: rosette.SectionSkills}),
			price(rosette.Property{Kind: rosette.PositiveTrait}), price(rosette.Property{Kind: rosette.SuperlativeTrait}))),
		page.Term("Between sessions,", "swap any of these for its like, or move points among Attributes, free."))
}

func quirks() page.Block {
	return page.Section("Three uses of a Quirk", "one boost a session from each Quirk", written("Quirk"))
}

// narrating is the back of the handout: anyone may narrate, so nothing on it is kept from players.
func narrating() page.Block {
	var sizes []page.Span
	for _, d := range rosette.Difficulties() {
		sizes = append(sizes, page.Strong.Span(d.Title()+":"),
			page.Body.Span(fmt.Sprintf(" %d Stress for each PC, %s. ", d.Boxes(1), engine.Count(d.Skills(), "Skill"))))
	}
	return page.Stack(
		page.Section("Narrating a Conflict", "anyone may", written("Narrating a Conflict")),
		page.Section("Making an Adversary", "Attributes add up to 7; up to 5 Traits",
			page.Paragraph(sizes...).Padded(4, 0, 0),
			page.Each(rosette.AllDefenses(), func(d rosette.Defense) page.Block {
				return page.Term(d.Title(), "meets "+scene.DefenseHint(d)+".")
			}),
			page.Term("Afflictions:",
				"it has no more active than there are PCs, unless the story calls for it, and takes none from an Attack that "+
					"triggered another. Extras and Experts take none."),
		),
	)
}

func refreshing() page.Block {
	return page.Section("Getting things back", "",
		page.Term("Between Conflicts,", "two PCs may each spend Focus on a scene together. The lead is the one who gets Skills back, "+
			"and the foil is their partner. Pick one of the foil's Attributes: the lead refreshes that many fitting Skills. "+
			"Their Ties to each other refresh too."),
		page.Term("When a scene ends,", "Edges return and crossed-out Afflictions go."),
		page.Term("When a Conflict ends,", "Stress and Wear clear, and Focus returns."),
		page.Term("When the session ends,", "Skills, Quirks and once-a-session uses return, and every Affliction goes."),
		page.Term("Once a session,", "gain a Common Resource or shed a Common Setback, free. Say how."))
}

func meeting() page.Block {
	return page.Stack(
		page.Section("Opening the meeting", "", written("Opening the meeting")),
		page.Section("Closing the meeting", "", written("Closing the meeting")),
		page.Spare(1, page.Section("Decisions and agenda items", "", page.Written()).Together()), page.Spare(24, page.Written()),
	)
}
