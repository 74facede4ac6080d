package form

import (
	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

// gaining is how what a picker offers comes to the character: by purchase, or by a swap.
type gaining struct {
	// title is followed by a noun, to head the picker.
	title string
	quote func(r rules, buy func(character) schema.Advance) schema.Advance
}

func purchase(s *spending) gaining {
	return gaining{"Buy a ", func(_ rules, buy func(character) schema.Advance) schema.Advance { return buy(s.Character()) }}
}

func swap(s *spending, old campaign.Item) gaining {
	return gaining{"Swap " + view.Brief(old.Label()) + " for another ", func(r rules, buy func(character) schema.Advance) schema.Advance {
		return schema.Swap(r, s.Character(), old, buy)
	}}
}

func (g gaining) skill(r rules, skill schema.Skill, choice string) schema.Advance {
	return g.quote(r, func(c character) schema.Advance { return schema.BuySkill(r, c, skill, choice) })
}

func (g gaining) background(r rules, background schema.Background, answers ...string) schema.Advance {
	return g.quote(r, func(c character) schema.Advance { return schema.BuyBackground(r, c, background, answers...) })
}

func swaps(s *spending) builder.SpendingCard {
	rows := func(items []campaign.Item, open func(*spending, gaining) builder.Picker) []builder.SpendingRow {
		return engine.Map(items, func(item campaign.Item) builder.SpendingRow {
			action := builder.Button{Label: "Swap…", Picker: func() builder.Picker { return open(s, swap(s, item)) }}
			return builder.SpendingRow{Name: item.Label(), About: item.Within.Name, Buttons: []builder.Button{action}}
		})
	}
	backgrounds, skills := schema.Swappable(s.Character())
	return builder.SpendingCard{
		Heading: "Swap", About: "Exchange one for another, if your table agrees. The book sets no price, so it costs no XP.",
		Rows: append(rows(backgrounds, buyBackground), rows(skills, buySkill)...),
	}
}
