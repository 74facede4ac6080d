package scene

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// byTheTable ends each line of the log that records a repair.
const byTheTable = " (the table's decision)."

func (s *Stage) logRepair(format string, args ...any) { s.logWorking(format+byTheTable, args...) }

func within(n, least, most int, what string) error {
	return refuseIf(n < least || n > most, "%s runs from %s to %s.", what, strconv.Itoa(least), strconv.Itoa(most))
}

// SetStress sets how many boxes are marked.
func SetStress(g rosette.Group, id engine.ID, stress int) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		if err := within(stress, 0, a.Track(), a.Name+"'s Stress"); err != nil {
			return err
		}
		s.log("%s has %d Stress"+byTheTable, a.Name, stress)
		s.addStress(id, stress-a.Marks.Stress)
		return nil
	})
}

// SetTrack sets how many Stress boxes someone has in this Conflict.
func SetTrack(g rosette.Group, id engine.ID, boxes int) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		if err := within(boxes, a.LeastTrack(), MostBoxes, "The number of boxes"); err != nil {
			return err
		}
		s.editCard(id, func(c *rosette.Combatant) { c.Boxes = boxes - a.boxesFromTraits() })
		s.logRepair("%s has %s", a.Name, engine.Count(boxes, "Stress box"))
		return nil
	})
}

// SetWear sets the Wear on a Defense.
func SetWear(g rosette.Group, id engine.ID, d rosette.Defense, wear int) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		s.editCard(id, func(c *rosette.Combatant) { c.Wear = c.Wear.With(d, wear) })
		s.logRepair("%s has %d Wear on %s", a.Name, wear, d.Title())
		return cmp.Or(knownDefense(d), within(wear, 0, MostNumber, "Wear"))
	})
}

// SetDefense hand-sets a Defense for this Conflict; 0 has it worked out again.
func SetDefense(g rosette.Group, id engine.ID, d rosette.Defense, value int) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		s.editCard(id, func(c *rosette.Combatant) { c.Set = c.Set.With(d, value) })
		s.logRepair("%s's %s is changed", a.Name, d.Title())
		return cmp.Or(knownDefense(d), within(value, 0, MostNumber, "A Defense"))
	})
}

// SetScore changes an Attribute of anyone whose sheet is not the group's.
func SetScore(g rosette.Group, id engine.ID, attribute rosette.Attribute, score int) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		s.editSheet(id, func(c *rosette.Character) { c.Attributes = c.Attributes.With(attribute, score) })
		s.logRepair("%s's %s is changed", a.Name, attribute.Title())
		return cmp.Or(
			refuseIf(a.Role == rosette.PC, "Change a PC's Attributes on the Characters tab."),
			knownAttribute(attribute), within(score, 1, MostNumber, "An Attribute"),
		)
	})
}

// SetSkills sets how many Skills an NPC has in all.
func SetSkills(g rosette.Group, id engine.ID, skills int) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		s.editCard(id, func(c *rosette.Combatant) { c.Skills = skills })
		s.logRepair("%s has %s", a.Name, engine.Count(skills, "Skill"))
		return within(skills, 0, MostBoxes, "The number of Skills")
	})
}

// SetSide moves a PC to another side.
func SetSide(g rosette.Group, id engine.ID, side rosette.Side) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		if !a.Role.Player() || !hasSide(s.conflict().Plan, side) {
			return noSuchSide(side)
		}
		s.editCard(id, func(c *rosette.Combatant) { c.Side = side })
		s.logRepair("%s is with %s", a.Name, SideName(s.conflict().Plan, side))
		return nil
	})
}

// SetPool sets the Adversary's spare Condition levels.
func SetPool(g rosette.Group, levels int) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		s.conflict().Pool = levels
		s.logRepair("The Adversary has %s to spare", engine.Count(levels, "level"))
		return within(levels, 0, MostBoxes, "The number of spare levels")
	})
}

// SetRound sets the number of the round.
func SetRound(g rosette.Group, round int) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		s.conflict().Round = round
		s.logRepair("It is round %d", round)
		return within(round, 1, mostRounds, "The round")
	})
}

