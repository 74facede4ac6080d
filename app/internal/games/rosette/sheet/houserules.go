package sheet

import (
	"fmt"
	"reflect"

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

// HouseRules lists what a table has changed, added and withdrawn, and so what it offers.
func HouseRules(g rosette.Group) page.Printable {
	const name = "House rules"
	return page.Printable{
		Name: name, About: "Starting counts, what this table has changed, and all that it offers.",
		Pages: func(options page.Options) []page.Page {
			rules := g.Rules
			book := rosette.Rules{HighPowered: rules.HighPowered, UnboostedPowers: rules.UnboostedPowers}.Catalogue()
			var own, withdrawn []page.Block
			for _, entry := range rules.Catalogue() {
				printed, inBook := book.Keyed(entry.Key)
				switch {
				case !entry.In(rules.Setting):
				case rules.Hides(entry.Key):
					withdrawn = append(withdrawn, page.Written(page.Described(entry.Name, entry.Kind.Noun(), "")))
				case !inBook:
					own = append(own, page.Written(page.Described(entry.Name, entry.Kind.Noun(), entry.Summary)))
				case printed.Name != entry.Name:
					own = append(own, page.Written(page.Described(entry.Name, entry.Kind.Noun()+"; the book's "+printed.Name,
						entry.Summary)))
				case !reflect.DeepEqual(printed, entry):
					own = append(own, page.Written(page.Described(entry.Name, entry.Kind.Noun()+"; changed", entry.Summary)))
				}
			}
			parts := []page.Block{page.Headline(g.Title(), "House rules · "+rules.Setting.Title()+" setting"),
				startingCounts(rules.Allowance())}
			if options := optionsInForce(rules); len(options) > 0 {
				parts = append(parts, page.Section("Options in force", "", options...))
			}
			if len(own) > 0 {
				parts = append(parts,
					page.Section("Added and changed", "pick these like any in the book", page.Grid(2, page.Gutter, own...)))
			}
			if len(withdrawn) > 0 {
				parts = append(parts,
					page.Section("Withdrawn", "whoever has one already keeps it", page.Grid(2, page.Gutter, withdrawn...)))
			}
			layOut := func(list nameList) []page.Page {
				return page.Sheet{Title: name, Credit: credit,
					Head: page.Stack(page.Stack(parts...), onOffer(rules, book, list))}.Pages(options)
			}
			roomy, tight := layOut(inColumns), layOut(runIn)
			if len(roomy) > len(tight) {
				return tight
			}
			return roomy
		},
	}
}

// nameList is a way of setting names beside a label.
type nameList func(label string, names []page.Span) page.Block

func runIn(label string, names []page.Span) page.Block { return page.NameList(label, names, 3) }

func inColumns(label string, names []page.Span) page.Block {
	if len(names) == 0 {
		return nil
	}
	grid := page.Grid(4, 6, engine.Map(names, func(name page.Span) page.Block { return page.Paragraph(name).Padded(0, 1.5, 0) })...)
	return page.Beside(8, page.Cell{Width: 88, Block: page.Strong.Block(label)}, page.Cell{Block: grid}).
		Padded(4, 2.5, 0).Underlined(page.Hairline)
}

// onOffer names every entry that a character may take, for whoever fills in a blank sheet.
func onOffer(rules rosette.Rules, book engine.Catalogue[rosette.Entry], list nameList) page.Block {
	lists := page.Each(rosette.Kinds(), func(kind rosette.Kind) page.Block {
		return list(kind.Title()+"s", engine.Map(offered(rules, kind), func(entry rosette.Entry) page.Span {
			if printed, _ := book.Keyed(entry.Key); !reflect.DeepEqual(printed, entry) {
				return page.Strong.Span(entry.Name)
			}
			return page.Body.Span(entry.Name)
		}))
	})
	hint := ""
	if len(rules.Entries) > 0 {
		hint = "those in bold are new or changed"
	}
	return page.Section("On offer at this table", hint, lists)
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
	if rules.HighPowered {
		options = append(options, page.Term("High-powered.", "What a fantasy Trait does once a session, it does once a scene."))
	}
	if rules.UnboostedPowers {
		options = append(options, page.Term("Unboosted powers.", "Magical Practitioner and Telekinesis give their Edge, and no boost."))
	}
	return options
}
