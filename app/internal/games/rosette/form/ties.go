package form

import (
	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

type (
	looseTie   = builder.LooseTie[rules, character, rosette.Table]
	confidence = builder.Confidence[rules, character, rosette.Table]
)

func ties(p *part, usual int) builder.Part {
	return p.Part("A bond with another player's character, who has it too. Spend it to boost any Challenge they are in. "+
		"They need not exist yet.",
		builder.Listing[rules, character, rosette.Tie]{
			Style: builder.Style{Noun: "Tie", Abreast: true}, Usual: usual,
			Get: func(c character) []rosette.Tie { return c.Ties },
			Set: func(c *character, list []rosette.Tie) { c.Ties = list },
			Row: func(item builder.Item[rosette.Tie]) builder.Row {
				with := partner(p, item, "with", item.Value.With, item.Value.Character,
					func(t *rosette.Tie, other campaign.Profile) { t.With, t.Character = other.Name, other.ID })
				bond := item.Text("bond", example(rosette.Suggested().Bonds, item.Index), func(t *rosette.Tie) *string { return &t.Bond })
				return builder.Row{Texts: []builder.Text{with.Labelled("With"), bond.Labelled("Your bond, in a word or two")}}
			},
		}.In(p))
}

func secrets(p *part, usual int) builder.Part {
	ideas, question := rosette.Suggested().SecretQuestions, func(s *rosette.Secret) *string { return &s.Question }
	return p.Part("Everyone knows the question; one other character knows the answer. "+
		"Hint at it for a boost, or reveal it to succeed outright.",
		builder.Listing[rules, character, rosette.Secret]{
			Style: builder.Style{Noun: "Secret", Ideas: []builder.Ideas{{List: ideas}}}, Usual: usual, Idea: question,
			Get: func(c character) []rosette.Secret { return c.Secrets },
			Set: func(c *character, list []rosette.Secret) { c.Secrets = list },
			Row: func(item builder.Item[rosette.Secret]) builder.Row {
				knownBy := partner(p, item, "known by", item.Value.KnownBy, item.Value.Confidant,
					func(s *rosette.Secret, other campaign.Profile) { s.KnownBy, s.Confidant = other.Name, other.ID })
				answer := item.Text("answer", "Printed only if you ask", func(s *rosette.Secret) *string { return &s.Answer })
				answer.Private = "The answer is never typed here, since Wi-Fi can be overheard. " +
					"Tell it to the one who knows, or add it on the laptop."
				return builder.Row{Texts: []builder.Text{
					item.Text("question", example(ideas, item.Index), question).Labelled("The question"),
					answer.Labelled("The answer (optional)"), knownBy.Labelled("Known by one other PC"),
				}}
			},
		}.In(p))
}

// partner is a field for another character's name. Any name will do; one from
// the group can be picked, and is linked however it was entered.
func partner[E any](p *part, item builder.Item[E], field, name string, linked engine.ID, set func(*E, campaign.Profile)) builder.Text {
	others := engine.Where(p.Others(), func(other campaign.Profile) bool { return !engine.Blank(other.Name) })
	text := item.TextBy(field, "Another player's character", name, func(item *E, name string) {
		other, _ := engine.First(others, func(o campaign.Profile) bool { return engine.SameName(o.Name, name) })
		set(item, campaign.Profile{ID: other.ID, Name: name})
	})
	text.People = make([]builder.Person, len(others))
	for i := range others {
		other := &others[i]
		text.People[i] = builder.Person{ID: other.ID, Name: other.Name, Chosen: other.ID == linked, Choose: func() {
			item.Edit("Edit "+item.Name, func(item *E) { set(item, *other) })
		}}
	}
	return text
}

func looseTies(g rosette.Group) []looseTie {
	return engine.Map(rosette.LooseTies(g), func(tie rosette.LooseTie) looseTie {
		return looseTie{
			Owner: tie.Owner, With: tie.With, Bond: tie.Bond, Partner: tie.Partner, Returned: tie.Returned,
			Secret: tie.Secret, Share: tie.Link, Decline: tie.Disowned,
		}
	})
}

func confidences(g rosette.Group, confidant engine.ID) (all []confidence) {
	for _, c := range g.Active() {
		for row, secret := range c.Secrets {
			if secret.Confidant == confidant {
				all = append(all, confidence{Owner: c.Profile, Question: secret.Question, Decline: func(g rosette.Group) rosette.Group {
					return rosette.Unconfiding(g, c.ID, row)
				}})
			}
		}
	}
	return all
}
