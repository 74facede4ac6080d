package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// used lists the entries behind a party's choices.
func (s *Stage) used(a *Actor) (all []*rosette.Held) {
	for _, choice := range s.draft().Choices {
		if choice.For != a.ID {
			continue
		}
		if held := a.holding(choice.Source); held != nil && !slices.Contains(all, held) {
			all = append(all, held)
		}
	}
	return all
}

// costsDue lists the costly Traits that a party will have to pay for.
func (s *Stage) costsDue(a *Actor) []*rosette.Held { return engine.Where(s.used(a), a.mustPayFor) }

// cannotPayStress reports whether a point of Stress would incapacitate someone outside a Conflict, where it cannot be paid.
func (s *Stage) cannotPayStress(a *Actor) bool {
	return s.Place(a.ID) < 0 && a.Marks.Stress+1 >= a.Track()
}

func (s *Stage) unaffordable(a *Actor, held *rosette.Held) error {
	if !s.cannotPayStress(a) || !a.mustPayFor(held) || s.canAfflict(a, false) == nil {
		return nil
	}
	return engine.Refuse("%s has no Stress or Affliction left to pay for %s.", a.Name, held.Name)
}

// payFor counts a use of a Trait that may be costly.
func (s *Stage) payFor(id engine.ID, held *rosette.Held, withAffliction bool) {
	switch a := s.Actor(id); {
	case !a.costly(held):
	case !a.mustPayFor(held):
		s.spend(id, freeUse(held))
	case (withAffliction || s.cannotPayStress(a)) && s.canAfflict(a, false) == nil:
		s.editMarks(id, func(m *rosette.Marks) { m.Afflictions = engine.With(m.Afflictions, rosette.Affliction{}) })
		s.log("%s takes an Affliction for using %s again.", a.Name, held.Name)
	default:
		s.log("%s takes 1 Stress for using %s again.", a.Name, held.Name)
		s.addStress(id, 1)
	}
}

func (s *Stage) usePower(a *Actor, p power) {
	if use := p.use(); use.Per != "" && s.Actor(a.ID).timesSpent(use.Source) == 0 {
		s.spend(a.ID, use)
	}
}

// costly reports whether another Trait puts a price on using this one.
func (a *Actor) costly(held *rosette.Held) bool {
	for p := range a.powers(rosette.UseCost) {
		if held != nil && (held.Entry.Called(p.held.Choice) || engine.SameName(held.Label(), p.held.Choice)) {
			return true
		}
	}
	return false
}

func freeUse(held *rosette.Held) rosette.Spent {
	return rosette.Spent{Source: rosette.Source{Kind: rosette.FromCostlyTrait, Name: held.Label()}, Per: rosette.Session}
}

// mustPayFor reports whether using a Trait now would cost Stress or an Affliction.
func (a *Actor) mustPayFor(held *rosette.Held) bool {
	return a.costly(held) && a.timesSpent(freeUse(held).Source) > 0
}
