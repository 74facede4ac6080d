package play

import (
	"cmp"
	"fmt"
	"slices"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (s *screen) people() []bind.Choice[engine.ID] { return actorChoices("", s.stage().Free()) }

func actorChoices(before string, actors []*scene.Actor) []bind.Choice[engine.ID] {
	return engine.Map(actors, func(a *scene.Actor) bind.Choice[engine.ID] { return bind.ChoiceOf(before+a.Name, a.ID) })
}

func (s *screen) AskRefresh() {
	actors := s.stage().Free()
	expended := func(a *scene.Actor) int { return len(a.SpentSkills()) + a.Marks.UnnamedBoosts }
	slices.SortStableFunc(actors, func(a, b *scene.Actor) int {
		return cmp.Or(min(b.Focus(), 1)-min(a.Focus(), 1), expended(b)-expended(a))
	})
	form, r := &bind.Form{}, rosette.Refreshing{Lead: actors[0].ID, Foil: actors[1].ID, Attribute: actors[1].Best()}
	lead := func() *scene.Actor { return s.stage().Actor(r.Lead) }
	score := func(x rosette.Attribute) int { return s.stage().Actor(r.Foil).Sheet.Attributes.Score(x) }
	// Choosing a lead, a foil or an Attribute proposes as many of the lead's Skills as that allows.
	terms, foil := &bind.Form{}, r.Foil
	terms.Watch(func() {
		if foil != r.Foil {
			foil, r.Attribute = r.Foil, s.stage().Actor(r.Foil).Best()
		}
		r.Skills = bind.AtMost(lead().SpentSkills(), max(score(r.Attribute), 0))
		form.Show()
	})
	// So does naming what paid for a boost.
	bind.OnChange(form, func() int { return len(lead().SpentSkills()) }, func(int) {
		r.Skills = bind.AtMost(lead().SpentSkills(), max(score(r.Attribute), 0))
	})
	leads, foils, on := bind.At(terms, &r.Lead), bind.At(terms, &r.Foil), bind.At(terms, &r.Attribute)
	leads.Form, foils.Form, on.Form = form, form, form // they are set through terms, and drawn with the rest
	attributes := func() []bind.Choice[rosette.Attribute] {
		return bind.Choices(rosette.AllAttributes(), func(x rosette.Attribute) string { return fmt.Sprint(x.Title(), " ", score(x)) })
	}
	skills := bind.AnyOf(bind.At(form, &r.Skills), func() []bind.Choice[string] { return namedChoices(lead().SpentSkills()) })
	owed := kit.Plain.Button("", nil)
	form.Watch(func() { s.Chip(rview.Owed(s.stage(), lead())).ShowOn(owed) })
	owing := kit.Row(owed, kit.Grow(kit.Small.Wrapped("Name what paid. Only a Skill can come back."))).Gap(8)
	s.askWithPreview(question{title: "Refresh", verb: "Refresh", width: 620}, form, kit.Column(
		kit.Small.Wrapped("Two PCs play a short scene together. "+
			"Each spends their Focus; the lead gets Skills back, and both get back their Tie with each other."),
		kit.Labelled("Lead", bind.OneOf(leads, "Lead", s.people)),
		kit.Labelled("Foil", bind.OneOf(foils, "Foil", s.people)),
		kit.Labelled("The foil's Attribute, which is how many Skills return", bind.OneOf(on, "On", attributes)),
		form.When(func() bool { return lead().Marks.UnnamedBoosts > 0 }, owing),
		form.When(skills.Visible, kit.Labelled("Expended Skills that fit the moment", skills)),
	).Gap(10), func(g group) (group, error) { return scene.Refresh(g, r) })
}

func (s *screen) AskSceneEnd() {
	present := bind.Draft(engine.Map(s.stage().Free(), func(a *scene.Actor) engine.ID { return a.ID }))
	s.askWithPreview(question{title: "End the scene", verb: "End the scene", width: 620}, present.Form, kit.Column(
		kit.Small.Wrapped("What works once a scene comes back, and crossed-out Afflictions go. Focus returns only after a Conflict."),
		kit.Labelled("Who was in it", bind.AnyOf(present, s.people)),
	).Gap(10), func(g group) (group, error) { return scene.EndScene(g, present.Get()) })
}

func namedChoices(names []string) []bind.Choice[string] {
	return bind.Choices(names, func(name string) string { return name })
}
