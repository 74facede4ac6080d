package play

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// holdings lists what the actor has, each with what can be done with it now.
func (sh *sheet) holdings() []shelf {
	a, feats := sh.a, sh.stage.Feats(sh.a)
	shelves := []shelf{{chips: sh.gains()}}
	// Setbacks lead, since the ways to be rid of one are easy to miss.
	for _, held := range slices.Concat(a.Sheet.Setbacks, a.Sheet.Traits, a.Sheet.Resources) {
		item := shelf{title: held.Label(), about: held.Entry.Topic(), words: held.Entry.Kind.Title() + ". " + held.Entry.Brief()}
		for _, feat := range feats {
			if feat.Source.Name == held.Label() {
				item.chips = append(item.chips, chip{label: "Use " + feat.Label, tip: feat.Hint, refusal: feat.Refusal, do: func() { sh.perform(a, feat) }})
			}
		}
		if section := held.Entry.Kind.Section(); section != rosette.SectionTraits {
			item.words += lockNote(a, held.Name)
			item.chips = append(item.chips, sh.partings(held, section)...)
		}
		if mechanics := sh.mechanicsChip(held.Entry); mechanics.label != "" {
			item.chips = append(item.chips, mechanics)
		}
		shelves = append(shelves, item)
	}
	for _, grant := range a.Marks.Grants {
		shelves = append(shelves, shelf{title: "An Edge is waiting", words: "From " + grant.Trait + ". The next Attack that it fits takes it up by itself."})
	}
	for _, awaited := range a.Marks.Awaited {
		shelves = append(shelves, shelf{
			title: awaited.Item + " is gone",
			words: fmt.Sprintf("%s replaces it once %s has played %s to the end, counting this one.", awaited.Trait, a.Name, engine.Count(awaited.Sessions, "session")),
		})
	}
	return shelves
}

func lockNote(a *scene.Actor, resource string) string {
	if slices.Contains(a.Gaining, resource) {
		return " In this Conflict it gives Edges, and cannot block."
	} else if slices.Contains(a.Blocking, resource) {
		return " In this Conflict it blocks, and cannot give an Edge."
	}
	return ""
}

func (sh *sheet) gains() []chip {
	a := sh.a
	gain := func(noun string, kinds []rosette.Kind) chip {
		return chip{label: "+ " + noun, tip: "Add one, as the table decides", do: func() {
			sh.pick(noun, kinds, func(pick engine.Pick, kind rosette.Kind) {
				sh.do(func(g group) (group, error) { return scene.Gain(g, a.ID, kind.Section(), pick) })
			})
		}}
	}
	chips := []chip{gain("Resource", resourceKinds), gain("Setback", setbackKinds)}
	if a.Role == rosette.PC {
		chips = append(chips, chip{
			label: "Free Resource", tip: "Once a session, gain a Common Resource or be rid of a Common Setback", refusal: a.CanChangeFreely(),
			do: func() {
				sh.pick("Common Resource", resourceKinds[:1], func(pick engine.Pick, _ rosette.Kind) {
					sh.do(func(g group) (group, error) { return scene.GainFreely(g, a.ID, pick) })
				})
			},
		}, chip{label: "+ Secret", tip: "A PC can make a new Secret at any time", do: func() { sh.askSecret(a) }})
	} else {
		chips = append(chips, gain("Trait", traitKinds))
	}
	if len(a.Gaining)+len(a.Blocking) > 0 {
		chips = append(chips, sh.offering("Unlock", "Let each Resource gain or block Edges afresh", func(g group) (group, error) { return scene.Unlock(g, a.ID) }))
	}
	return chips
}

// partings are the ways to be rid of a Resource or Setback outside a Challenge.
func (sh *sheet) partings(held rosette.Held, section engine.Section) (chips []chip) {
	a, label := sh.a, held.Label()
	if section == rosette.SectionSetbacks && a.Role == rosette.PC {
		chips = append(chips, sh.offering("Remove for free", "Uses this session's one free change", func(g group) (group, error) { return scene.RemoveFreely(g, a.ID, label) }))
		for _, resource := range listed(a.Sheet.Resources) {
			chips = append(chips, sh.offering("Trade "+resource.Name, "Give up that Resource to be rid of this",
				func(g group) (group, error) { return scene.Trade(g, a.ID, resource.Label(), label) }))
		}
	}
	lose := chip{label: "Lose it", name: "Lose " + held.Name, tip: "It goes in the story. To sacrifice a Resource, name it as a boost or an automatic success"}
	lose.do = sh.doing(func(g group) (group, error) { return scene.Lose(g, a.ID, section, label) })
	return append(chips, lose)
}

// perform uses a Trait, at once if there is nothing to ask.
func (s *screen) perform(a *scene.Actor, feat scene.Feat) {
	details := scratch(scene.Details{})
	act := func(g group) (group, error) { return scene.Perform(g, a.ID, feat.Source, details.get()) }
	if feat.Gives == "" && !feat.Aimed && !feat.Costs {
		s.do(act)
		return
	}
	body := kit.Column(kit.Body.Wrapped(feat.Hint + ".")).Gap(12)
	if feat.Gives != "" {
		resource := inside(details, func(d *scene.Details) *engine.Pick { return &d.Resource })
		body.Add(kit.Row(kit.Plain.Button("Choose a "+feat.Gives.Noun()+"…", func() {
			s.pick(feat.Gives.Noun(), []rosette.Kind{feat.Gives}, func(pick engine.Pick, _ rosette.Kind) { resource.put("", pick) })
		})))
	}
	if feat.Aimed {
		people := []choice[engine.ID]{{"Whoever is attacked next", ""}}
		for _, other := range s.stage.Actors() {
			if other.ID != a.ID {
				people = append(people, choice[engine.ID]{other.Name, other.ID})
			}
		}
		body.Add(kit.Labelled("On whom?", choiceChips(inside(details, func(d *scene.Details) *engine.ID { return &d.Against }), "Against", fixed(people...))))
	}
	if feat.Costs {
		price := fixed(choice[bool]{"1 Stress", false}, choice[bool]{"An Affliction", true})
		body.Add(kit.Labelled("Using it again costs", choiceChips(inside(details, func(d *scene.Details) *bool { return &d.PayAffliction }), "Pay", price)))
	}
	s.previewed(feat.Label, "Use it", 560, details.form, body, act)
}
