package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Refreshment is a scene in which a foil helps a lead get Skills back.
type Refreshment struct {
	Lead, Foil engine.ID
	// Attribute is the foil's, and caps the number of Skills.
	Attribute rosette.Attribute
	Skills    []string
}

// Refresh returns the lead's Skills and the pair's Ties, for a Focus from each.
func Refresh(g rosette.Group, r Refreshment) (rosette.Group, error) {
	return act(g, func(s *Stage) error {
		lead, foil := s.Actor(r.Lead), s.Actor(r.Foil)
		if err := s.canRefresh(lead, foil, r); err != nil {
			return err
		}
		s.editMarks(lead.ID, func(m *rosette.Marks) {
			m.FocusSpent, m.Foils = true, including(m.Foils, foil.ID)
			m.Spent = engine.Where(m.Spent, func(x rosette.Spent) bool { return x.Kind != rosette.FromSkill || !slices.Contains(r.Skills, x.Name) })
		})
		// A Focus that serves only a foil goes first, being good for nothing else.
		s.editMarks(foil.ID, func(m *rosette.Marks) {
			if foil.foilFocus() > 0 {
				m.FoilFocusSpent = max(m.FoilFocusSpent, 0) + 1
			} else {
				m.FocusSpent = true
			}
		})
		back := slices.Clone(r.Skills)
		// Naming a Skill is optional, so with none on record the lead's own paper says which return.
		if len(lead.SpentSkills()) == 0 {
			back = []string{"up to " + engine.Count(foil.score(r.Attribute), "Skill")}
		}
		if leads, foils := s.refreshTie(lead, foil), s.refreshTie(foil, lead); leads || foils {
			back = append(back, "their Tie")
		}
		s.log("%s refreshes with %s as foil, on %s, and gets back %s.",
			lead.Name, foil.Name, r.Attribute.Title(), named(engine.Series(back, "and"), "nothing"))
		return nil
	})
}

func (s *Stage) canRefresh(lead, foil *Actor, r Refreshment) error {
	if lead == nil || foil == nil || lead == foil {
		return engine.Refuse("Refreshing takes two characters: a lead and a foil.")
	}
	spent, most := lead.SpentSkills(), foil.score(r.Attribute)
	return cmp.Or(
		refuseIf(s.orderIndex(lead.ID) >= 0 || s.orderIndex(foil.ID) >= 0, "Nobody refreshes during a Conflict."),
		refuseIf(lead.Marks.FocusSpent, "%s has no Focus to lead with. It returns when a Conflict ends.", lead.Name),
		refuseIf(foil.Focus() == 0, "%s has no Focus. It returns when a Conflict ends.", foil.Name),
		refuseIf(foil.has(rosette.FoilFocus) && slices.Contains(foil.Marks.Foils, lead.ID),
			"%s cannot be foil to their own foil until their Focus returns.", foil.Name),
		refuseIf(len(r.Skills) > most, "%s's %s refreshes %s at most.", foil.Name, r.Attribute.Title(), engine.Count(most, "Skill")),
		refuseIf(slices.ContainsFunc(r.Skills, func(skill string) bool { return !slices.Contains(spent, skill) }),
			"Only expended Skills can be refreshed."),
	)
}

// refreshTie restores an owner's Tie with a partner, and reports whether it needed that.
func (s *Stage) refreshTie(owner, partner *Actor) (needed bool) {
	for _, tie := range engine.Where(owner.Sheet.Ties, partner.partnerOf) {
		needed = needed || owner.timesSpent(tieSource(tie)) > 0
		s.editMarks(owner.ID, func(m *rosette.Marks) {
			m.Spent = engine.Where(m.Spent, func(x rosette.Spent) bool { return x.Source != tieSource(tie) })
		})
	}
	return needed
}
