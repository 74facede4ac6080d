package play

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

var slotTitles = map[rosette.Slot]string{
	rosette.Applies: "Does one of these apply?", rosette.Always: "Always boosted by",
	rosette.Bold: "Bold with", rosette.Sure: "Sure with", rosette.Boosts: "Boosts with",
	rosette.WithEdge: "Edge from", rosette.Blocks: "Blocks with", rosette.Succeeds: "Succeeds by", rosette.PaysAffliction: "A costly Trait",
}

// shelves lays out a party's finer choices. What a Trait or Resource offers is
// always in sight; the rest appears, at the top, once its slot is filled.
func (s *screen) shelves(a *scene.Actor) []shelf {
	var filled, offered []shelf
	sure := s.slot(a.ID, rosette.Sure).on
	for _, slot := range scene.Slots() {
		options := s.stage.Options(a.ID, slot)
		if len(options) == 0 || slotTitles[slot] == "" || slot == rosette.Sure && !sure || slot == rosette.Bold && sure {
			continue
		}
		if item := s.slotShelf(a, slot, options); len(item.chips) > 0 && options[0].Chosen {
			filled = append(filled, item)
		} else if len(item.chips) > 0 {
			offered = append(offered, item)
		}
	}
	return append(filled, offered...)
}

func (s *screen) slotShelf(a *scene.Actor, slot rosette.Slot, options []scene.Option) shelf {
	item, fold := shelf{title: slotTitles[slot]}, rosette.Choice{For: a.ID, Slot: slot}
	// An NPC with no Skills left may still have something to sacrifice.
	naming := !options[0].Prompt && (options[0].Chosen || options[0].Refusal != nil)
	options = engine.Where(options, func(o scene.Option) bool { return o.Prompt || o.Source.Kind != rosette.Unnamed })
	chosen := engine.Where(options, func(o scene.Option) bool { return o.Chosen })
	open := engine.Where(options, func(o scene.Option) bool { return o.Refusal == nil && (o.Prompt || naming) })
	shown, folded := open, false
	if naming && len(chosen) == 0 && len(open) > 0 {
		item.title += " (naming it is optional)"
		shown = append(shown, engine.Where(options, func(o scene.Option) bool { return o.Refusal != nil && !o.Moot })...)
		usual := engine.Where(open, func(o scene.Option) bool { return !seldom(o) })
		if folded = s.unfolded != fold && len(usual) < len(shown); folded {
			shown = usual
		}
	}
	item.chips = engine.Map(merged(shown), func(o scene.Option) chip {
		return s.choosing(o).called(fmt.Sprintf("%s %s: %s", a.Name, slot, o.Label))
	})
	if folded {
		item.chips = append(item.chips, chip{
			label: "More…", name: fmt.Sprintf("%s %s: more", a.Name, slot), tip: "Sacrifices, the rarer ways, and what is already spent",
			do: func() { s.unfolded = fold; s.show() },
		})
	}
	if slot == rosette.PaysAffliction {
		chosen = options
	}
	item.after = strings.Join(engine.Map(chosen, func(o scene.Option) string { return o.Hint + "." }), " ")
	return item
}

// merged makes one chip of a Trait that gives the same thing under several conditions.
func merged(options []scene.Option) (distinct []scene.Option) {
	for _, o := range options {
		last := len(distinct) - 1
		if last < 0 || o.Slot != rosette.Always || distinct[last].Label != o.Label {
			distinct = append(distinct, o)
		} else {
			distinct[last].Hint += ". " + o.Hint
		}
	}
	return distinct
}

// seldom marks the options that would crowd out the usual ones.
func seldom(o scene.Option) bool {
	source := o.Source
	return source.Via != "" || source.Kind == rosette.FromReminder || source.Kind == rosette.FromTie && source.Owner != o.For ||
		source.Kind == rosette.FromSacrifice && o.Slot != rosette.Succeeds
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
