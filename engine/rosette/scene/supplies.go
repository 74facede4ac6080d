package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// supplies is [Call.Supplies] for one slot. While the Attack is Sure, so are the supplies for Bold.
func (s *Stage) supplies(c Call, slot rosette.Slot) (supplies []Option) {
	id, now := c.ID, slices.Clip(c.Options[slot])
	if s.filled(id, slot) {
		now = s.switchable(id, slot)
	}
	if slot == rosette.Bold && s.filled(id, rosette.Sure) {
		now = append(now, s.switchable(id, rosette.Sure)...)
	}
	// Until the party has chosen something, the options are already those of a fresh start.
	fresh := now
	if len(c.Choices) > 0 || slot == rosette.Boosts && s.filled(s.draft().By, rosette.Sure) {
		fresh = s.without(func(c rosette.Choice) bool { return c.For == id }).candidates(id, slot, rosette.Source{})
	}
	for _, o := range fresh {
		if o.Source == unnamed || o.Refusal != nil {
			continue
		}
		for _, current := range now {
			if current.Source == o.Source {
				o = current
			}
		}
		o.Seldom = s.Actor(id).seldomUses(o)
		supplies = withSupply(supplies, o)
	}
	return supplies
}

// withSupply makes one option of a Trait that always boosts under several conditions.
func withSupply(supplies []Option, o Option) []Option {
	last := len(supplies) - 1
	if last < 0 || o.Slot != rosette.Always || supplies[last].Slot != o.Slot || supplies[last].Source.Name != o.Source.Name {
		return append(supplies, o)
	}
	hint, fits := supplies[last].Hint+". "+o.Hint, supplies[last].Fits+", or "+o.Fits
	if o.Chosen {
		supplies[last] = o
	}
	supplies[last].Hint, supplies[last].Fits = hint, fits
	return supplies
}

// without returns the stage as it would be with some choices taken back.
func (s *Stage) without(gone func(rosette.Choice) bool) *Stage {
	s.universalEdges()
	other := *s
	other.draft().Choices = engine.Where(s.draft().Choices, func(c rosette.Choice) bool { return !gone(c) })
	return &other
}

// switchable is [Stage.Options] without the refusals that only say that the slot is filled.
func (s *Stage) switchable(id engine.ID, slot rosette.Slot) []Option {
	if !s.filled(id, slot) {
		return s.Options(id, slot)
	}
	// What pays for a choice may be named even when it is too late to make that choice afresh.
	options := s.without(func(c rosette.Choice) bool { return c.For == id && c.Slot == slot }).candidates(id, slot, rosette.Source{})
	for i, o := range options {
		if slices.Contains(s.draft().Choices, o.Choice) {
			options[i].Chosen, options[i].Refusal = true, nil
		}
	}
	return options
}

func (a *Actor) seldomUses(o Option) bool {
	source := o.Source
	// The story can make an Edge of any Resource, but armor is rarely one.
	held := a.holding(source)
	armor := !o.Prompt && source.Kind == rosette.FromEdge && held != nil && held.Entry.Has(rosette.BlockEdges)
	return armor || source.Via != "" || source.Kind == rosette.FromReminder || source.Kind == rosette.FromSacrifice ||
		source.Kind == rosette.FromTie && source.Owner != o.For
}

// Switch is [Choose] that first takes back whatever else fills the slot.
func Switch(g rosette.Group, choice rosette.Choice) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error { return s.switchTo(choice) })
}

func (s *Stage) switchTo(choice rosette.Choice) error {
	if choice.Slot == rosette.Applies || choice.Source == unnamed || slices.Contains(s.draft().Choices, choice) {
		return s.toggle(choice)
	}
	if err := optionFor(s.switchable(choice.For, choice.Slot), choice).Refusal; err != nil {
		return err
	}
	s.choose(choice)
	return nil
}

// Withdraw takes back whatever a party has in some slots.
func Withdraw(g rosette.Group, id engine.ID, slots ...rosette.Slot) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, _ *Actor) error {
		for _, slot := range slots {
			if err := among(slot, "a slot", Slots()...); err != nil {
				return err
			}
			s.unchoose(id, slot)
		}
		return nil
	})
}

// drawbacks lists the conditions that the table might find to apply to a party. One is
// Seldom if it cannot change this Challenge, or its Trait is about another Attribute.
func (s *Stage) drawbacks(c Call) []Option {
	a := c.Actor
	options := engine.Where(c.Options[rosette.Applies], func(o Option) bool { return o.Refusal == nil })
	for i, o := range options {
		p, _ := a.power(o.Source)
		options[i].Seldom = !o.Chosen && !s.bearsOn(a, p)
	}
	return append(options, c.Options[rosette.PaysAffliction]...)
}

func (s *Stage) bearsOn(a *Actor, p power) bool {
	switch p.Kind {
	case rosette.NoBoost:
		used := []rosette.Attribute{s.attributeOf(a)}
		if target, _ := s.Target(a.ID); s.defends(a) {
			pair := target.Defense.Attributes()
			used = pair[:]
		}
		about := cmp.Or(p.attribute(), rosette.Attribute(p.held.Entry.Family))
		return (s.boosted(a) || s.barred(a, s.doubled(a)) != nil) && (knownAttribute(about) != nil || slices.Contains(used, about))
	case rosette.NoEdge:
		return s.hasEdge()
	case rosette.InflictNoWear, rosette.NoWear:
		return s.bold(nil)
	default:
		return true
	}
}

func (s *Stage) boosted(a *Actor) bool {
	if s.attacks(a) {
		return s.boostedAgainst(nil)
	}
	return s.filled(a.ID, rosette.Boosts) || s.filled(a.ID, rosette.Always) || s.defends(a) && s.boostOfBlock(a) != ""
}
