package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// challenge is the Narrated Challenge or Contest being entered, in the party's place.
type challenge struct {
	*screen
	box          *kit.Box
	left, right  *kit.Rows[shelf]
	tiers        *kit.Rows[count]
	result, sums *kit.Text
}

func newChallenge(s *screen) *challenge {
	c := &challenge{
		screen: s, left: newShelves(kit.Label, 10), right: newShelves(kit.Label, 10), tiers: newCounts(kit.Column()),
		result: kit.Heading.Line(""), sums: kit.Small.Line(""),
	}
	c.box = kit.Column(
		kit.Grow(kit.Row(
			kit.Grow(kit.NewScroll(kit.Column(c.left.Box).Pad(12, 16))), kit.Divider(),
			kit.Grow(kit.NewScroll(kit.Column(c.right.Box, c.tiers.Box).Gap(8).Pad(12, 16))),
		).Stretch()), kit.Divider(),
		kit.Row(kit.Grow(kit.Column(c.result, c.sums)), kit.Plain.Button("Cancel", func() { s.enter(scene.Clear) }), kit.Primary.Button("Apply", s.apply)).Gap(8).Pad(10, 16),
	).On(kit.Surface).Edged(kit.Line).Rounded(10)
	return c
}

func (c *challenge) show() {
	draft, by, outcome := c.stage.Challenge(), c.stage.Challenger(), c.stage.Outcome()
	var rival *scene.Actor
	var rivalID engine.ID
	c.result.SetText(outcome.Headline)
	if c.sums.SetText(working(outcome.Total)); len(outcome.Results) > 0 {
		rival, rivalID = outcome.Results[0].Target, draft.Targets[0].ID
		c.sums.SetText(working(outcome.Total) + "   v   " + working(outcome.Results[0].Against))
	}
	// Picking the other party swaps the two.
	swapped := func(picked, other, instead engine.ID) engine.ID {
		return map[bool]engine.ID{true: instead, false: other}[picked == other]
	}
	c.left.Set(c.party("Who", by, c.stage.Attribute(), func(id engine.ID) (engine.ID, engine.ID) { return id, swapped(id, rivalID, by.ID) }))
	if rival != nil {
		attribute := cmp.Or(draft.Targets[0].Attribute, c.stage.Attribute())
		c.right.Set(c.party("Against", rival, attribute, func(id engine.ID) (engine.ID, engine.ID) { return swapped(id, by.ID, rivalID), id }))
		c.tiers.Set(nil)
		return
	}
	c.showTiers(draft.Tiers)
}

func (c *challenge) party(title string, a *scene.Actor, attribute rosette.Attribute, cast func(engine.ID) (by, rival engine.ID)) []shelf {
	people := engine.Map(c.stage.Actors(), func(other *scene.Actor) chip {
		by, rival := cast(other.ID)
		return chip{label: other.Name, name: title + ": " + other.Name, on: other.ID == a.ID, do: func() {
			c.enter(func(g group) (group, error) { return scene.OpenChallenge(g, by, rival) })
		}}
	})
	calls := []chip{c.slot(a.ID, rosette.Boosts), c.slot(a.ID, rosette.Always), c.slot(a.ID, rosette.Succeeds)}
	calls = append(calls, engine.Map(c.stage.Options(a.ID, rosette.Triggered), c.choosing)...)
	calls = engine.Map(calls, func(call chip) chip { return call.called(a.Name + ": " + call.label) })
	return append([]shelf{{title: title, chips: people}, {title: "Using", chips: c.attributeChips(a, attribute)}, {chips: calls}}, c.shelves(a)...)
}

func (c *challenge) showTiers(tiers []int) {
	set := func(tiers []int) { c.enter(func(g group) (group, error) { return scene.SetTiers(g, tiers) }) }
	var chips []chip
	var counts []count
	for i, tn := range scene.UsualTiers() {
		at := slices.Index(tiers, tn)
		chips = append(chips, chip{label: fmt.Sprintf("TN %d, %s", tn, []string{"tricky", "notable", "exceptional"}[i]), on: at >= 0, do: func() {
			if at >= 0 {
				set(engine.Without(tiers, at))
			} else {
				set(engine.With(tiers, tn))
			}
		}})
	}
	for i, tn := range tiers {
		counts = append(counts, count{fmt.Sprint("Tier ", i+1), tn, func(to int) { set(engine.Replaced(tiers, i, to)) }})
	}
	c.right.Set([]shelf{{title: "Target numbers", about: engine.Topic{Name: "TN"}, words: "The Narrator sets one, or several for degrees of success. Matching a TN is enough.", chips: chips}})
	c.tiers.Set(counts)
}

