package play

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// holdings lists what the actor has, each with what can be done with it now.
func (sh *sheetDialog) holdings() []chipSection {
	a, feats := sh.a, sh.stage.Feats(sh.a)
	sections := []chipSection{{chips: sh.gains()}}
	// Setbacks lead, since the ways to be rid of one are easy to miss.
	for _, held := range slices.Concat(a.Sheet.Setbacks, a.Sheet.Traits, a.Sheet.Resources) {
		item := chipSection{title: held.Label(), about: held.Entry.Topic(), words: held.Entry.Kind.Title() + ". " + held.Entry.Brief()}
		for _, feat := range feats {
			if feat.Source.Name == held.Label() {
				item.chips = append(item.chips, bind.Chip{Label: "Use " + feat.Label, Tip: feat.Hint, Refusal: feat.Refusal,
					Do: func() { sh.perform(a, feat) }})
			}
		}
		if section := held.Entry.Kind.Section(); section != rosette.SectionTraits {
			item.words += lockNote(a, held.Name)
			item.chips = append(item.chips, sh.removalChips(held, section)...)
		}
		if mechanics := sh.mechanicsChip(held.Entry); mechanics.Label != "" {
			item.chips = append(item.chips, mechanics)
		}
		sections = append(sections, item)
	}
	for _, grant := range a.Marks.Grants {
		sections = append(sections, chipSection{title: "An Edge is waiting",
			words: "From " + grant.Trait + ". The next Attack that it fits takes it up by itself."})
	}
	for _, awaited := range a.Marks.Awaited {
		sections = append(sections, chipSection{
			title: awaited.Item + " is gone",
			words: fmt.Sprintf("%s replaces it once %s has played %s to the end, counting this one.", awaited.Trait, a.Name,
				engine.Count(awaited.Sessions, "session")),
		})
	}
	return sections
}

func lockNote(a *scene.Actor, resource string) string {
	if slices.Contains(a.Gaining, resource) {
		return " In this Conflict it gives Edges, and cannot block."
	} else if slices.Contains(a.Blocking, resource) {
		return " In this Conflict it blocks, and cannot give an Edge."
	}
	return ""
}

func (sh *sheetDialog) gains() []bind.Chip {
	a := sh.a
	gain := func(noun string, kinds []rosette.Kind) bind.Chip {
		return bind.Chip{Label: "+ " + noun, Tip: "Add one, as the table decides", Do: func() {
			sh.pick(noun, kinds, func(pick engine.Pick, kind rosette.Kind) {
				sh.do(func(g group) (group, error) { return scene.Gain(g, a.ID, kind.Section(), pick) })
			})
		}}
	}
	chips := []bind.Chip{gain("Resource", resourceKinds), gain("Setback", setbackKinds)}
	if a.Role == rosette.PC {
		chips = append(chips, bind.Chip{
			Label: "Free Resource", Tip: "Once a session, gain a Common Resource or be rid of a Common Setback",
			Refusal: a.CanChangeFreely(),
			Do: func() {
				sh.pick("Common Resource", resourceKinds[:1], func(pick engine.Pick, _ rosette.Kind) {
					sh.do(func(g group) (group, error) { return scene.GainFreely(g, a.ID, pick) })
				})
			},
		}, bind.Chip{Label: "+ Secret", Tip: "A PC can make a new Secret at any time", Do: func() { sh.askSecret(a) }})
	} else {
		chips = append(chips, gain("Trait", traitKinds))
	}
	if len(a.Gaining)+len(a.Blocking) > 0 {
		chips = append(chips, sh.offering("Unlock", "Let each Resource gain or block Edges afresh", func(g group) (group, error) {
			return scene.Unlock(g, a.ID)
		}))
	}
	return chips
}

// removalChips are the ways to be rid of a Resource or Setback outside a Challenge.
func (sh *sheetDialog) removalChips(held rosette.Held, section engine.Section) (chips []bind.Chip) {
	a, label := sh.a, held.Label()
	if section == rosette.SectionSetbacks && a.Role == rosette.PC {
		chips = append(chips, sh.offering("Remove for free", "Uses this session's one free change", func(g group) (group, error) {
			return scene.RemoveFreely(g, a.ID, label)
		}))
		for _, resource := range bind.Listed(a.Sheet.Resources) {
			chips = append(chips, sh.offering("Trade "+resource.Name, "Give up that Resource to be rid of this",
				func(g group) (group, error) { return scene.Trade(g, a.ID, resource.Label(), label) }))
		}
	}
	lose := bind.Chip{Label: "Lose it", Name: "Lose " + held.Name,
		Tip: "It goes in the story. To sacrifice a Resource, name it as a boost or an automatic success"}
	lose.Do = sh.doing(func(g group) (group, error) { return scene.Lose(g, a.ID, section, label) })
	return append(chips, lose)
}

// perform uses a Trait, at once if there is nothing to ask.
func (s *screen) perform(a *scene.Actor, feat scene.Feat) {
	details := bind.Draft(scene.Details{})
	act := func(g group) (group, error) { return scene.Perform(g, a.ID, feat.Source, details.Get()) }
	if feat.Gives == "" && !feat.Aimed && !feat.Costs {
		s.do(act)
		return
	}
	body := kit.Column(kit.Body.Wrapped(feat.Hint + ".")).Gap(12)
	if feat.Gives != "" {
		resource := bind.Inside(details, func(d *scene.Details) *engine.Pick { return &d.Resource })
		body.Add(kit.Row(kit.Plain.Button("Choose a "+feat.Gives.Noun()+"…", func() {
			s.pick(feat.Gives.Noun(), []rosette.Kind{feat.Gives}, func(pick engine.Pick, _ rosette.Kind) { resource.Put("", pick) })
		})))
	}
	if feat.Aimed {
		people := []bind.Choice[engine.ID]{{Label: "Whoever is attacked next", Value: ""}}
		for _, other := range s.stage.Actors() {
			if other.ID != a.ID {
				people = append(people, bind.Choice[engine.ID]{Label: other.Name, Value: other.ID})
			}
		}
		body.Add(kit.Labelled("On whom?", bind.OneOf(bind.Inside(details, func(d *scene.Details) *engine.ID {
			return &d.Against
		}), "Against", bind.Fixed(people...))))
	}
	if feat.Costs {
		price := either("1 Stress", "An Affliction")
		body.Add(kit.Labelled("Using it again costs", bind.OneOf(bind.Inside(details, func(d *scene.Details) *bool {
			return &d.PayAffliction
		}), "Pay", price)))
	}
	s.askWithPreview(feat.Label, "Use it", 560, details.Form, body, act)
}
