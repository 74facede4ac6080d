package form

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/games/rosette/entries"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

type (
	spending = builder.Spending[rules, character, rosette.Table]
	// quote prices the gain of a property, by purchase or by swap.
	quote func(rosette.Group, character, rosette.Property) rosette.Advance
)

func spendingCards(s *spending) []builder.SpendingCard {
	g, c := s.Group(), s.Character()
	buy := func(name, about string, sort rosette.Property) builder.SpendingRow {
		label := fmt.Sprintf("Buy for %d XP", sort.Price())
		refusal := cmp.Or(rosette.SpendingBar(g, c), s.CannotAfford(sort.Price()))
		return builder.SpendingRow{Name: name, About: about, Refusal: refusal, Buttons: []builder.Button{
			gain(s, label+"…", "Buy a "+sort.Category(), label, sort, rosette.Buy),
		}}
	}
	wait := rosette.ChangingBar(g)
	attributes := builder.SpendingRow{
		Name:    "Attributes",
		About:   Sketch(g.Rules, c),
		Refusal: wait,
		Buttons: []builder.Button{
			{Label: "Move points…", Refusal: wait, Confirm: func() builder.Confirmation { return moveAttributes(s) }},
		},
	}
	return []builder.SpendingCard{
		{Heading: "Buy", About: "At any time outside a Conflict.", Rows: []builder.SpendingRow{
			buy("Skill", "Something new that you are good at.", rosette.Property{Section: rosette.SectionSkills}),
			buy("Quirk", "Another memorable detail.", rosette.Property{Section: rosette.SectionQuirks}),
			buy("Positive Trait", "A handy gift.", rosette.Property{Section: rosette.SectionTraits, Kind: rosette.PositiveTrait}),
			buy("Superlative Trait", "A gift that defines you.",
				rosette.Property{Section: rosette.SectionTraits, Kind: rosette.SuperlativeTrait}),
		}},
		{
			Heading: "Change or lose",
			About:   "Moves and swaps are free, between sessions. What the story takes from you refunds its price.",
			Rows: append([]builder.SpendingRow{attributes},
				engine.Map(rosette.Properties(g.Rules, c), func(p rosette.Property) builder.SpendingRow { return propertyRow(s, p) })...),
		},
	}
}

func propertyRow(s *spending, held rosette.Property) builder.SpendingRow {
	row := builder.SpendingRow{Name: held.Label(), About: cmp.Or(held.Kind.Title(), held.Category())}
	if held.Swappable() {
		swap := gain(s, "Swap…", "Swap "+view.Brief(held.Name), "Swap", held,
			func(g rosette.Group, c character, wanted rosette.Property) rosette.Advance {
				return rosette.Swap(g, c, held, wanted)
			})
		swap.Refusal = rosette.ChangingBar(s.Group())
		row.Buttons = append(row.Buttons, swap)
	}
	label := "Lose, no refund"
	if held.Price() > 0 {
		label = fmt.Sprintf("Lose for +%d XP", held.Price())
	}
	row.Buttons = append(row.Buttons, builder.Button{Label: label, Do: func() { s.Try(rosette.Lose(s.Group(), s.Character(), held)) }})
	return row
}

// gain is the button that asks for a property of the same category as sort.
func gain(s *spending, face, title, label string, sort rosette.Property, price quote) builder.Button {
	advance := func(g rosette.Group, pick engine.Pick) rosette.Advance {
		return price(g, s.Character(), rosette.Property{Section: sort.Section, Kind: sort.Kind, Pick: pick})
	}
	if sort.InOwnWords() {
		ideas := map[engine.Section][]string{
			rosette.SectionSkills: rosette.Suggested().Skills, rosette.SectionQuirks: rosette.Suggested().Quirks,
		}
		asked := builder.Confirmation{
			Title: title,
			Label: label,
			Name:  "New " + sort.Category(),
			Hint:  view.ForExample(ideas[sort.Section]...),
		}
		return builder.Button{Label: face, Confirm: func() builder.Confirmation {
			named := func(given builder.Given) rosette.Advance { return advance(s.Group(), engine.Pick{Name: given.Text}) }
			return s.Confirming(asked, named)
		}}
	}
	return builder.Button{Label: face, Picker: func() builder.Picker { return gainTrait(s, title, sort, advance) }}
}

func gainTrait(s *spending, title string, sort rosette.Property, advance func(rosette.Group, engine.Pick) rosette.Advance) builder.Picker {
	return builder.Picker{
		Noun: "Trait", Title: title, Terms: rosette.Terms(),
		Everyday: rosette.Everyday(), Effects: entries.Effects(),
		Progress: func() (string, bool, engine.Key) { return s.Balance(), false, "" },
		Offers: func() []builder.Offer {
			g := s.Group()
			listed := engine.Where(g.Rules.Catalogue(), func(e rosette.Entry) bool { return e.Kind == sort.Kind && g.Rules.Offered(e) })
			return engine.Map(listed, func(entry rosette.Entry) builder.Offer {
				shown := builder.Offer{Entry: entry.Entry, Kind: entries.KindOf(sort.Kind), Tag: entry.Tag()}
				shown.Clash = rosette.Clash(g.Rules, s.Character(), entry)
				shown.Taken = builder.Has(s.Character().Picks(rosette.SectionTraits), entry.Entry)
				shown.Entry.Questions = rosette.Questions(g.Rules, s.Character(), entry, engine.Pick{})
				return s.Offer(shown, func(pick engine.Pick) rosette.Advance { return advance(g, pick) })
			})
		},
		Invent: func(own builder.OwnEntry) error {
			g := s.Group()
			amended, entry, err := entries.Invent(g.Rules, engine.Key(s.NewID()), own)
			if err != nil {
				return err
			}
			g.Rules = amended
			return s.Make(amended, advance(g, entry.Pick()))
		},
	}
}

func moveAttributes(s *spending) builder.Confirmation {
	moved := func(given builder.Given) (scores rosette.Attributes) {
		for i, attribute := range rosette.AllAttributes() {
			scores = scores.With(attribute, given.Scores[i])
		}
		return scores
	}
	return s.Confirming(builder.Confirmation{
		Title: "Move Attribute points", Label: "Move them", Scores: scoresOf(s.Character()),
		Note: func(given builder.Given) string {
			return strings.Join(engine.Map(rosette.AllDefenses(), func(d rosette.Defense) string {
				return fmt.Sprintf("%s %d", d.Title(), moved(given).Defense(d).Sum())
			}), " · ")
		},
	}, func(given builder.Given) rosette.Advance {
		return rosette.MoveAttributes(s.Group(), s.Character(), moved(given))
	})
}
