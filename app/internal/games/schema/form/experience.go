package form

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type spending = builder.Spending[rules, character, schema.Table]

func spendingCards(s *spending) []builder.SpendingCard {
	r, c := s.Group().Rules, s.Character()
	buy := func(name, about string, price int, open func(*spending, gaining) builder.Picker) builder.SpendingRow {
		action := builder.Button{Label: fmt.Sprintf("Buy for %d XP…", price), Picker: func() builder.Picker { return open(s, purchase(s)) }}
		return builder.SpendingRow{Name: name, About: about, Refusal: s.CannotAfford(price), Buttons: []builder.Button{action}}
	}
	skill := buy("Skill", "It shares its field's rating, or starts a new field at 1.", schema.SkillPrice, buySkill)
	raises := builder.SpendingCard{
		Heading: "Raise a field", About: "One step at a time, for the new rating in XP. Every skill in the field goes up with it.",
	}
	if r.Delvers {
		skill.Name, skill.About = "Proficiency", "Under any ability, whatever its rating."
		raises.Heading, raises.About = "Raise an ability", "One step at a time, for the new rating in XP. It brings no new proficiency."
	}
	if c.FreeSkills > 0 {
		skill.About, skill.Refusal = fmt.Sprintf("A background gives you %d more for free.", c.FreeSkills), nil
		if !r.Delvers {
			skill.About += " They go in fields that you already have."
		}
		skill.Buttons[0].Label = "Choose…"
	}
	background := buy("Background", "It costs as many XP as you will then have backgrounds.", schema.BackgroundPrice(r, c), buyBackground)
	if r.FlatBackgrounds {
		background.About = "One price for any, in this game."
	}
	for i, field := range c.Fields {
		raise := schema.BuyRaise(c, i)
		action := builder.Button{
			Label:   fmt.Sprintf("Raise for %d XP", raise.Cost),
			Refusal: raise.Refusal(),
			Do:      func() { s.Try(schema.BuyRaise(s.Character(), i)) },
		}
		if raise.Objection != nil {
			action.Label = "At the top"
		}
		raises.Rows = append(raises.Rows, builder.SpendingRow{
			Name:    engine.Join(" ", field.Name, page.Number(field.Rating)),
			About:   strings.Join(engine.Map(field.Skills, schema.SkillPick.Title), ", "),
			Buttons: []builder.Button{action},
		})
	}
	all := []builder.SpendingCard{
		{Heading: "Buy", About: "Tell the group how your character came by it.", Rows: []builder.SpendingRow{skill, background}},
		raises, swaps(s),
	}
	return slices.DeleteFunc(all, func(card builder.SpendingCard) bool { return len(card.Rows) == 0 })
}

func buySkill(s *spending, how gaining) builder.Picker {
	r, c := s.Group().Rules, s.Character()
	dialog := builder.Picker{
		Noun: r.SkillNoun(), KindNoun: engine.Capitalised(r.FieldNoun()), Title: how.title + r.SkillNoun(),
		Terms:    engine.Map(r.AllFields(), schema.Field.Listing),
		Everyday: schema.Everyday(),
		Progress: func() (string, bool, engine.Key) { return s.Balance(), false, "" },
		Offers: func() []builder.Offer {
			return engine.Map(schema.SkillOffers(r, c), func(offer engine.Offer[schema.Skill]) builder.Offer {
				skill, field := offer.Entry, r.FieldOf(offer.Entry)
				dice := schema.SkillDice(r, how.skill(r, skill, "").Character, skill, "", true).Sum()
				shown := builder.Offer{
					Entry: skill.Entry, Kind: fieldKind(field), Tag: field.Name, Taken: hasSkill(c, skill),
					Note: fmt.Sprintf("You would roll %s.", engine.Count(dice, "die")),
				}
				return s.Offer(shown, func(pick engine.Pick) schema.Advance { return how.skill(r, skill, pick.Choice) })
			})
		},
		Invent: func(own builder.OwnEntry) error {
			amended, skill, err := inventSkill(s.Group().Rules, s.NewID, own)
			if err != nil {
				return err
			}
			return s.Make(amended, how.skill(amended, skill, ""))
		},
	}
	if !r.Delvers {
		dialog.NewKinds = "Or name a new field for it"
	}
	return dialog
}

func buyBackground(s *spending, how gaining) builder.Picker {
	r, c := s.Group().Rules, s.Character()
	return builder.Picker{
		Noun: "background", Title: how.title + "background", Terms: r.Glossary(), Effects: backgroundEffects(r),
		Everyday: schema.Everyday(),
		Progress: func() (string, bool, engine.Key) { return s.Balance(), false, "" },
		Offers: func() []builder.Offer {
			return engine.Map(schema.BackgroundOffers(r, c), func(offer engine.Offer[schema.Background]) builder.Offer {
				return s.Offer(backgroundOffer(r, c, offer.Entry), func(pick engine.Pick) schema.Advance {
					return how.background(r, offer.Entry, pick.Choice, pick.Detail)
				})
			})
		},
		Invent: func(own builder.OwnEntry) error {
			amended, background, err := inventBackground(s.Group().Rules, engine.Key(s.NewID()), own)
			if err != nil {
				return err
			}
			return s.Make(amended, how.background(amended, background))
		},
	}
}
