package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Arrange keeps a refreshment as far as its lead has arranged it. Where more Skills are picked than
// the foil's Attribute allows, the oldest picks go. Only one that could be played can be Asked.
func Arrange(g rosette.Group, r rosette.Refreshing) (rosette.Group, error) {
	return actOn(g, r.Lead, func(s *Stage, lead *Actor) error {
		if foil := s.Actor(r.Foil); foil != nil {
			r.Skills = r.Skills[max(len(r.Skills)-max(foil.score(r.Attribute), 0), 0):]
		}
		r.Declined = false
		s.dropArranged(lead.ID)
		s.g.Table.Refreshings = engine.With(s.g.Table.Refreshings, r)
		if r.Asked {
			return s.canRefresh(r)
		}
		return nil
	})
}

// Agree has a foil accept what a lead has asked of them, and plays the refreshment.
func Agree(g rosette.Group, lead, foil engine.ID) (rosette.Group, error) {
	r, err := Look(g).askedOf(lead, foil)
	if err != nil {
		return g, err
	}
	return Refresh(g, r)
}

// Decline has a foil say no. The lead keeps what they had arranged.
func Decline(g rosette.Group, lead, foil engine.ID) (rosette.Group, error) {
	return act(g, func(s *Stage) error {
		r, err := s.askedOf(lead, foil)
		r.Asked, r.Declined = false, true
		s.dropArranged(lead)
		s.g.Table.Refreshings = engine.With(s.g.Table.Refreshings, r)
		return err
	})
}

func (s *Stage) askedOf(lead, foil engine.ID) (rosette.Refreshing, error) {
	r := s.arranged(lead)
	return r, refuseIf(!r.Asked || r.Foil != foil, "That is no longer asked.")
}

// arranged is a lead's refreshment, less whatever is no longer possible.
func (s *Stage) arranged(id engine.ID) rosette.Refreshing {
	lead, all := s.Actor(id), s.g.Table.Refreshings
	i := slices.IndexFunc(all, func(r rosette.Refreshing) bool { return r.Lead == id })
	if i < 0 || lead == nil {
		return rosette.Refreshing{Lead: id}
	}
	r := all[i]
	r.Skills = engine.Where(r.Skills, func(skill string) bool { return slices.Contains(lead.SpentSkills(), skill) })
	if !slices.Contains(lead.Sheet.Ties, r.Tie) {
		r.Tie = rosette.Tie{}
	}
	if s.canRefresh(r) != nil {
		r.Foil, r.Asked, r.Declined = "", false, false
	}
	return r
}

func (s *Stage) dropArranged(lead engine.ID) {
	s.g.Table.Refreshings = engine.Where(s.g.Table.Refreshings, func(r rosette.Refreshing) bool { return r.Lead != lead })
}

// Partner is another PC, as one who would refresh with them knows them.
type Partner struct {
	ID         engine.ID
	Name       string
	Attributes rosette.Attributes
	Best       rosette.Attribute
}

// Request is a refreshment in which someone is asked to be foil.
type Request struct {
	rosette.Refreshing
	LeadName string
}

// foils lists who could be foil to a lead who has something to get back.
func (s *Stage) foils(lead *Actor) (foils []Partner) {
	wanting := slices.ContainsFunc(lead.Marks.Spent, func(x rosette.Spent) bool {
		return x.Kind == rosette.FromSkill || x.Kind == rosette.FromTie
	})
	if !wanting || s.conflict().Running() || s.canLead(lead) != nil {
		return nil
	}
	for _, a := range s.Actors() {
		if s.canRefresh(rosette.Refreshing{Lead: lead.ID, Foil: a.ID, Attribute: a.Best()}) == nil {
			foils = append(foils, Partner{a.ID, a.Name, a.Sheet.Attributes, a.Best()})
		}
	}
	return foils
}

func (s *Stage) requestsTo(foil *Actor) (requests []Request) {
	for _, stored := range s.g.Table.Refreshings {
		if stored.Foil != foil.ID {
			continue
		}
		if r := s.arranged(stored.Lead); r.Asked {
			requests = append(requests, Request{r, s.Actor(r.Lead).Name})
		}
	}
	return requests
}
