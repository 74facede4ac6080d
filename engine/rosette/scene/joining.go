package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Join brings a character of the group into the Conflict, after the present turn.
func Join(g rosette.Group, id engine.ID, side rosette.Side) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		if room, _ := s.waitingIndex(id); room >= 0 {
			return s.CheckFree(s.Actor(id))
		}
		c, card := s.conflict(), rosette.Combatant{ID: id}
		if i := slices.IndexFunc(c.Left, func(left rosette.Combatant) bool { return left.ID == id }); i >= 0 {
			card, c.Left = c.Left[i], engine.Without(c.Left, i)
		} else if s.Actor(id) == nil {
			return notHere(id)
		} else if s.Place(id) < 0 {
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

// addCards puts cards after the present turn, but keeps first or last whoever has a Trait that says so.
func (s *Stage) addCards(cards ...rosette.Combatant) error {
	c := s.conflict()
	if len(c.Order)+len(cards) > MostCombatants {
		return engine.Refuse("A Conflict holds %d combatants at most.", MostCombatants)
	}
	for _, card := range cards {
		if s.Place(card.ID) >= 0 {
			return engine.Refuse("%s is already in the Conflict.", s.Actor(card.ID).Name)
		}
		if _, inGroup := s.g.Character(card.ID); card.ID == "" || inGroup && card.Role != rosette.PC {
			return engine.Refuse("A newcomer needs an ID of their own, not “%s”.", card.ID)
		}
		if card.Role.Player() && !hasSide(c.Plan, card.Side) {
			return noSuchSide(card.Side)
		}
		delete(s.actors, card.ID)
	}
	at := min(max(s.Place(c.Turn)+1, s.firstBandEnd()), s.lastBandStart())
	cards = engine.AllEdited(cards, func(card *rosette.Combatant) { card.Arriving = !card.Acted })
	s.insertCards(at, cards)
	return nil
}

// firstBandEnd is the place up to which everyone has a Trait that makes them first.
func (s *Stage) firstBandEnd() (at int) {
	for actors := s.Actors(); at < len(actors) && actors[at].Band() == rosette.First; {
		at++
	}
	return at
}

// lastBandStart is the place from which everyone has a Trait that makes them last.
func (s *Stage) lastBandStart() int {
	actors := s.Actors()
	at := len(actors)
	for at > 0 && actors[at-1].Band() == rosette.Last {
		at--
	}
	return at
}

func (s *Stage) insertCards(at int, cards []rosette.Combatant) {
	c := s.conflict()
	var first, here, last []rosette.Combatant
	for _, card := range cards {
		sheet := card.Own
		if card.Role == rosette.PC {
			sheet, _ = s.g.Character(card.ID)
		}
		s.actors[card.ID] = newActor(s.g.Rules, card, sheet)
		switch s.actors[card.ID].Band() {
		case rosette.First:
			// Though placed behind play, they have their turn this round: the next.
			card.Arriving = false
			first = append(first, card)
		case rosette.Last:
			last = append(last, card)
		default:
			here = append(here, card)
		}
	}
	front := min(at, s.firstBandEnd())
	c.Order = slices.Concat(c.Order[:front], first, c.Order[front:at], here, c.Order[at:], last)
	for _, card := range cards {
		s.placeArrival(card.ID)
	}
}

// JoinAfter runs [Join], [JoinAsGuest] or [Summon], and puts the newcomers after someone, or for "" first.
// One whose Trait makes them first or last still goes there. After the present turn is where they would go anyway.
func JoinAfter(g rosette.Group, after engine.ID, join func(rosette.Group) (rosette.Group, error)) (rosette.Group, error) {
	before := Look(g)
	if after != "" && before.Place(after) < 0 {
		return g, notHere(after)
	}
	joined, err := join(g)
	if err != nil || after == before.conflict().Turn {
		return joined, err
	}
	return actIn(joined, func(s *Stage) error {
		c := s.conflict()
		arrivals := engine.Where(c.Order, func(card rosette.Combatant) bool { return before.Place(card.ID) < 0 })
		c.Order = engine.Where(c.Order, func(card rosette.Combatant) bool { return before.Place(card.ID) >= 0 })
		s.insertCards(s.Place(after)+1, arrivals)
		return nil
	})
}

// CanLeave says why an actor cannot leave the Conflict.
func (a *Actor) CanLeave() error {
	return refuseIf(a.Role == rosette.AdversaryRole, "The Adversary cannot leave, but it can give up.")
}

// Leave takes a PC, Extra or Expert out of the Conflict. A helper's unmarked
// Condition levels go back to the Adversary.
func Leave(g rosette.Group, id engine.ID) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		if err := a.CanLeave(); err != nil {
			return err
		}
		c, i := s.conflict(), s.Place(id)
		if a.Role.Player() {
			c.Left = engine.With(c.Left, c.Order[i])
		} else {
			c.FormerNames = engine.Including(c.FormerNames, a.Name)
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
