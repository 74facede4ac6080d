package sheet

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// HasHouseRules reports whether a table departs from the book. Choosing a setting does not.
func HasHouseRules(rules rosette.Rules) bool {
	amended := len(rules.Entries)+len(rules.Hidden) > 0
	rules.Amendments = engine.Amendments[rosette.Entry]{}
	return amended || !reflect.DeepEqual(rules, rosette.Rules{Setting: rules.Setting})
}

// HouseRules gives the rules of all that a table has changed or added, and names what it has withdrawn.
func HouseRules(g rosette.Group) page.Printable {
	const name = "House rules"
	return page.Printable{
		Name: name, About: "Starting counts, and the rules of all that this table has changed or added.",
		Pages: func(options page.Options) []page.Page {
			rules, book := g.Rules, rosette.Rules{}.Catalogue()
			var added, changed, ofSetting []page.Block
			var withdrawn []rosette.Entry
			for _, entry := range rules.Catalogue() {
				printed, inBook := book.Keyed(entry.Key)
				switch core := inBook && printed.In(rosette.Core); {
				case !rules.Offered(entry):
					if entry.In(rules.Setting) || core {
						withdrawn = append(withdrawn, entry)
					}
				case !inBook:
					added = append(added, ruleOf(rules, entry, "", true))
				case !reflect.DeepEqual(printed, entry):
					// An option rewords what it changes, but the table may have changed the effects and left the book's words.
					was, stale := "", !reflect.DeepEqual(printed.Effects, entry.Effects) && isOwn(rules, entry)
					if printed.Name != entry.Name {
						was = "the book's " + printed.Name
					}
					changed = append(changed, ruleOf(rules, entry, was, stale))
				case !core:
					ofSetting = append(ofSetting, ruleOf(rules, entry, "", false))
				}
			}
			return page.Sheet{Title: name, Credit: credit, Head: page.Stack(
				page.Headline(g.Title(), "House rules · "+rules.Setting.Title()+" setting"), startingCounts(rules.Allowance()),
				unlessEmpty("Options in force", "", 1, optionsInForce(rules)),
				unlessEmpty("Added", "pick these like any in the book", 2, added),
				unlessEmpty("Changed", "these stand in place of the book's", 2, changed),
				unlessEmpty("Withdrawn", "whoever has one already keeps it", 1, byKind(withdrawn)),
				unlessEmpty("From the "+rules.Setting.Title()+" setting", "on offer besides the core lists", 2, ofSetting),
			)}.Pages(options)
		},
	}
}

func isOwn(rules rosette.Rules, entry rosette.Entry) bool {
	return slices.ContainsFunc(rules.Entries, func(own rosette.Entry) bool { return own.Key == entry.Key })
}

func unlessEmpty(title, hint string, columns int, items []page.Block) page.Block {
	if len(items) == 0 {
		return nil
	}
	return page.Section(title, hint, page.Grid(columns, page.Gutter, items...))
}

// ruleOf is an entry in full: its summary, its choices and, if asked for, what its effects do in play.
func ruleOf(rules rosette.Rules, entry rosette.Entry, aside string, withEffects bool) page.Block {
	kind, inPlay := entry.Kind.Noun(), rules.EffectsInWords(entry)
	if entry.Racial() {
		kind = "racial Trait"
	}
	spans := []page.Span{
		page.Strong.Span(entry.Name), page.Hint.Span(" " + engine.Join("; ", kind, aside)),
		page.Body.Sized(8.5).Span(page.Prefixed("\n", page.BookText(entry.Entry))),
	}
	if withEffects && inPlay != "" && inPlay != entry.Summary {
		spans = append(spans, page.Strong.Sized(8.5).Span(" In play:"), page.Body.Sized(8.5).Span(" "+inPlay))
	}
	spans = append(spans, page.Hint.Span(page.Prefixed(" ", engine.Join(" ", engine.Map(entry.Questions, page.Asked)...))))
	return page.Paragraph(spans...).Padded(4, 0, 0)
}

func byKind(entries []rosette.Entry) (lines []page.Block) {
	for _, kind := range rosette.Kinds() {
		ofKind := engine.Where(entries, func(e rosette.Entry) bool { return e.Kind == kind })
		if names := engine.Map(ofKind, func(e rosette.Entry) string { return e.Name }); len(names) > 0 {
			lines = append(lines, page.Term(kind.Title()+"s:", engine.Join(", ", names...)+"."))
		}
	}
	return lines
}

func startingCounts(ours rosette.Allowance) page.Block {
	book := rosette.Rules{}.Allowance()
	var counts []page.Block
	add := func(noun string, n, printed int) {
		switch {
		case n != printed:
			counts = append(counts, page.Written(page.Paragraph(page.Strong.Span(engine.Count(n, noun)),
				page.Hint.Span(fmt.Sprintf(" usually %d", printed)))))
		case n > 0:
			counts = append(counts, page.Written(page.Body.Block(engine.Count(n, noun))))
		}
	}
	add("Attribute point", ours.AttributePoints, book.AttributePoints)
	add("superlative Trait", ours.Superlative, book.Superlative)
	add("positive Trait", ours.Positive, book.Positive)
	add("racial Trait", ours.Racial, book.Racial)
	add("negative Trait", ours.Negative, book.Negative)
	add("Skill", ours.Skills, book.Skills)
	add("Quirk", ours.Quirks, book.Quirks)
	add("Tie", ours.Ties, book.Ties)
	add("Secret", ours.Secrets, book.Secrets)
	add("Common Resource", ours.Resources, book.Resources)
	return page.Section("A new character has", "more Ties and Secrets are welcome", page.Grid(3, 10, counts...))
}

func optionsInForce(rules rosette.Rules) (options []page.Block) {
	if rules.Allowance().Racial > 0 {
		options = append(options, page.Term("A free race.", "Everyone takes one racial Trait, besides their positive Traits."))
	}
	if rules.HighPowered {
		options = append(options, page.Term("High-powered.", "What a fantasy Trait does once a session, it does once a scene."))
	}
	if rules.UnboostedPowers {
		options = append(options, page.Term("Unboosted powers.", "Magical Practitioner and Telekinesis give their Edge, and no boost."))
	}
	return options
}
