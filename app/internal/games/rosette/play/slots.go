package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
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
// always in sight; the rest appears, at the top, once its slot is filled. To
// save room only one slot at a time lists what could be named for it.
func (s *screen) shelves(a *scene.Actor) []shelf {
	var filled, offered []shelf
	var waiting []bind.Chip
	sure, certain, inHand := s.slot(a.ID, rosette.Sure).On, s.slot(a.ID, rosette.Succeeds).On, s.slotInHand(a)
	for _, slot := range scene.Slots() {
		options := s.stage.Options(a.ID, slot)
		if len(options) == 0 || slotTitles[slot] == "" || slot == rosette.Sure && !sure || slot == rosette.Bold && sure {
			continue
		}
		here := rosette.Choice{For: a.ID, Slot: slot}
		switch item := s.slotShelf(a, slot, options, inHand != "" && slot != inHand); {
		case len(item.chips)+len(item.offers) == 0:
		case slot != inHand && slices.Contains(s.unnamedSlots(a), slot):
			waiting = append(waiting, bind.Chip{Label: slotTitles[slot] + "…", Tip: "Name what is spent, if you like", Do: func() { s.naming = here; s.show() }})
		case options[0].Chosen:
			filled = append(filled, item)
		case !certain || slot == rosette.WithEdge || slot == rosette.PaysAffliction:
			offered = append(offered, item)
		}
	}
	if len(waiting) > 0 {
		filled = append([]shelf{{chips: waiting}}, filled...)
	}
	return append(filled, offered...)
}

// unnamedSlots lists, oldest first, what a party has called without saying where it comes from.
func (s *screen) unnamedSlots(a *scene.Actor) (slots []rosette.Slot) {
	for _, c := range s.stage.Challenge().Choices {
		if c.For == a.ID && c.Source.Kind == rosette.Unnamed && slotTitles[c.Slot] != "" && c.Slot != rosette.PaysAffliction {
			slots = append(slots, c.Slot)
		}
	}
	return slots
}

// slotInHand is the unnamed slot that the user asked for, or else the latest, or "".
func (s *screen) slotInHand(a *scene.Actor) rosette.Slot {
	switch slots := s.unnamedSlots(a); {
	case s.naming.For == a.ID && slices.Contains(slots, s.naming.Slot):
		return s.naming.Slot
	case len(slots) > 0:
		return slots[len(slots)-1]
	}
	return ""
}

// slotShelf lays out one slot. Unless it is cramped, each offer says when it fits.
func (s *screen) slotShelf(a *scene.Actor, slot rosette.Slot, options []scene.Option, cramped bool) shelf {
	item, fold := shelf{title: slotTitles[slot], about: engine.Topic{Name: slotArticles[slot]}}, rosette.Choice{For: a.ID, Slot: slot}
	// An NPC with no Skills left may still have something to sacrifice.
	naming := !options[0].Prompt && (options[0].Chosen || options[0].Refusal != nil)
	options = engine.Where(options, func(o scene.Option) bool { return o.Prompt || o.Source.Kind != rosette.Unnamed })
	chosen := engine.Where(options, func(o scene.Option) bool { return o.Chosen })
	open := engine.Where(options, func(o scene.Option) bool { return o.Refusal == nil && (o.Prompt || naming) })
	shown, folded := open, false
	if naming && len(chosen) == 0 && len(open) > 0 {
		item.title += " (naming it is optional)"
		shown = append(shown, engine.Where(options, func(o scene.Option) bool { return o.Refusal != nil && !o.Moot })...)
		usual := engine.Where(open, func(o scene.Option) bool { return !seldom(a, o) })
		if folded = s.unfolded != fold && len(usual) < len(shown); folded {
			shown = usual
		}
	}
	for _, o := range merged(shown) {
		c := s.choosing(o).Called(fmt.Sprintf("%s %s: %s", a.Name, slot, o.Label))
		if o.Prompt && !o.Chosen {
			// The player's own details of a Trait give way to its condition.
			c.Label, _, _ = strings.Cut(o.Label, " (")
			c.Tip = o.Label + ". " + o.Hint
		}
		if o.Prompt && !o.Chosen && o.Refusal == nil && !cramped {
			item.offers = append(item.offers, offer{c, o.Fits})
		} else {
			item.chips = append(item.chips, c)
		}
	}
	if folded {
		item.chips = append(item.chips, bind.Chip{
			Label: "More…", Name: fmt.Sprintf("%s %s: more", a.Name, slot), Tip: "Sacrifices, the rarer ways, and what is already spent",
			Do: func() { s.unfolded = fold; s.show() },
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
			distinct[last].Fits += ", or " + o.Fits
		}
	}
	return distinct
}

// seldom marks the options that would crowd out the usual ones.
func seldom(a *scene.Actor, o scene.Option) bool {
	source := o.Source
	// The story can make an Edge of any Resource, but armor is rarely one.
	guard := !o.Prompt && source.Kind == rosette.FromEdge &&
		slices.ContainsFunc(a.Sheet.Resources, func(h rosette.Held) bool { return h.Name == source.Name && h.Entry.Has(rosette.BlockEdges) })
	return guard || source.Via != "" || source.Kind == rosette.FromReminder || source.Kind == rosette.FromTie && source.Owner != o.For ||
		source.Kind == rosette.FromSacrifice && o.Slot != rosette.Succeeds
}

func (s *screen) attributeChips(a *scene.Actor, chosen rosette.Attribute) []bind.Chip {
	return engine.Map(rosette.AllAttributes(), func(attribute rosette.Attribute) bind.Chip {
		return bind.Chip{
			Label: fmt.Sprintf("%s %d", attribute.Title(), a.Sheet.Attributes.Score(attribute)), Name: a.Name + " uses " + attribute.Title(),
			Tip: "Use " + attribute.Title(), About: engine.Topic{Name: attribute.Title()}, On: attribute == chosen,
			Do: func() { s.enter(func(g group) (group, error) { return scene.SetAttribute(g, a.ID, attribute) }) },
		}
	})
}