// SetSpent sets how many uses of a [Box] are gone. Ticking what can pay for a boost settles an unnamed one, and likewise for an Edge.
func SetSpent(g rosette.Group, id engine.ID, use rosette.Spent, times int) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		boxes := s.Boxes(a)
		i := slices.IndexFunc(boxes, func(b Box) bool { return b.Use == use })
		if i < 0 {
			return engine.Refuse("%s has no %s “%s” to spend.", a.Name, use.Kind, use.Name)
		}
		if err := within(times, 0, boxes[i].Uses, "The number of uses"); err != nil {
			return err
		}
		s.editMarks(id, func(m *rosette.Marks) {
			others := engine.Where(m.Spent, func(x rosette.Spent) bool { return x.Source != use.Source })
			m.Spent = engine.With(others, slices.Repeat([]rosette.Spent{use}, times)...)
			if boxes[i].Boosts {
				m.UnnamedBoosts -= clamp(times-boxes[i].Spent, 0, m.UnnamedBoosts)
			} else if boxes[i].Edge() {
				m.UnnamedEdges -= clamp(times-boxes[i].Spent, 0, m.UnnamedEdges)
			}
		})
		switch box := boxes[i]; {
		case times <= box.Spent:
			s.logWorking("%s gets back %s.", a.Name, box.Label)
		case box.Boosts && a.Marks.UnnamedBoosts > 0:
			s.log("%s's boost came from %s.", a.Name, box.paidWith())
		case box.Edge() && a.Marks.UnnamedEdges > 0:
			s.log("%s's Edge came from %s.", a.Name, box.Label)
		default:
			s.logWorking("%s expends %s.", a.Name, box.Label)
		}
		// A player's bookkeeping does not take a Conflict's latest result from the room.
		s.hushed = s.Place(id) >= 0 && s.g.Log.Line(s.g.Log.Len()-1).Working
		return nil
	})
}

// SetUnnamedBoosts sets how many boosts a PC has yet to tick something for.
func SetUnnamedBoosts(g rosette.Group, id engine.ID, boosts int) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		s.editMarks(id, func(m *rosette.Marks) { m.UnnamedBoosts = boosts })
		s.logRepair("%s has %s", a.Name, engine.Count(boosts, "unnamed boost"))
		return cmp.Or(refuseIf(a.Role != rosette.PC, "Only a PC of the group owes boosts."),
			within(boosts, 0, MostNumber, "The number of boosts"))
	})
}

// SetUnnamedEdges sets how many Edges a PC has used this scene without naming them.
func SetUnnamedEdges(g rosette.Group, id engine.ID, edges int) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		s.editMarks(id, func(m *rosette.Marks) { m.UnnamedEdges = edges })
		s.logRepair("%s has %s", a.Name, engine.Count(edges, "unnamed Edge"))
		return cmp.Or(refuseIf(a.Role != rosette.PC, "Only a PC of the group owes Edges."),
			within(edges, 0, MostNumber, "The number of Edges"))
	})
}

// SetFocus sets how much Focus a PC has left: their own, which is 0 or 1, and any that serves only a foil.
func SetFocus(g rosette.Group, id engine.ID, own, asFoil int) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		extra := a.Sheet.Focus.Sum() - 1
		s.editMarks(id, func(m *rosette.Marks) { m.FocusSpent, m.FoilFocusSpent = own == 0, extra-asFoil })
		s.logRepair("%s has %d Focus", a.Name, own+asFoil)
		return cmp.Or(within(own, 0, 1, "Focus"), within(asFoil, 0, extra, "A foil's extra Focus"))
	})
}

// Unlock frees someone's Resources to gain or block Edges again, and lets another armor count.
func Unlock(g rosette.Group, id engine.ID) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		s.editCard(id, func(c *rosette.Combatant) { c.Gaining, c.Blocking, c.Armor = nil, nil, "" })
		s.logRepair("%s's Resources can gain or block Edges again", a.Name)
		return nil
	})
}

// SetAffliction changes Affliction i, or adds one if i is the number that there are.
func SetAffliction(g rosette.Group, id engine.ID, i int, affliction rosette.Affliction) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		had := a.Marks.Afflictions
		if i < 0 || i > len(had) || i >= mostAfflicted {
			return engine.Refuse("%s has no such Affliction slot.", a.Name)
		}
		s.editMarks(id, func(m *rosette.Marks) {
			m.Afflictions = slices.Concat(had[:i], []rosette.Affliction{affliction}, had[min(i+1, len(had)):])
		})
		if name := engine.TextOr(affliction.Name, "an Affliction"); affliction.Crossed {
			s.logRepair("%s has %s crossed out", a.Name, name)
		} else {
			s.logRepair("%s has %s", a.Name, name)
		}
		return nil
	})
}

// RemoveAffliction rubs out Affliction i.
func RemoveAffliction(g rosette.Group, id engine.ID, i int) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		if i < 0 || i >= len(a.Marks.Afflictions) {
			return engine.Refuse("%s has no such Affliction.", a.Name)
		}
		// A trigger that was being entered counts Afflictions by their place.
		s.unchoose(id, rosette.Triggered)
		s.editMarks(id, func(m *rosette.Marks) { m.Afflictions = engine.Without(m.Afflictions, i) })
		s.logRepair("%s is rid of %s", a.Name, engine.TextOr(a.Marks.Afflictions[i].Name, "an Affliction"))
		return nil
	})
}
