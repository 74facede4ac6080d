package screens

import (
	"cmp"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func stakeCatalogue(
	title, noun string, face schema.Face, list func(rules) engine.Catalogue[schema.Stake],
) group.Catalogue[rules, schema.Stake] {
	type stake = schema.Stake
	return group.Catalogue[rules, stake]{
		Title: title, Noun: noun, AlwaysOffered: true,
		About:      "Rename, reword or replace any, or add your own. The board, the table window and the stakes sheet follow.",
		Entries:    func(r rules) []stake { return list(r) },
		Amendments: func(r *rules) *engine.Amendments[stake] { return &r.Stakes },
		Entry:      func(s *stake) *engine.Entry { return &s.Entry },
		Fresh:      func(rules) stake { return stake{Face: face} },
		NewKey:     func(r rules) (engine.Key, error) { return r.SpareStake(face) },
		Kind: func(_ rules, s stake) string {
			if printed, _ := (schema.Rules{}).FindStake(s.Key); !s.Homemade && printed.Name != s.Name {
				return "In place of " + printed.Name
			}
			return cmp.Or(s.Gist, s.Summary)
		},
		Mechanics: stakeMechanics,
	}
}

func stakeMechanics(o *ui.Options[schema.Stake], _ func() rules) {
	type stake = schema.Stake
	type effect struct{ raises, lowers schema.ConditionSort }
	effects := bind.Fixed([]bind.Choice[effect]{
		{Label: "Only changes the story"},
		{Label: "Raises damage", Value: effect{raises: schema.SortDamage}},
		{Label: "Raises fatigue", Value: effect{raises: schema.SortFatigue}},
		{Label: "Raises a hindrance", Value: effect{raises: schema.SortHindrance}},
		{Label: "Raises a change in you", Value: effect{raises: schema.SortChange}},
		{Label: "Raises something that helps", Value: effect{raises: schema.SortHelp}},
		{Label: "Raises progress on the scene", Value: effect{raises: schema.SortProgress}},
		{Label: "Raises a condition on the target", Value: effect{raises: schema.SortTarget}},
		{Label: "Uses up gear or a resource", Value: effect{lowers: schema.SortResource}},
		{Label: "Lowers damage", Value: effect{lowers: schema.SortDamage}},
	}...)
	does := bind.Through(o.Value, func(s stake) effect { return effect{s.Raises, s.Lowers} }, func(s stake, e effect) stake {
		s.Raises, s.Lowers = e.raises, e.lowers
		if e == (effect{}) {
			s.Condition = ""
		}
		return s
	})
	o.Text("In a few words", "For its tile on a small screen.", "", func(s *stake) *string { return &s.Gist })
	o.Add("Each token", "The guide can change this in any roll.", bind.Dropdown(does, "Each token", effects))
	o.Text("Its condition", "Optional: the name of the condition that each token moves.",
		"", func(s *stake) *string {
			return &s.Condition
		}).
		When(func(s stake) bool { return s.Raises != "" || s.Lowers != "" })
}
