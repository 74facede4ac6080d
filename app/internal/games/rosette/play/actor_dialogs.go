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

// AskAffliction writes in Affliction i of an actor, which may be a new one.
func (s *screen) AskAffliction(id engine.ID, i int) {
	a := s.stage().Actor(id)
	draft := kit.DraftName("New Affliction of " + a.ID)
	affliction, actions := bind.KeptDraft(s.Window, draft, rosette.Affliction{}), []kit.Action{{Label: "Cancel"}}
	if i < len(a.Marks.Afflictions) {
		affliction = bind.Draft(a.Marks.Afflictions[i])
		actions = append(actions, s.playing("Remove it", "Remove "+a.AfflictionName(i), view.With2(scene.RemoveAffliction, id, i)))
	}
	name, crossed := bind.Inside(affliction, func(x *rosette.Affliction) *string { return &x.Name }),
		bind.Inside(affliction, func(x *rosette.Affliction) *bool { return &x.Crossed })
	check := bind.Check(crossed, "Crossed out", "It has been triggered, and holds its slot until the scene ends.")
	var likely []bind.Choice[string]
	if a.Role == rosette.AdversaryRole {
		likely = namedChoices(s.stage().Conflict().Plan.Adversary.Afflictions)
	}
	field := bind.Text(name, "Affliction", "e.g. Sprained wrist")
	body := kit.Column(field, bind.OneOf(name, "Likely", bind.Fixed(likely...)), check).Gap(8)
	done := s.playing("Done", "Write in "+a.Name+"'s Affliction", func(g group) (group, error) {
		return scene.SetAffliction(g, id, i, affliction.Get())
	})
	s.dropDraftAfter(s.Ask(a.Name+"'s Affliction", 600, body, append(actions, done)...), draft)
}

func (s *screen) AskSecret(id engine.ID) {
	a := s.stage().Actor(id)
	if a == nil {
		return // the offer of a new Secret has outlasted its character
	}
	draft := kit.DraftName("Secret of " + id)
	secret := bind.KeptDraft(s.Window, draft, rosette.Secret{})
	asked := bind.Inside(secret, func(x *rosette.Secret) *string { return &x.Question })
	knownBy := bind.Inside(secret, func(x *rosette.Secret) *string { return &x.KnownBy })
	body := kit.Column(
		kit.Labelled("The question that everyone knows", bind.Text(asked, "Question", "e.g. "+rosette.Suggested().SecretQuestions[0])),
		kit.Labelled("Who knows or suspects the answer", bind.Text(knownBy, "Known by", "Another PC")),
		kit.Small.Wrapped("The answer stays with its player, who can note it on the Characters tab."),
	).Gap(10)
	q := question{title: "A new Secret for " + a.Name, verb: "Add the Secret", width: 680}
	dialog := s.askWithPreview(q, secret.Form, body, func(g group) (group, error) {
		return scene.AddSecret(g, a.ID, secret.Get())
	})
	s.dropDraftAfter(dialog, draft)
}

func (s *screen) AskSprint(id engine.ID) {
	stage := s.stage()
	after := bind.Draft(stage.Conflict().Turn)
	places := []bind.Choice[engine.ID]{{Label: "First", Value: ""}}
	for _, other := range stage.Actors() {
		if other.ID != id && !other.Out() {
			places = append(places, bind.Choice[engine.ID]{Label: "After " + other.Name, Value: other.ID})
		}
	}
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

// AskDetails asks what a use of a Trait needs to know.
func (s *screen) AskDetails(id engine.ID, feat scene.Feat) {
	details := bind.Draft(scene.Details{})
	body := kit.Column(kit.Body.Wrapped(feat.Hint + ".")).Gap(12)
	if feat.Gives != "" {
		resource := bind.Inside(details, func(d *scene.Details) *engine.Pick { return &d.Resource })
		body.Add(kit.Row(kit.Plain.Button("Choose a "+feat.Gives.Noun()+"…", func() {
			s.pick(feat.Gives.Noun(), []rosette.Kind{feat.Gives}, func(pick engine.Pick, _ rosette.Kind) { resource.Put("", pick) })
		})))
	}
	if feat.Aimed {
		people := []bind.Choice[engine.ID]{{Label: "Whoever is attacked next", Value: ""}}
		for _, other := range s.stage().Actors() {
			if other.ID != id {
				people = append(people, bind.Choice[engine.ID]{Label: other.Name, Value: other.ID})
			}
		}
		against := bind.Inside(details, func(d *scene.Details) *engine.ID { return &d.Against })
		body.Add(kit.Labelled("On whom?", bind.OneOf(against, "Against", bind.Fixed(people...))))
	}
	if feat.Costs {
		price := bind.Inside(details, func(d *scene.Details) *bool { return &d.PayAffliction })
		body.Add(kit.Labelled("Using it again costs", bind.OneOf(price, "Pay", offOrOn("1 Stress", "An Affliction"))))
	}
	q := question{title: feat.Label, verb: "Use it", step: "Use " + feat.Label, width: 560}
	s.askWithPreview(q, details.Form, body, func(g group) (group, error) { return scene.Perform(g, id, feat.Source, details.Get()) })
}
