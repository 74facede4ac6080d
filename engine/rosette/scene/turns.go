package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// The turn always goes to the first in the order who has not acted this round.
// As that mark travels with its card, no change to the order costs or gives a turn.

// Turn returns whoever has the turn, or nil if nobody can act.
func (s *Stage) Turn() *Actor {
	if s.place(s.conflict().Turn) < 0 {
		return nil
	}
	return s.Actor(s.conflict().Turn)
}

// NextTurn ends the present turn, with no Attack.
func NextTurn(g rosette.Group) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		if s.Turn() == nil {
			return engine.Refuse("Nobody is left to act.")
		}
		s.log("%s's turn ends.", s.Turn().Name)
		s.endTurn()
		return nil
	})
}

func (s *Stage) endTurn() {
	s.editCard(s.conflict().Turn, func(c *rosette.Combatant) { c.Acted = true })
	s.advance()
}

func (s *Stage) advance() {
	c := s.conflict()
	able := engine.Where(s.Actors(), func(a *Actor) bool { return !a.Out() })
	if len(able) == 0 {
		s.startTurn("")
		return
	}
	next := slices.IndexFunc(able, func(a *Actor) bool { return !a.Acted })
	if next < 0 {
		fresh := func(card rosette.Combatant) rosette.Combatant {
			card.Acted = false
			return card
		}
		next, c.Round, c.Order, c.Left = 0, min(c.Round+1, mostRounds), engine.Map(c.Order, fresh), engine.Map(c.Left, fresh)
		for id, a := range s.actors {
			if a != nil {
				rested := *a
				rested.Acted = false
				s.actors[id] = &rested
			}
		}
		s.log("Round %d begins.", c.Round)
	}
	s.startTurn(able[next].ID)
}

func (s *Stage) startTurn(id engine.ID) {
	s.conflict().Turn, s.g.Table.Challenge = id, rosette.Challenge{}
	if a := s.Turn(); a != nil && a.Immune {
		s.editCard(id, func(c *rosette.Combatant) { c.Immune = false })
	}
}

// tidyTurn passes a turn that its holder can no longer take, and ends an
// immunity that would leave nobody to attack.
func (s *Stage) tidyTurn() {
	if !s.conflict().Running() {
		return
	}
	if a := s.Adversary(); a != nil && a.Immune && !s.helped() {
		s.editCard(a.ID, func(c *rosette.Combatant) { c.Immune = false })
		s.log("%s has no Extra or Expert left, and is no longer immune.", a.Name)
	}
	if a := s.Turn(); a == nil || a.Out() {
		s.advance()
	}
}

// GiveTurn lets someone act now. Whoever had the turn keeps theirs for afterwards.
func GiveTurn(g rosette.Group, id engine.ID) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		if a.Out() {
			return engine.Refuse("%s is incapacitated and takes no turns.", a.Name)
		}
		s.decide("%s takes the turn", a.Name)
		s.startTurn(id)
		return nil
	})
}

// Standing says where someone is in the order: "first", or after whom. It is "" outside a Conflict.
func (s *Stage) Standing(id engine.ID) string {
	switch place := s.place(id); {
	case place < 0:
		return ""
	case place == 0:
		return "first"
	default:
		return "after " + s.Actor(s.conflict().Order[place-1].ID).Name
	}
}

// Move puts someone in another place of the order, counted from 0.
func Move(g rosette.Group, id engine.ID, to int) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		if err := s.move(a, to); err != nil {
			return err
		}
		s.decide("%s now acts %s", a.Name, s.Standing(id))
		return nil
	})
}

func (s *Stage) move(a *Actor, to int) error {
	c, from := s.conflict(), s.place(a.ID)
	if to < 0 || to >= len(c.Order) {
		return engine.Refuse("The order ends there.")
	}
	c.Order = slices.Insert(engine.Without(c.Order, from), to, c.Order[from])
	return nil
}

// CanSprint says why an actor cannot use a Trait to move their turn; able is
// false if they have no such Trait.
func (s *Stage) CanSprint(a *Actor) (able bool, refusal error) {
	p, refusal := s.sprint(a)
	return p.held != nil, refusal
}

func (s *Stage) sprint(a *Actor) (p power, err error) {
	err = engine.Refuse("%s has no Trait that moves a turn.", a.Name)
	for p = range a.powers(rosette.MoveTurn) {
		if err = a.usedUp(p); err == nil {
			break
		}
	}
	if err == nil && a.Out() {
		err = engine.Refuse("%s is incapacitated and takes no turns.", a.Name)
	}
	return p, err
}

// Sprint uses a Trait to take the place after another, or for "" the first
// place, for the rest of the Conflict. It never gives a second turn in a round.
func Sprint(g rosette.Group, id, after engine.ID) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		p, err := s.sprint(a)
		if err != nil {
			return err
		}
		from, to := s.place(id), s.place(after)+1
		if to > from {
			to--
		}
		if err := s.move(a, to); err != nil {
			return err
		}
		s.log("%s uses %s, and now acts %s.", a.Name, p.held.Name, s.Standing(id))
		s.usePower(a, p)
		s.payFor(a.ID, p.held, false)
		if s.conflict().Turn == id && to > from {
			s.advance()
		}
		return nil
	})
}

// GiveUp makes someone incapacitated by choice, or takes that back.
func GiveUp(g rosette.Group, id engine.ID, gaveUp bool) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		s.editCard(id, func(c *rosette.Combatant) { c.GaveUp = gaveUp })
		if gaveUp {
			s.log("%s gives up and is incapacitated.", a.Name)
		} else {
			s.decide("%s is back in the Conflict", a.Name)
		}
		return nil
	})
}

// Join brings a character of the group into the Conflict, after the present turn.
func Join(g rosette.Group, id engine.ID, side rosette.Side) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		c, card := s.conflict(), rosette.Combatant{ID: id}
		if i := slices.IndexFunc(c.Left, func(left rosette.Combatant) bool { return left.ID == id }); i >= 0 {
			card, c.Left = c.Left[i], engine.Without(c.Left, i)
		} else if s.Actor(id) == nil {
			return engine.Refuse("That character is not in the group.")
		} else if s.place(id) < 0 {
			s.endScene(id)
		}
		card.Side = side
		if err := s.enter(card); err != nil {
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
		return s.enter(guestCard(id, guest))
	})
}

func guestCard(id engine.ID, guest rosette.Guest) rosette.Combatant {
	sheet := rosette.NPC{Name: guest.Name, Attributes: guest.Attributes}.Character(id)
	return rosette.Combatant{ID: id, Role: rosette.GuestRole, Side: guest.Side, Own: sheet}
}

// enter puts cards after the present turn, so that they act this round.
func (s *Stage) enter(cards ...rosette.Combatant) error {
	c := s.conflict()
	if len(c.Order)+len(cards) > MostCombatants {
		return engine.Refuse("A Conflict holds %d combatants at most.", MostCombatants)
	}
	for _, card := range cards {
		if s.place(card.ID) >= 0 {
			return engine.Refuse("%s is already in the Conflict.", s.Actor(card.ID).Name)
		}
		if card.Role.Player() && !hasSide(c.Plan, card.Side) {
			return errNoSuchSide
		}
		delete(s.actors, card.ID)
	}
	at := s.place(c.Turn) + 1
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
		c, i := s.conflict(), s.place(id)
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