func (s *screen) people() []choice[engine.ID] {
	return engine.Map(s.stage.Actors(), func(a *scene.Actor) choice[engine.ID] { return choice[engine.ID]{a.Name, a.ID} })
}

func (s *screen) askRefresh() {
	actors := slices.Clone(s.stage.Actors())
	slices.SortStableFunc(actors, func(a, b *scene.Actor) int {
		return cmp.Or(min(b.Focus(), 1)-min(a.Focus(), 1), len(b.SpentSkills())-len(a.SpentSkills()))
	})
	// filled proposes as many of the lead's Skills as the foil's Attribute allows.
	filled := func(r scene.Refreshment) scene.Refreshment {
		spent := s.stage.Actor(r.Lead).SpentSkills()
		r.Skills = spent[:max(min(len(spent), s.stage.Actor(r.Foil).Sheet.Attributes.Score(r.Attribute)), 0)]
		return r
	}
	refreshment := scratch(filled(scene.Refreshment{Lead: actors[0].ID, Foil: actors[1].ID, Attribute: actors[1].Best()}))
	refilling := field[scene.Refreshment]{refreshment.form, refreshment.get, func(step engine.Step, r scene.Refreshment) { refreshment.set(step, filled(r)) }}
	attributes := func() []choice[rosette.Attribute] {
		return engine.Map(rosette.AllAttributes(), func(a rosette.Attribute) choice[rosette.Attribute] {
			return choice[rosette.Attribute]{fmt.Sprint(a.Title(), " ", s.stage.Actor(refreshment.get().Foil).Sheet.Attributes.Score(a)), a}
		})
	}
	skills := toggleChips(inside(refreshment, func(r *scene.Refreshment) *[]string { return &r.Skills }), func() []choice[string] {
		return engine.Map(s.stage.Actor(refreshment.get().Lead).SpentSkills(), func(skill string) choice[string] { return choice[string]{skill, skill} })
	})
	expended := kit.Labelled("Expended Skills that fit the moment", skills)
	refreshment.watch(func(scene.Refreshment) { kit.ShowIf(skills.Visible(), expended) })
	s.previewed("Refresh", "Refresh", 620, refreshment.form, kit.Column(
		kit.Small.Wrapped("Two PCs play a short scene together. Each spends their Focus; the lead gets Skills back, and both get back their Tie with each other."),
		kit.Labelled("Lead", choiceChips(inside(refilling, func(r *scene.Refreshment) *engine.ID { return &r.Lead }), "Lead", s.people)),
		kit.Labelled("Foil", choiceChips(inside(refilling, func(r *scene.Refreshment) *engine.ID { return &r.Foil }), "Foil", s.people)),
		kit.Labelled("The foil's Attribute, which is how many Skills return", choiceChips(inside(refilling, func(r *scene.Refreshment) *rosette.Attribute { return &r.Attribute }), "On", attributes)),
		expended,
	).Gap(10), func(g group) (group, error) { return scene.Refresh(g, refreshment.get()) })
}

func (s *screen) askSceneEnd() {
	present := scratch(engine.Map(s.stage.Actors(), func(a *scene.Actor) engine.ID { return a.ID }))
	s.previewed("End the scene", "End the scene", 620, present.form, kit.Column(
		kit.Small.Wrapped("What works once a scene comes back, and crossed-out Afflictions go. Focus returns only after a Conflict."),
		kit.Labelled("Who was in it", toggleChips(present, s.people)),
	).Gap(10), func(g group) (group, error) { return scene.EndScene(g, present.get()) })
}

// toggleChips picks any number of the choices.
func toggleChips[E comparable](f field[[]E], choices func() []choice[E]) *kit.Box {
	chips := chipFlow()
	f.watch(func(now []E) {
		chips.Set(engine.Map(listed(choices()), func(c choice[E]) chip {
			at := slices.Index(now, c.value)
			return chip{label: c.label, on: at >= 0, do: func() {
				if at >= 0 {
					f.put("", engine.Without(now, at))
				} else {
					f.put("", engine.With(now, c.value))
				}
			}}
		}))
	})
	return chips.Box
}
