package screens

import (
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func trickCatalogue() group.Catalogue[rules, schema.Trick] {
	type trick = schema.Trick
	first := schema.TrickLevel{Pluses: 1, Result: "Off balance"}
	return group.Catalogue[rules, trick]{
		Title: "Fighting tricks", Noun: "trick", About: "What Advantage can buy in a fight, one to a roll.",
		Entries:    func(r rules) []trick { return r.AllTricks() },
		Amendments: func(r *rules) *engine.Amendments[trick] { return &r.Tricks },
		Entry:      func(t *trick) *engine.Entry { return &t.Entry },
		Fresh:      func(rules) trick { return trick{Levels: []schema.TrickLevel{first}} },
		Kind:       func(_ rules, t trick) string { return engine.Count(len(t.Levels), "level") },
		Mechanics: func(o *ui.Options[trick], _ func() rules) {
			o.Flag("Leaves its result on the foe as a condition", "", func(t *trick) *bool { return &t.OnFoe })
			ui.List(o, "Level", "From the cheapest up.", 4, first,
				func(t *trick) *[]schema.TrickLevel { return &t.Levels }, func(o *ui.Options[schema.TrickLevel]) {
					o.Number("Pluses", "", 1, 6, func(l *schema.TrickLevel) *int { return &l.Pluses })
					o.Text("Result", "", "", func(l *schema.TrickLevel) *string { return &l.Result })
				})
		},
	}
}

func craftCatalogue() group.Catalogue[rules, schema.CraftPair] {
	type pair = schema.CraftPair
	return group.Catalogue[rules, pair]{
		Title: "Crafting flaws and improvements", Noun: "pair", About: "An improvement cannot be bought while its own flaw remains.",
		Entries:    func(r rules) []pair { return r.AllCraftPairs() },
		Amendments: func(r *rules) *engine.Amendments[pair] { return &r.CraftPairs },
		Entry:      func(p *pair) *engine.Entry { return &p.Entry },
		Fresh: func(rules) pair {
			return pair{Flaw: schema.CraftFeature{Name: "Ugly"}, Improvement: schema.CraftFeature{Name: "Handsome"}}
		},
		Kind: func(_ rules, p pair) string { return p.Flaw.Name + " or " + p.Improvement.Name },
		Mechanics: func(o *ui.Options[pair], now func() rules) {
			stakes := ui.Entries("Nothing", func() []schema.Stake { return now().AllStakes() })
			feature := func(noun string, half func(*pair) *schema.CraftFeature) {
				o.Text(noun, "", "", func(p *pair) *string { return &half(p).Name })
				o.Text(noun+" means", "", "", func(p *pair) *string { return &half(p).Summary })
				ui.Choose(o, noun+" carries", "A stake that the item brings when called.", stakes, func(p *pair) *engine.Key {
					return &half(p).Carries
				})
			}
			feature("Flaw", func(p *pair) *schema.CraftFeature { return &p.Flaw })
			feature("Improvement", func(p *pair) *schema.CraftFeature { return &p.Improvement })
		},
	}
}
