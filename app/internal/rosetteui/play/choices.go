package play

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

var namingTitles = map[rosette.Slot]string{
	rosette.Bold: "Bold with", rosette.Sure: "Sure with", rosette.Boosts: "Boosts with",
	rosette.WithEdge: "Edge from", rosette.Blocks: "Blocks with", rosette.Succeeds: "Succeeds by",
}

// shelves lays out a party's finer choices. What a Trait or Resource offers is
// always in sight; the rest appears once its slot is filled, to be named or not.
func (s *screen) shelves(a *scene.Actor) (shelves []shelf) {
	var prompts []chip
	sure := s.slot(a.ID, rosette.Sure).on
	for _, slot := range scene.Slots() {
		options := s.stage.Options(a.ID, slot)
		if len(options) == 0 || slot == rosette.Sure && !sure || slot == rosette.Bold && sure {
			continue
		}
		for _, o := range options {
			if o.Prompt && o.Refusal == nil {
				prompts = append(prompts, s.choosing(o).called(fmt.Sprintf("%s: %s (%s)", a.Name, o.Label, slot)))
			}
		}
		// An NPC with no Skills left may still have something to sacrifice.
		if title := namingTitles[slot]; title != "" && (options[0].Chosen || options[0].Refusal != nil) {
			if chips := s.namings(a, options[1:]); len(chips) > 0 {
				shelves = append(shelves, shelf{title: title + " (optional; what you name is spent)", chips: chips})
			}
		}
	}
	if len(prompts) > 0 {
		shelves = append(shelves, shelf{title: "Tick what fits the story", ticks: prompts})
	}
	return shelves
}

// namings lists what could fill a slot: only the one chosen, or else the open ones before the barred.
func (s *screen) namings(a *scene.Actor, options []scene.Option) []chip {
	shown := engine.Where(options, func(o scene.Option) bool { return o.Chosen })
	if len(shown) == 0 {
		if shown = engine.Where(options, func(o scene.Option) bool { return o.Refusal == nil }); len(shown) == 0 {
			return nil
		}
		shown = append(shown, engine.Where(options, func(o scene.Option) bool { return o.Refusal != nil && !o.Moot })...)
	}
	shown = slices.DeleteFunc(shown, func(o scene.Option) bool { return o.Prompt && o.Refusal == nil })
	return engine.Map(shown, func(o scene.Option) chip { return s.choosing(o).called(a.Name + ": " + o.Label) })
}

func (s *screen) attributeChips(a *scene.Actor, chosen rosette.Attribute) []chip {
	return engine.Map(rosette.AllAttributes(), func(attribute rosette.Attribute) chip {
		return chip{
			label: fmt.Sprintf("%s %d", attribute.Title(), a.Sheet.Attributes.Score(attribute)), name: a.Name + " uses " + attribute.Title(),
			tip: "Use " + attribute.Title(), on: attribute == chosen,
			do: func() { s.enter(func(g group) (group, error) { return scene.SetAttribute(g, a.ID, attribute) }) },
		}
	})
}
