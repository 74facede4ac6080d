package scene

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (a *Actor) holdings(section engine.Section) []rosette.Held {
	if section == rosette.SectionSetbacks {
		return a.Sheet.Setbacks
	}
	return a.Sheet.Resources
}

// labelled returns the Resource or Setback with a label.
func (a *Actor) labelled(section engine.Section, label string) (rosette.Held, error) {
	if err := among(section, "Resources or Setbacks", rosette.SectionResources, rosette.SectionSetbacks); err != nil {
		return rosette.Held{}, err
	}
	for _, held := range a.holdings(section) {
		if held.Label() == label {
			return held, nil
		}
	}
	return rosette.Held{}, engine.Refuse("%s does not have %s.", a.Name, label)
}

func (s *Stage) gain(a *Actor, section engine.Section, resource rosette.Resource) {
	s.editSheet(a.ID, func(c *rosette.Character) {
		if section == rosette.SectionResources {
			c.Resources, c.Outfitted = engine.With(c.Resources, resource), true
		} else {
			*c = c.Taking(section, resource.Pick)
		}
	})
}

// lose takes away a Resource or Setback. What a Trait replaces is back next
// session, or after a sacrifice once a whole session has been played without it.
func (s *Stage) lose(a *Actor, held rosette.Held, sacrificed bool) {
	section := held.Entry.Kind.Section()
	s.editSheet(a.ID, func(c *rosette.Character) {
		awaited := rosette.Awaited{Trait: held.GrantedBy, Item: held.Name, Sessions: 1}
		if sacrificed {
			awaited.Sessions++
			if awaited.Trait == "" {
				awaited.Trait = c.Resources[held.Row].From
			}
		}
		if awaited.Trait != "" {
			c.Marks.Awaited = engine.With(c.Marks.Awaited, awaited)
		}
		*c = c.Dropping(section, held.Row)
		c.Outfitted = c.Outfitted || section == rosette.SectionResources
	})
	if sacrificed {
		s.editCard(a.ID, func(c *rosette.Combatant) { c.Sacrificed = engine.Including(c.Sacrificed, held.Name) })
	}
}

// Gain gives anyone a Resource, Setback or Trait, as the table's decision.
func Gain(g rosette.Group, id engine.ID, section engine.Section, pick engine.Pick) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		s.gain(a, section, rosette.Resource{Pick: pick})
		s.record(befalls(a, campaign.Gained, pick.Label()), "%s gains %s"+byTheTable, a.Name, pick.Label())
		return s.knownPick(section, pick)
	})
}

// Lose takes away the Resource or Setback with a label, as the table's decision. It is no sacrifice.
func Lose(g rosette.Group, id engine.ID, section engine.Section, label string) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		held, err := a.labelled(section, label)
		if err != nil {
			return err
		}
		s.lose(a, held, false)
		s.record(correcting(befalls(a, campaign.Lost, label)), "%s loses %s"+byTheTable, a.Name, label)
		return nil
	})
}

// CanChangeFreely says why a PC cannot take the session's free Resource or Setback removal.
func (a *Actor) CanChangeFreely() error {
	return refuseIf(a.Marks.FreeChangeSpent, "%s has had this session's one free gain or removal.", a.Name)
}

// rare reports whether a pick is a Rare Resource.
func (s *Stage) rare(pick engine.Pick) bool {
	entry, _ := s.g.Rules.Catalogue().Find(pick)
	return entry.Kind.Rare()
}

// GainFreely spends the session's free change on a Common Resource.
func GainFreely(g rosette.Group, id engine.ID, pick engine.Pick) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		rare := refuseIf(s.rare(pick), "Rare Resources come only from Conflicts and Traits.")
		if err := cmp.Or(s.knownPick(rosette.SectionResources, pick), a.CanChangeFreely(), rare); err != nil {
			return err
		}
		s.gain(a, rosette.SectionResources, rosette.Resource{Pick: pick})
		s.editMarks(id, func(m *rosette.Marks) { m.FreeChangeSpent = true })
		s.record(befalls(a, campaign.Gained, pick.Label()), "%s gains %s, as this session's free change.", a.Name, pick.Label())
		return nil
	})
}

