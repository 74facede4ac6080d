package screens

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/games/rosette/entries"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

type (
	spending = ui.Spending[rules, character, rosette.Table]
	looseTie = ui.LooseTie[rules, character, rosette.Table]
	// quote prices the gain of a property, by purchase or by swap.
	quote func(rosette.Group, character, rosette.Property) rosette.Advance
)

func campaignRules() ui.Campaign[rules, character, rosette.Table] {
	return ui.Campaign[rules, character, rosette.Table]{
		SessionRules: scene.SessionRules(), Counting: rosette.Counting(), SpendingCards: spendingCards, LooseTies: looseTies,
		Standing: standing,
	}
}

func looseTies(g rosette.Group) []looseTie {
	return engine.Map(rosette.LooseTies(g), func(tie rosette.LooseTie) looseTie {
		return looseTie{
			Owner: tie.Owner, With: tie.With, Bond: tie.Bond, Partner: tie.Partner, Returned: tie.Returned,
			Secret: tie.Secret, Share: tie.Link,
		}
	})
}

func button(label string, refusal error, do func()) ui.SpendingButton {
	return ui.SpendingButton{Action: kit.Action{Label: label, Do: do}, Refusal: refusal}
}

func spendingCards(s *spending) []ui.SpendingCard {
	g, c := s.Group(), s.Character()
	buy := func(name, about string, sort rosette.Property) ui.SpendingRow {
		refusal := cmp.Or(rosette.SpendingBar(g, c), s.CannotAfford(sort.Price()))
		return ui.SpendingRow{Name: name, About: about, Refusal: refusal, Buttons: []ui.SpendingButton{
			button(fmt.Sprintf("Buy for %d XP…", sort.Price()), nil, func() {
				gain(s, "Buy a "+sort.Category(), fmt.Sprintf("Buy for %d XP", sort.Price()), sort, rosette.Buy)
			}),
		}}
	}
	wait := rosette.ChangingBar(g)
	attributes := ui.SpendingRow{
		Name: "Attributes", About: sketch(g.Rules, c), Refusal: wait,
		Buttons: []ui.SpendingButton{button("Move points…", wait, func() { moveAttributes(s) })},
	}
	return []ui.SpendingCard{
		{Heading: "Buy", About: "At any time outside a Conflict.", Rows: []ui.SpendingRow{
			buy("Skill", "Something new that you are good at.", rosette.Property{Section: rosette.SectionSkills}),
			buy("Quirk", "Another memorable detail.", rosette.Property{Section: rosette.SectionQuirks}),
			buy("Positive Trait", "A handy gift.", rosette.Property{Section: rosette.SectionTraits, Kind: rosette.PositiveTrait}),
			buy("Superlative Trait", "A gift that defines you.",
				rosette.Property{Section: rosette.SectionTraits, Kind: rosette.SuperlativeTrait}),
		}},
		{
			Heading: "Change or lose",
			About:   "Moves and swaps are free, between sessions. What the story takes from you refunds its price.",
			Rows: append([]ui.SpendingRow{attributes},
				engine.Map(rosette.Properties(g.Rules, c), func(p rosette.Property) ui.SpendingRow { return propertyRow(s, p) })...),
		},
	}
}

func propertyRow(s *spending, held rosette.Property) ui.SpendingRow {
	row := ui.SpendingRow{Name: held.Label(), About: cmp.Or(held.Kind.Title(), held.Category())}
	if held.Swappable() {
		row.Buttons = append(row.Buttons, button("Swap…", rosette.ChangingBar(s.Group()), func() {
			gain(s, "Swap "+kit.Brief(held.Name), "Swap", held,
				func(g rosette.Group, c character, wanted rosette.Property) rosette.Advance {
					return rosette.Swap(g, c, held, wanted)
				})
		}))
	}
	label := "Lose, no refund"
	if held.Price() > 0 {
		label = fmt.Sprintf("Lose for +%d XP", held.Price())
	}
	row.Buttons = append(row.Buttons, button(label, nil, func() { s.Try(rosette.Lose(s.Group(), s.Character(), held)) }))
	return row
}

// gain asks for a property of the same category as sort.
func gain(s *spending, title, label string, sort rosette.Property, price quote) {
	advance := func(g rosette.Group, pick engine.Pick) rosette.Advance {
		return price(g, s.Character(), rosette.Property{Section: sort.Section, Kind: sort.Kind, Pick: pick})
	}
	if sort.InOwnWords() {
		ideas := map[engine.Section][]string{
			rosette.SectionSkills: rosette.Suggested().Skills, rosette.SectionQuirks: rosette.Suggested().Quirks,
		}
		var changed func()
		name := kit.NewEntry("New "+sort.Category(), kit.ForExample(ideas[sort.Section]...), func(string) { changed() })
		changed = s.Confirm(title, label, kit.Labelled(name.Name(), name), func() rosette.Advance {
			return advance(s.Group(), engine.Pick{Name: name.Text})
		})
		return
	}
	picker.Dialog{
		Noun: "Trait", Title: title, Terms: rosette.Terms(),
		Everyday: rosette.Everyday(), Effects: entries.Effects(),
		Progress: func() (string, bool, engine.Key) { return s.Balance(), false, "" },
		Offers: func() []picker.Offer {
			g := s.Group()
			listed := engine.Where(g.Rules.Catalogue(), func(e rosette.Entry) bool { return e.Kind == sort.Kind && g.Rules.Offered(e) })
			return engine.Map(listed, func(entry rosette.Entry) picker.Offer {
				shown := picker.Offer{Entry: entry.Entry, Kind: entries.KindOf(sort.Kind), Tag: tag(entry)}
				shown.Clash = rosette.Clash(g.Rules, s.Character(), entry)
				shown.Taken = picker.Has(s.Character().Picks(rosette.SectionTraits), entry.Entry)
				shown.Entry.Questions = rosette.Questions(g.Rules, s.Character(), entry, engine.Pick{})
				return s.Offer(shown, func(pick engine.Pick) rosette.Advance { return advance(g, pick) })
			})
		},
		Invent: func(own picker.OwnEntry) error {
			g := s.Group()
			amended, entry, err := entries.Invent(g.Rules, engine.Key(s.NewID()), own)
			if err != nil {
				return err
			}
			g.Rules = amended
			return s.Make(amended, advance(g, entry.Pick()))
		},
	}.Open(s.Window)
}

func moveAttributes(s *spending) {
	scores, rows := s.Character().Attributes, kit.Column().Gap(6)
	defenses := kit.Small.Wrapped("")
	var changed func()
	showDefenses := func() {
		defenses.SetText(strings.Join(engine.Map(rosette.AllDefenses(), func(d rosette.Defense) string {
			return fmt.Sprintf("%s %d", d.Title(), scores.Defense(d).Sum())
		}), " · "))
	}
	for _, attribute := range rosette.AllAttributes() {
		var pips *kit.Pips
		pips = kit.NewPips(attribute.Title(), rosette.MaxAttribute, func(score int) {
			scores = scores.With(attribute, score)
			pips.SetValue(score)
			showDefenses()
			changed()
		})
		pips.SetValue(scores.Score(attribute))
		rows.Add(kit.Row(kit.Fixed(56, kit.Strong.Line(attribute.Title())), pips.Box).Gap(12))
	}
	showDefenses()
	rows.Add(defenses)
	changed = s.Confirm("Move Attribute points", "Move them", rows, func() rosette.Advance {
		return rosette.MoveAttributes(s.Group(), s.Character(), scores)
	})
}
