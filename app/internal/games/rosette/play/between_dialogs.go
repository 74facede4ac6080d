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

func (s *screen) people() []bind.Choice[engine.ID] { return actorChoices(s.stage().Free()) }

func actorChoices(actors []*scene.Actor) []bind.Choice[engine.ID] {
	return engine.Map(actors, func(a *scene.Actor) bind.Choice[engine.ID] {
		return bind.Choice[engine.ID]{Label: a.Name, Value: a.ID}
	})
}

func (s *screen) AskRefresh() {
	actors := s.stage().Free()
	expended := func(a *scene.Actor) int { return len(a.SpentSkills()) + a.Marks.UnnamedBoosts }
	slices.SortStableFunc(actors, func(a, b *scene.Actor) int {
		return cmp.Or(min(b.Focus(), 1)-min(a.Focus(), 1), expended(b)-expended(a))
	})
	// filled proposes as many of the lead's Skills as the foil's Attribute allows.
	filled := func(r scene.Refreshment) scene.Refreshment {
		spent := s.stage().Actor(r.Lead).SpentSkills()
		r.Skills = spent[:max(min(len(spent), s.stage().Actor(r.Foil).Sheet.Attributes.Score(r.Attribute)), 0)]
		return r
	}
	refreshment := bind.Draft(filled(scene.Refreshment{Lead: actors[0].ID, Foil: actors[1].ID, Attribute: actors[1].Best()}))
	refilling := bind.Field[scene.Refreshment]{Form: refreshment.Form, Get: refreshment.Get,
		Set: func(step engine.Step, r scene.Refreshment) { refreshment.Set(step, filled(r)) }}
	attributes := func() []bind.Choice[rosette.Attribute] {
		return engine.Map(rosette.AllAttributes(), func(a rosette.Attribute) bind.Choice[rosette.Attribute] {
			score := s.stage().Actor(refreshment.Get().Foil).Sheet.Attributes.Score(a)
			return bind.Choice[rosette.Attribute]{Label: fmt.Sprint(a.Title(), " ", score), Value: a}
		})
	}
	skills := bind.AnyOf(bind.Inside(refreshment, func(r *scene.Refreshment) *[]string { return &r.Skills }), func() []bind.Choice[string] {
		return namedChoices(s.stage().Actor(refreshment.Get().Lead).SpentSkills())
	})
	returning := kit.Labelled("Expended Skills that fit the moment", skills)
	owed := kit.Plain.Button("", nil)
	owing := kit.Row(owed, kit.Grow(kit.Small.Wrapped("Name what paid. Only a Skill can come back."))).Gap(8)
	refreshment.Watch(func(r scene.Refreshment) {
		stage := s.stage()
		lead := stage.Actor(r.Lead)
		s.Chip(rview.Owed(stage, lead)).ShowOn(owed)
		kit.ShowIf(lead.Marks.UnnamedBoosts > 0, owing)
		kit.ShowIf(skills.Visible(), returning)
	})
	s.askWithPreview(question{title: "Refresh", verb: "Refresh", width: 620}, refreshment.Form, kit.Column(
		kit.Small.Wrapped("Two PCs play a short scene together. "+
			"Each spends their Focus; the lead gets Skills back, and both get back their Tie with each other."),
		kit.Labelled("Lead", bind.OneOf(bind.Inside(refilling, func(r *scene.Refreshment) *engine.ID {
			return &r.Lead
		}), "Lead", s.people)),
		kit.Labelled("Foil", bind.OneOf(bind.Inside(refilling, func(r *scene.Refreshment) *engine.ID {
			return &r.Foil
		}), "Foil", s.people)),
		kit.Labelled("The foil's Attribute, which is how many Skills return",
			bind.OneOf(bind.Inside(refilling, func(r *scene.Refreshment) *rosette.Attribute {
				return &r.Attribute
			}), "On", attributes)),
		owing, returning,
	).Gap(10), func(g group) (group, error) { return scene.Refresh(g, refreshment.Get()) })
}

func (s *screen) AskSceneEnd() {
	present := bind.Draft(engine.Map(s.stage().Free(), func(a *scene.Actor) engine.ID { return a.ID }))
	s.askWithPreview(question{title: "End the scene", verb: "End the scene", width: 620}, present.Form, kit.Column(
		kit.Small.Wrapped("What works once a scene comes back, and crossed-out Afflictions go. Focus returns only after a Conflict."),
		kit.Labelled("Who was in it", bind.AnyOf(present, s.people)),
	).Gap(10), func(g group) (group, error) { return scene.EndScene(g, present.Get()) })
}

func namedChoices(names []string) []bind.Choice[string] {
	return engine.Map(names, func(name string) bind.Choice[string] { return bind.Choice[string]{Label: name, Value: name} })
}