func (a *Actor) findCommon(section engine.Section, label string) (rosette.Held, error) {
	held, err := a.labelled(section, label)
	return held, cmp.Or(err,
		refuseIf(held.Entry.Kind == rosette.RareSetback, "%s is Rare, and only a Conflict can remove it.", held.Name),
		refuseIf(held.Entry.Kind == rosette.RareResource, "%s is Rare, and only Common Resources are traded.", held.Name),
	)
}

// RemoveFreely spends the session's free change to be rid of a Common Setback.
func RemoveFreely(g rosette.Group, id engine.ID, setback string) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		held, err := a.findCommon(rosette.SectionSetbacks, setback)
		if err := cmp.Or(err, a.CanChangeFreely()); err != nil {
			return err
		}
		s.lose(a, held, false)
		s.editMarks(id, func(m *rosette.Marks) { m.FreeChangeSpent = true })
		s.record(befalls(a, campaign.Lost, setback), "%s is rid of %s, as this session's free change.", a.Name, setback)
		return nil
	})
}

// Trade gives up a Common Resource to be rid of a Common Setback.
func Trade(g rosette.Group, id engine.ID, resource, setback string) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		given, errGiven := a.findCommon(rosette.SectionResources, resource)
		lifted, errLifted := a.findCommon(rosette.SectionSetbacks, setback)
		if err := cmp.Or(errGiven, errLifted); err != nil {
			return err
		}
		s.lose(a, given, false)
		s.lose(a, lifted, false)
		s.record(befalls(a, campaign.Lost, resource), "%s gives up %s to be rid of %s.", a.Name, resource, setback)
		return nil
	})
}

// AddSecret gives a PC a new Secret. Only its question is logged.
func AddSecret(g rosette.Group, id engine.ID, secret rosette.Secret) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		if err := cmp.Or(
			refuseIf(!a.Role.Player(), "Only PCs have Secrets."),
			refuseIf(engine.Blank(secret.Question), "A Secret needs the question that it answers."),
		); err != nil {
			return err
		}
		s.editSheet(id, func(c *rosette.Character) { c.Secrets = engine.With(c.Secrets, secret) })
		s.log("%s has a new Secret: “%s”", a.Name, secret.Question)
		return nil
	})
}

// canProduce says why a Trait cannot give a Resource now; pick is that Resource, once it is known.
func (s *Stage) canProduce(a *Actor, p power, pick engine.Pick) error {
	_, c, _ := s.cardAndSheet(a.ID)
	own := engine.Where(c.Resources, func(r rosette.Resource) bool { return r.From == p.held.Name })
	if p.Gain.Hold > 0 && len(own) >= p.Gain.Hold {
		return engine.Refuse("%s must first part with %s.", a.Name, own[0].Label())
	}
	// A Trait that holds few items waits for any that was sacrificed; another waits only for that kind.
	if i := slices.IndexFunc(a.Marks.Awaited, func(w rosette.Awaited) bool {
		return w.Trait == p.held.Name && (p.Gain.Hold > 0 || engine.SameName(w.Item, pick.Name))
	}); i >= 0 {
		return engine.Refuse("%s was sacrificed, and is not replaced until a whole session has been played without it.",
			a.Marks.Awaited[i].Item)
	}
	return refuseIf(!p.Gain.Rare && s.rare(pick), "%s gives only Common Resources.", p.held.Name)
}

// Describe answers the question of a PC's Resource, such as which Favor it is.
func Describe(g rosette.Group, id engine.ID, label, answer string) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		held, err := a.labelled(rosette.SectionResources, label)
		if err != nil || held.Row < 0 {
			return cmp.Or(err, engine.Refuse("%s comes with a Trait.", label))
		}
		s.editSheet(id, func(c *rosette.Character) {
			c.Resources = engine.Edited(c.Resources, held.Row, func(r *rosette.Resource) { r.Choice = strings.TrimSpace(answer) })
		})
		return nil
	})
}
