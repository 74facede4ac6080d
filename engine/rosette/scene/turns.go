package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

// The turn always goes to the first in the order who has not acted this round.
// As that mark travels with its card, no change to the order costs or gives a turn.
// Only someone who has just arrived, and is placed behind play, waits for the next round.

// Turn returns whoever has the turn, or nil if nobody can act.
func (s *Stage) Turn() *Actor {
	if s.Place(s.conflict().Turn) < 0 {
		return nil
	}
	return s.Actor(s.conflict().Turn)
}

// NextTurn ends the present turn, with no Attack.
func NextTurn(g rosette.Group) (rosette.Group, error) { return actIn(g, (*Stage).nextTurn) }

func (s *Stage) nextTurn() error {
	if s.Turn() == nil {
		return engine.Refuse("Nobody is left to act.")
	}
	s.endExposedImmunity()
	s.logWorking("%s's turn ends.", s.Turn().Name)
	s.endTurn()
	return nil
}

func (s *Stage) endTurn() {
	s.editCard(s.conflict().Turn, func(c *rosette.Combatant) { c.Acted = true })
	s.passTurn()
}

func (s *Stage) passTurn() {
	if s.nextToAct() == "" && slices.ContainsFunc(s.Actors(), (*Actor).InPlay) {
		s.startRound()
	}
	s.startTurn(s.nextToAct())
}

// nextToAct is the first who can still act in this round, or "".
func (s *Stage) nextToAct() engine.ID {
	order := s.conflict().Order
	for i := range order {
		if !order[i].Acted && s.Actor(order[i].ID).InPlay() {
			return order[i].ID
		}
	}
	return ""
}

func (s *Stage) startRound() {
	c := s.conflict()
	c.Round, c.Left = min(c.Round+1, mostRounds), slices.Clone(c.Left)
	for _, cards := range [][]rosette.Combatant{s.ownOrder(), c.Left} {
		for i := range cards {
			cards[i].Acted, cards[i].Arriving = false, false
		}
	}
	for _, a := range s.actors {
		if a != nil {
			a = s.ownActor(a)
			a.Acted, a.Arriving = false, false
		}
	}
	s.log("Round %d begins.", c.Round)
}

func (s *Stage) startTurn(id engine.ID) {
	s.conflict().Turn, s.g.Table.Challenge = id, rosette.Challenge{}
	if a := s.Turn(); a != nil && (a.Immune || a.Arriving) {
		s.editCard(id, func(c *rosette.Combatant) { c.Immune, c.Arriving = false, false })
	}
}

// passLostTurn passes a turn that its holder can no longer take.
func (s *Stage) passLostTurn() {
	if !s.conflict().Running() {
		return
	}
	if a := s.Turn(); a == nil || !a.InPlay() {
		s.passTurn()
	}
}

// CanAct says why an actor can take no turn.
func (a *Actor) CanAct() error {
	return cmp.Or(
		refuseIf(a.Out(), "%s is incapacitated and takes no turns.", a.Name),
		refuseIf(a.Unseen, "%s is unseen. Reveal them first.", a.Name))
}

// GiveTurn lets someone act now. Whoever had the turn keeps theirs for afterwards.
func GiveTurn(g rosette.Group, id engine.ID) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		s.logRepair("%s takes the turn", a.Name)
		s.startTurn(id)
		return a.CanAct()
	})
}

// Standing says where someone is in the order: "first", or after whom. It is "" outside a Conflict.
func (s *Stage) Standing(id engine.ID) string {
	place := s.Place(id)
	if place < 0 {
		return ""
	}
	for _, before := range slices.Backward(s.Actors()[:place]) {
		if !before.Unseen {
			return "after " + before.Name
		}
	}
	return "first"
}

