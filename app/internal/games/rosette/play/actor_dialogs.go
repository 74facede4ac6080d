package play

import (
	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (s *screen) AskAffliction(id engine.ID, i int) {
	a, form, draft := s.stage().Actor(id), &bind.Form{}, kit.DraftName("New Affliction of "+id)
	affliction, actions := kit.KeptDraft(s.Window, draft, rosette.Affliction{}), []kit.Action{{Label: "Cancel"}}
	if i < len(a.Marks.Afflictions) {
		affliction = new(a.Marks.Afflictions[i])
		actions = append(actions, s.playing("Remove it", "Remove "+a.AfflictionName(i), "", view.With2(scene.RemoveAffliction, id, i)))
	}
	var likely []bind.Choice[string]
	if a.Role == rosette.AdversaryRole {
		likely = namedChoices(s.stage().Conflict().Plan.Adversary.Afflictions)
	}
	name := bind.At(form, &affliction.Name)
	field := bind.Text(name, "Affliction", "e.g. Sprained wrist")
	body := kit.Column(field, bind.OneOf(name, "Likely", bind.Fixed(likely...)),
		bind.Check(bind.At(form, &affliction.Crossed), "Crossed out", "It has been triggered, and holds its slot until the scene ends."))
	done := s.playing("Done", "Write in "+a.Name+"'s Affliction", draft, func(g group) (group, error) {
		return scene.SetAffliction(g, id, i, *affliction)
	})
	s.Ask(a.Name+"'s Affliction", 600, body.Gap(8), append(actions, done)...)
	s.Then(field.SelectAll)
}

func (s *screen) AskSecret(id engine.ID) {
	a := s.stage().Actor(id)
	if a == nil {
		return // the offer of a new Secret has outlasted its character
	}
	q := question{title: "A new Secret for " + a.Name, verb: "Add the Secret", width: 680, draft: kit.DraftName("Secret of " + id)}
	form, secret := &bind.Form{}, kit.KeptDraft(s.Window, q.draft, rosette.Secret{})
	asked, knownBy := bind.At(form, &secret.Question), bind.At(form, &secret.KnownBy)
	body := kit.Column(
		kit.Labelled("The question that everyone knows", bind.Text(asked, "Question", "e.g. "+rosette.Suggested().SecretQuestions[0])),
		kit.Labelled("Who knows or suspects the answer", bind.Text(knownBy, "Known by", "Another PC")),
		kit.Small.Wrapped("The answer stays with its player, who can note it on the Characters tab."),
	).Gap(10)
	s.askWithPreview(q, form, body, func(g group) (group, error) { return scene.AddSecret(g, a.ID, *secret) })
}

func (s *screen) AskSprint(id engine.ID) {
	stage := s.stage()
	after := bind.Draft(stage.Conflict().Turn)
	others := engine.Where(stage.Actors(), func(other *scene.Actor) bool { return other.ID != id && !other.Out() })
	places := append([]bind.Choice[engine.ID]{{Label: "First"}}, actorChoices("After ", others)...)
	body := kit.Column(kit.Small.Wrapped("The new place lasts for the Conflict. Nobody acts twice in a round."),
		bind.OneOf(after, "Place", bind.Fixed(places...))).Gap(10)
	q := question{title: "Move " + stage.Actor(id).Name + "'s turn", verb: "Move", width: 640}
	s.askWithPreview(q, after.Form, body, func(g group) (group, error) { return scene.Sprint(g, id, after.Get()) })
}

func (s *screen) AskGain(id engine.ID, part engine.Section, freely bool) {
	noun, kinds := "Resource", resourceKinds
	switch {
	case freely:
		noun, kinds = "Common Resource", resourceKinds[:1]
	case part == rosette.SectionSetbacks:
		noun, kinds = "Setback", setbackKinds
	case part == rosette.SectionTraits:
		noun, kinds = "Trait", traitKinds
	}
	s.pick(noun, kinds, func(pick engine.Pick, kind rosette.Kind) {
		s.Run(rview.Play("Gain "+pick.Name, func(g group) (group, error) {
			if freely {
				return scene.GainFreely(g, id, pick)
			}
			return scene.Gain(g, id, kind.Section(), pick)
		}))
	})
}

func (s *screen) AskDetails(id engine.ID, feat scene.Feat) {
	form, details, body := &bind.Form{}, scene.Details{}, kit.Column(kit.Body.Wrapped(feat.Hint+".")).Gap(12)
	if feat.Gives != "" {
		take := func(pick engine.Pick, _ rosette.Kind) { bind.At(form, &details.Resource).Put("", pick) }
		noun := feat.Gives.Noun()
		body.Add(kit.Row(kit.Plain.Button("Choose a "+noun+"…", func() { s.pick(noun, []rosette.Kind{feat.Gives}, take) })))
	}
	if feat.Aimed {
		others := engine.Where(s.stage().Actors(), func(other *scene.Actor) bool { return other.ID != id })
		people := append([]bind.Choice[engine.ID]{{Label: "Whoever is attacked next"}}, actorChoices("", others)...)
		body.Add(kit.Labelled("On whom?", bind.OneOf(bind.At(form, &details.Against), "Against", bind.Fixed(people...))))
	}
	if feat.Costs {
		price := bind.OneOf(bind.At(form, &details.PayAffliction), "Pay", offOrOn("1 Stress", "An Affliction"))
		body.Add(kit.Labelled("Using it again costs", price))
	}
	q := question{title: feat.Label, verb: "Use it", step: "Use " + feat.Label, width: 560}
	s.askWithPreview(q, form, body, func(g group) (group, error) { return scene.Perform(g, id, feat.Source, details) })
}
