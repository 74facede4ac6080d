package scene

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// power is one effect of something that an actor holds.
type power struct {
	rosette.Effect
	held  *rosette.Held
	place int
}

func (a *Actor) powers(kinds ...rosette.EffectKind) iter.Seq[power] {
	return func(yield func(power) bool) {
		for _, held := range a.held {
			effects := held.Entry.Effects
			for place := range effects {
				if slices.Contains(kinds, effects[place].Kind) && !yield(power{effects[place], held, place}) {
					return
				}
			}
		}
	}
}

func (a *Actor) has(kind rosette.EffectKind) bool {
	return slices.ContainsFunc(a.held, func(h *rosette.Held) bool { return h.Entry.Has(kind) })
}

// power finds the effect that a source names.
func (a *Actor) power(source rosette.Source) (power, bool) {
	if source.Kind != rosette.FromEffect || source.Place < 0 {
		return power{}, false
	}
	for _, held := range a.held {
		if source.Place < len(held.Entry.Effects) && held.Label() == source.Name {
			return power{held.Entry.Effects[source.Place], held, source.Place}, true
		}
	}
	return power{}, false
}

// holding finds the entry behind a source, or returns nil.
func (a *Actor) holding(source rosette.Source) *rosette.Held {
	if p, ok := a.power(source); ok {
		return p.held
	}
	switch source.Kind {
	case rosette.FromEdge, rosette.FromResource, rosette.FromSacrifice, rosette.FromSetback:
		for _, held := range a.held {
			if source.Kind == rosette.FromSacrifice && source == sacrificeSource(*held) ||
				source.Kind != rosette.FromSacrifice && held.Name == cmp.Or(source.Via, source.Name) {
				return held
			}
		}
	default:
	}
	return nil
}

func sacrificeSource(held rosette.Held) rosette.Source {
	return rosette.Source{Kind: rosette.FromSacrifice, Name: held.Label()}
}

func (p power) source() rosette.Source {
	return rosette.Source{Kind: rosette.FromEffect, Name: p.held.Label(), Place: p.place}
}

// limiting is the effect whose uses the power takes: its own, or those of the Story that it is part of.
func (p *power) limiting() *power {
	if p.WithStory {
		for place, effect := range slices.Backward(p.held.Entry.Effects) {
			if effect.Kind == rosette.Story && effect.Per != "" {
				return &power{effect, p.held, place}
			}
		}
	}
	return p
}

// per is how long a use stays spent, or "" if there is no limit.
func (p power) per() rosette.Span { return p.limiting().Per }

// use is the box that using the power ticks.
func (p power) use() rosette.Spent { return rosette.Spent{Source: p.limiting().source(), Per: p.per()} }

// attribute is the only one that the power concerns, or "".
func (p power) attribute() rosette.Attribute {
	if !p.ChosenAttribute {
		return p.Attribute
	}
	var chosen rosette.Attribute
	if chosen.UnmarshalText([]byte(p.held.Choice)) == nil {
		return chosen
	}
	return p.Attribute
}

// usedUp says why a power cannot be used again yet.
func (a *Actor) usedUp(p power) error {
	if p.per() != "" && a.timesSpent(p.use().Source) > 0 {
		return engine.Refuse("%s has been used this %s.", p.held.Name, p.per())
	}
	// What a Trait does with its own item, it cannot do while the item is gone.
	ownsItem := slices.ContainsFunc(p.held.Entry.Effects, func(e rosette.Effect) bool { return e.Gain.Item != "" })
	for _, awaited := range a.Marks.Awaited {
		if ownsItem && awaited.Trait == p.held.Name {
			return engine.Refuse("%s is gone until it is replaced.", awaited.Item)
		}
	}
	return nil
}

// unsuited says why an effect has no bearing on this Challenge against any of the others.
func (s *Stage) unsuited(a *Actor, p power, others []*Actor) error {
	met := func(other *Actor) bool { return other.ID == Opponent || a.tiedTo(other) == (p.Only == rosette.Tied) }
	switch only := p.attribute(); {
	case only != "" && p.Kind != rosette.NoBoost && only != s.attributeOf(a):
		return engine.Refuse("%s works only with %s.", p.held.Name, only.Title())
	case p.Defense != "" && s.defends(a) && p.Defense != s.defenseOf(a):
		return engine.Refuse("%s helps only %s.", p.held.Name, p.Defense.Title())
	case p.Only == "" || len(others) == 0 || slices.ContainsFunc(others, met):
		return nil
	case p.Only == rosette.Tied:
		return engine.Refuse("%s matters only with someone %s has a Tie with.", p.held.Name, a.Name)
	}
	return engine.Refuse("%s does not count with someone %s has a Tie with.", p.held.Name, a.Name)
}

// facing is [Stage.opposite] for a power to which it matters, as it does only to one that turns on a Tie.
func (s *Stage) facing(a *Actor, p power) []*Actor {
	if p.Only == "" {
		return nil
	}
	return s.opposite(a)
}

func (s *Stage) defenseOf(a *Actor) rosette.Defense {
	target, _ := s.Target(a.ID)
	return target.Defense
}

// asks reports whether the table must say that an effect applies. Nobody pays for a costly Trait unasked.
func (a *Actor) asks(p power) bool {
	return p.When != "" || p.per() != "" || a.costly(p.held)
}

// inForce returns an effect of a kind that applies between a party and the others.
func (s *Stage) inForce(a *Actor, kind rosette.EffectKind, others ...*Actor) (power, bool) {
	for p := range a.powers(kind) {
		if s.applies(a, p, others) {
			return p, true
		}
	}
	return power{}, false
}

func (s *Stage) applies(a *Actor, p power, others []*Actor) bool {
	agreed := func(c rosette.Choice) bool {
		return c.Slot == rosette.Applies && c.For == a.ID && c.Source == p.source()
	}
	return (!a.asks(p) || slices.ContainsFunc(s.draft().Choices, agreed)) && s.unsuited(a, p, others) == nil
}

func (p power) often() string { return words.Around(" once a ", string(p.per()), "") }

// title tells apart the several uses of one entry.
func (p power) title() string {
	if p.Label == "" {
		return p.held.Label()
	}
	return p.held.Name + ": " + p.Label
}

// sharedWith reports whether a Story's use is also that of an effect of these kinds.
func (p power) sharedWith(kinds ...rosette.EffectKind) bool {
	return slices.ContainsFunc(p.held.Entry.Effects, func(e rosette.Effect) bool { return e.WithStory && slices.Contains(kinds, e.Kind) })
}
