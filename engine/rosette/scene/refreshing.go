package scene

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Refresh returns the lead's Skills, as many as the foil's Attribute, and the pair's Ties, for a Focus from each.
// An unnamed boost stays owed, since it may have been a Quirk, which does not return.
func Refresh(g rosette.Group, r rosette.Refreshing) (rosette.Group, error) {
	return act(g, func(s *Stage) error {
		if err := s.canRefresh(r); err != nil {
			return err
		}
		lead, foil := s.Actor(r.Lead), s.Actor(r.Foil)
		back := s.leadRefresh(lead, r.Skills, foil.score(r.Attribute))
		s.editMarks(lead.ID, func(m *rosette.Marks) { m.Foils = engine.Including(m.Foils, foil.ID) })
		s.spendFoilFocus(foil)
		leads := s.refreshTies(lead, engine.Where(lead.Sheet.Ties, foil.partnerOf))
		foils := s.refreshTies(foil, engine.Where(foil.Sheet.Ties, lead.partnerOf))
		if leads || foils {
			back = append(back, "their Tie")
		}
		s.log("%s refreshes with %s as foil, on %s, and gets back %s.",
			lead.Name, foil.Name, r.Attribute.Title(), engine.TextOr(engine.Series(back, "and"), "nothing"))
		return nil
	})
}

// leadRefresh spends the lead's Focus, and lists what comes back.
func (s *Stage) leadRefresh(lead *Actor, skills []string, most int) (back []string) {
	s.dropArranged(lead.ID)
	s.editMarks(lead.ID, func(m *rosette.Marks) {
		m.FocusSpent = true
		m.Spent = engine.Where(m.Spent, func(x rosette.Spent) bool {
			return x.Kind != rosette.FromSkill || !slices.Contains(skills, x.Name)
		})
	})
	if len(lead.SpentSkills()) == 0 {
		// No Skill is marked as expended here, so the player must be keeping them on paper. Only the number is told.
		return []string{"up to " + engine.Count(most, "Skill")}
	}
	return slices.Clone(skills)
}

// spendFoilFocus takes a Focus that serves only a foil first, since it is good for nothing else.
func (s *Stage) spendFoilFocus(foil *Actor) {
	s.editMarks(foil.ID, func(m *rosette.Marks) {
		if foil.foilFocus() > 0 {
			m.FoilFocusSpent = max(m.FoilFocusSpent, 0) + 1
		} else {
			m.FocusSpent = true
		}
	})
}

func (s *Stage) canRefresh(r rosette.Refreshing) error {
	lead, foil := s.Actor(r.Lead), s.Actor(r.Foil)
	switch {
	case r.Lead == r.Foil, r.Lead == "", r.Foil == "":
		return engine.Refuse("Refreshing takes two characters: a lead and a foil.")
	case lead == nil:
		return notHere(r.Lead)
	case foil == nil:
		return notHere(r.Foil)
	}
	most := foil.score(r.Attribute)
	return cmp.Or(
		knownAttribute(r.Attribute),
		refuseIf(s.Place(lead.ID) >= 0 || s.Place(foil.ID) >= 0, "Nobody refreshes during a Conflict."),
		s.canLead(lead), s.canFoil(foil),
		refuseIf(foil.has(rosette.FoilFocus) && slices.Contains(foil.Marks.Foils, lead.ID),
			"%s cannot be foil to their own foil until their Focus returns.", foil.Name),
		refuseIf(len(r.Skills) > most, "%s's %s refreshes %s at most.", foil.Name, r.Attribute.Title(), engine.Count(most, "Skill")),
		lead.hasExpended(r.Skills),
	)
}

func (s *Stage) canLead(a *Actor) error {
	return cmp.Or(s.CheckFree(a), refuseIf(a.Marks.FocusSpent, "%s has no Focus to lead with. It returns when a Conflict ends.", a.Name))
}

func (s *Stage) canFoil(a *Actor) error {
	return cmp.Or(s.CheckFree(a), refuseIf(a.Focus() == 0, "%s has no Focus. It returns when a Conflict ends.", a.Name))
}

func (a *Actor) hasExpended(skills []string) error {
	for _, skill := range skills {
		if !slices.Contains(a.SpentSkills(), skill) {
			return engine.Refuse("Only expended Skills can be refreshed, and “%s” is not one.", skill)
		}
	}
	return nil
}

// refreshTies restores some of an owner's Ties, and reports whether any needed that.
func (s *Stage) refreshTies(owner *Actor, ties []rosette.Tie) (needed bool) {
	for _, tie := range ties {
		needed = needed || owner.timesSpent(tieSource(tie)) > 0
		s.editMarks(owner.ID, func(m *rosette.Marks) {
			m.Spent = engine.Where(m.Spent, func(x rosette.Spent) bool { return x.Source != tieSource(tie) })
		})
	}
	return needed
}

// SoloRefreshment is one player's half of a [Refresh] with someone who is not in the file.
type SoloRefreshment struct {
	Who engine.ID
	// Tie is the one that they have with the other, if they do.
	Tie rosette.Tie
	// FoilScore is the foil's Attribute, or 0 if Who is the foil.
	FoilScore int
	Skills    []string
}

// CanGetBack says why the Skills do not suit the foil's score: there are too many, or one that is unnamed would be passed by.
func (a *Actor) CanGetBack(r SoloRefreshment) error {
	owing := a.Marks.UnnamedBoosts > 0 && len(a.SpentSkills()) < len(a.Sheet.Skills)
	return cmp.Or(
		refuseIf(len(r.Skills) > r.FoilScore, "That gets back %s at most. Tick which.", engine.Count(r.FoilScore, "Skill")),
		refuseIf(len(r.Skills) < r.FoilScore && owing,
			"First mark what paid for your unnamed boost: a Skill can come back, but a Quirk cannot."),
	)
}

// RefreshSolo marks one player's half of a refreshment.
func RefreshSolo(g rosette.Group, r SoloRefreshment) (rosette.Group, error) {
	return actOn(g, r.Who, func(s *Stage, a *Actor) error {
		ties := engine.Where(a.Sheet.Ties, func(tie rosette.Tie) bool { return tie == r.Tie })
		if err := cmp.Or(
			refuseIf(len(ties) == 0 && r.Tie != rosette.Tie{}, "%s has no Tie with “%s”.", a.Name, r.Tie.With),
			within(r.FoilScore, 0, MostNumber, "An Attribute"),
			a.CanGetBack(r),
			a.hasExpended(r.Skills),
		); err != nil {
			return err
		}
		var back []string
		does, tell, refusal := "help someone refresh, as foil", "", s.canFoil(a)
		if r.FoilScore > 0 {
			does, refusal, back = "refresh as lead", s.canLead(a), s.leadRefresh(a, r.Skills, r.FoilScore)
		} else {
			scores := engine.Map(rosette.AllAttributes(), func(x rosette.Attribute) string {
				return fmt.Sprint(x.Title(), " ", a.score(x))
			})
			tell = " The lead gets back as many Skills as the Attribute that fits: " + engine.Series(scores, "or") + "."
			s.spendFoilFocus(a)
			s.dropArranged(a.ID)
		}
		if s.refreshTies(a, ties) {
			back = append(back, "the Tie with "+s.partnerName(r.Tie))
		}
		s.log("%s spends Focus to %s%s.%s", a.Name, does, words.Around(", and gets back ", engine.Series(back, "and"), ""), tell)
		return refusal
	})
}
