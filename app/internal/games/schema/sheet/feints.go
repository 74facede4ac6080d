package sheet

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

const guide = "guide"

func isFeint(token schema.Token) bool { return token.Feint }

// HasGuideNotes reports whether a prepared roll has anything that its mat leaves off.
func HasGuideNotes(ref schema.Reference) bool {
	return !engine.Blank(ref.Summary) || slices.ContainsFunc(ref.Dangers, func(t schema.Tile) bool {
		return slices.ContainsFunc(t.Tokens, isFeint)
	})
}

// GuideNotes has what the players' mats leave off: the notes on each prepared roll, and its feints.
func GuideNotes(rules schema.Rules, rolls []schema.Reference) page.Printable {
	const name = "Feints and notes"
	return page.Printable{
		Name: name, About: "Which dangers of the prepared rolls are empty, and your notes on each.", GuideOnly: true,
		Pages: func(options page.Options) []page.Page {
			return page.Sheet{Title: name, Credit: credit, OnlyFor: guide, Head: page.Stack(
				page.Headline(name,
					"Show a feint only once the dice are spent. A minus used on one is wasted, and one left standing does nothing."),
				page.Each(rolls, func(ref schema.Reference) page.Block { return rollNotes(rules, ref) }),
				page.Section("Notes", "", page.Written(), page.Spare(30, page.Written())),
			)}.Pages(options)
		},
	}
}

func rollNotes(rules schema.Rules, ref schema.Reference) page.Block {
	var rows []page.Row
	dangers, _ := rules.StakesFor(ref.Board)
	for _, stake := range dangers {
		tile := ref.Tile(stake.Key)
		if len(tile.Tokens) == 0 {
			continue
		}
		verdicts := make([]string, len(tile.Tokens))
		for i, token := range tile.Tokens {
			verdicts[i] = "real"
			if token.Feint {
				verdicts[i] = "FEINT"
			}
		}
		rows = append(rows,
			page.Row{page.Strong.Block(stake.Name), page.Body.Block(engine.Join(", ", verdicts...)), page.Body.Block(tile.Wording)})
	}
	var table page.Block
	if len(rows) > 0 {
		table = page.Table([]page.Column{{Label: "DANGER", Width: 80}, {Label: "EACH TOKEN, IN ORDER", Width: 130}, {Label: "WORDING"}},
			rows, nil, 0)
	}
	return page.Section(rollName(ref), "", page.Term("", ref.Summary), table)
}
