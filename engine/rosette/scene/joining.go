package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Join brings a character of the group into the Conflict, after the present turn.
func Join(g rosette.Group, id engine.ID, side rosette.Side) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		c, card := s.conflict(), rosette.Combatant{ID: id}
		if i := slices.IndexFunc(c.Left, func(left rosette.Combatant) bool { return left.ID == id }); i >= 0 {
			card, c.Left = c.Left[i], engine.Without(c.Left, i)
		} else if s.Actor(id) == nil {
			return engine.Refuse("That character is not in the group.")
		} else if s.orderIndex(id) < 0 {
			s.endScene(id)
		}
		card.Side = side
		if err := s.addCards(card); err != nil {
			return err
		}
		s.editSheet(id, func(c *rosette.Character) { c.Absent = false })
		s.log("%s joins the Conflict.", s.Actor(id).Name)
		return nil
	})
}

// JoinAsGuest brings in someone who has only a paper sheet.
func JoinAsGuest(g rosette.Group, id engine.ID, guest rosette.Guest) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		if engine.Blank(guest.Name) {
			return engine.Refuse("Give the newcomer a name.")
		}
		s.log("%s joins the Conflict.", guest.Name)
		return s.addCards(guestCard(id, guest))
	})
}

func guestCard(id engine.ID, guest rosette.Guest) rosette.Combatant {
	sheet := rosette.NPC{Name: guest.Name, Attributes: guest.Attributes}.Character(id)
	return rosette.Combatant{ID: id, Role: rosette.GuestRole, Side: guest.Side, Own: sheet}
}

// addCards puts cards after the present turn, so that they act this round.
func (s *Stage) addCards(cards ...rosette.Combatant) error {
	c := s.conflict()
	if len(c.Order)+len(cards) > MostCombatants {
		return engine.Refuse("A Conflict holds %d combatants at most.", MostCombatants)
	}
	for _, card := range cards {
		if s.orderIndex(card.ID) >= 0 {
			return engine.Refuse("%s is already in the Conflict.", s.Actor(card.ID).Name)
		}
		if card.Role.Player() && !hasSide(c.Plan, card.Side) {
			return errNoSuchSide
		}
		delete(s.actors, card.ID)
	}
	at := s.orderIndex(c.Turn) + 1
	c.Order = slices.Concat(c.Order[:at], cards, c.Order[at:])
	return nil
}

// Leave takes a PC, Extra or Expert out of the Conflict. A helper's unmarked
// Condition levels go back to the Adversary.
func Leave(g rosette.Group, id engine.ID) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		if a.Role == rosette.AdversaryRole {
			return engine.Refuse("The Adversary cannot leave, but it can give up.")
		}
		c, i := s.conflict(), s.orderIndex(id)
		if a.Role.Player() {
			c.Left = engine.With(c.Left, c.Order[i])
		}
		c.Order = engine.Without(c.Order, i)
		delete(s.actors, id)
		s.log("%s leaves the Conflict.", a.Name)
		if a.Role.Helper() {
			s.refund(a.Track() - a.Marks.Stress)
		}
		return nil
	})
}