// Reorder puts someone, with any fellow Extras, in another place of the order, counted from 0. It parts no fellows.
// Whoever has the turn and is moved later lets those now before them go first.
func Reorder(g rosette.Group, id engine.ID, to int) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		yields := to > s.Place(id) && s.Turn() != nil && fellows(&a.Combatant, &s.Turn().Combatant)
		if err := s.move(a, to); err != nil {
			return err
		}
		s.logRepair("%s now acts %s", a.Name, s.Standing(id))
		if next := s.Next(); yields && !next.Acted && s.Place(next.ID) < s.Place(s.Fellows(a)[0].ID) {
			s.startTurn(next.ID)
		}
		return nil
	})
}

func (s *Stage) move(a *Actor, to int) error {
	c, from := s.conflict(), s.Place(a.ID)
	if to < 0 || to >= len(c.Order) {
		return engine.Refuse("The order ends there.")
	}
	moves := func(card rosette.Combatant) bool { return fellows(&a.Combatant, &card) }
	stays := func(card rosette.Combatant) bool { return !moves(card) }
	step, end := -1, 0
	if to > from {
		step, end = 1, len(c.Order)-1
	}
	for to != from && to != end && (moves(c.Order[to]) || fellows(&c.Order[to], &c.Order[to+step])) {
		to += step
	}
	moved, cut := engine.Where(c.Order, moves), to+max(step, 0)
	c.Order = slices.Concat(engine.Where(c.Order[:cut], stays), moved, engine.Where(c.Order[cut:], stays))
	for _, card := range moved {
		s.placeArrival(card.ID)
	}
	return nil
}

// placeArrival gives a newcomer a turn this round only if they are ahead of play.
func (s *Stage) placeArrival(id engine.ID) {
	behind := s.Place(id) < s.Place(s.conflict().Turn)
	s.editCard(id, func(c *rosette.Combatant) {
		if c.Arriving {
			c.Acted = behind
		}
	})
}

// Next returns whoever acts after the present turn, or nil.
func (s *Stage) Next() *Actor {
	able := engine.Where(s.Actors(), (*Actor).InPlay)
	if s.Turn() == nil || len(able) == 0 {
		return nil
	}
	return able[max(slices.IndexFunc(able, func(a *Actor) bool { return !a.Acted && a.ID != s.conflict().Turn }), 0)]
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
		err = a.usedUp(p)
		if err == nil {
			break
		}
	}
	return p, cmp.Or(err, a.CanAct())
}

// Sprint uses a Trait to take the place after another, or for "" the first
// place, for the rest of the Conflict. It never gives a second turn in a round.
func Sprint(g rosette.Group, id, after engine.ID) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		p, err := s.sprint(a)
		if err != nil {
			return err
		}
		if after != "" && s.Place(after) < 0 {
			return notHere(after)
		}
		from, to := s.Place(id), s.Place(after)+1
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
			s.passTurn()
		}
		return nil
	})
}

// GiveUp makes someone incapacitated by choice, or takes that back.
func GiveUp(g rosette.Group, id engine.ID, gaveUp bool) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		s.editCard(id, func(c *rosette.Combatant) { c.GaveUp = gaveUp })
		if gaveUp {
			s.record(befalls(a, campaign.Fell, ""), "%s gives up and is incapacitated.", a.Name)
		} else {
			s.recordAside(correcting(befalls(a, campaign.Recovered, "")), "%s is back in the Conflict"+byTheTable, a.Name)
		}
		return nil
	})
}

// bandRank sorts those who go first and last. With Traits for both, the drawback wins.
func (a *Actor) bandRank() (band int) {
	for p := range a.powers(rosette.Turn) {
		switch p.Band {
		case rosette.Last:
			return 1
		case rosette.First:
			band = -1
		}
	}
	return band
}

// Band is where a Trait puts the actor in the turn order, or "" for wherever the shuffle does.
func (a *Actor) Band() rosette.Band {
	return [...]rosette.Band{rosette.First, "", rosette.Last}[a.bandRank()+1]
}
