package sheet

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Advice is the guide's page on setting stakes.
func Advice(rules schema.Rules) page.Printable {
	const name = "Advice on stakes"
	return page.Printable{
		Name: name, Blank: true, About: "The guide's page: how many dangers, and keeping bold and cautious both tempting.", GuideOnly: true,
		Pages: func(options page.Options) []page.Page {
			return page.Sheet{
				Title: name, Credit: credit, OnlyFor: guide,
				Head: page.Headline(name, "Good stakes make bold or cautious a real choice."),
				Columns: []page.Cell{{Block: page.Stack(layingAdvice(rules), cautionAdvice())},
					{Block: page.Stack(boldAdvice(), conditionAdvice())}},
				Tail: page.Stack(oddsTable(), page.Section("Stakes to try tonight", "", page.Written(), page.Spare(20, page.Written()))),
			}.Pages(options)
		},
	}
}

func layingAdvice(rules schema.Rules) page.Block {
	return page.Section("Laying the stakes", "",
		page.Steps(
			page.Term("Say what happens regardless,", "good or bad."),
			page.Term("Put a token on each danger,", "and say what it means here. Stack tokens where it could be worse."),
			page.Term("Point out an augment or two,", "and hear the player's ideas for others.")),
		page.Term("How many dangers?",
			"A pool seldom passes six dice, and turning them all to one face costs plenty of "+rules.Luck()+
				". Near six tokens you are asking for caution. Past six, something is bound to land."))
}

func cautionAdvice() page.Block {
	return page.Section("If they are always cautious", "",
		page.Term("Keep the free success thin.",
			"Dodging every danger should only just avoid failure. A real win takes augments. Try this first."),
		page.Term("Make it one roll.", "Fold the whole attempt into it, and say that a second try will be hard to come by."),
		page.Term("Lay few dangers, or mild ones.", "Spare minuses are then wasted. Many mild ones feel fairer than two grave ones."),
		page.Term("Show the prize.", "Spell out how much a plus or two would add."),
		page.Term("Now and then, demand caution.", "Heap up the tokens, so that the question is which harm to accept."))
}

func boldAdvice() page.Block {
	return page.Section("If they are always bold", "",
		page.Term("Let conditions linger.", "When exhaustion takes a week to lift and a fever a month, recklessness wears a character "+
			"down, and others get their turn to shine."),
		page.Term("Or turn the advice on caution round,", "with a fuller free success and dangers that bite."))
}

func conditionAdvice() page.Block {
	return page.Section("Conditions and feints", "",
		page.Term("Two stages, then the end.",
			"Put no more than a light and a severe condition before a final state, and give the severe one a cost, such as a lost die."),
		page.Term("Give every 3 its trouble,", "even a welcome one."),
		page.Term("Be generous with scenery.", "Rate a falling pillar 2 or 3, and add dangers once they commit to it."),
		page.Term("Feints", "are dangers that turn out to be empty. Note which before the throw, and show them after the dice are spent."),
		page.Term("Skip the roll", "when a yes or no will do: ask them to show you so many dice."))
}

// oddsTable is the chance that a cautious roll cancels every token.
func oddsTable() page.Block {
	const most = 6
	columns := []page.Column{{Label: "POOL"}}
	var rows []page.Row
	for n := 1; n <= most; n++ {
		columns = append(columns, page.Column{Label: strings.ToUpper(engine.Count(n, "token"))})
		row := page.Row{page.Strong.Block(engine.Count(n, "die"))}
		for tokens := 1; tokens <= n; tokens++ {
			row = append(row, page.Paragraph(page.Body.Span(chance(n, tokens, schema.Cautious)),
				page.Hint.Span(" "+chance(n, tokens, schema.Bold))))
		}
		rows = append(rows, row)
	}
	return page.Section("The chance of cancelling every token", "cautious, then bold in small type; with nothing spent on rerolls",
		page.Table(columns, rows, nil, 0))
}

func chance(dice, tokens int, style schema.Style) string {
	odds, err := schema.Odds(schema.Goal{Dice: dice, Cancel: tokens}, style, 0)
	if err != nil {
		return ""
	}
	share, _ := odds[0].Float64()
	if share < 0.005 {
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}
