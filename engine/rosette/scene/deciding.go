package scene

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// When players answer for themselves, an Attack goes by steps: the attacker declares it, each defender decides,
// and the attacker may then make it Sure. These only say whom the table waits for. Apply needs none of them.

// Form runs an action on the Attack as its attacker's own change, which the table does not hear of until it is declared.
func Form(g rosette.Group, action func(rosette.Group) (rosette.Group, error)) (rosette.Group, error) {
	formed, err := action(g)
	if err != nil {
		return g, err
	}
	return Say(formed, rosette.Forming)
}

// Say takes the attacker to a step of their Attack. Going back to form it anew drops the answers to it.
func Say(g rosette.Group, said rosette.Progress) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error {
		s.draft().Said = said
		if said == rosette.Forming {
			s.dropAnswers()
			return nil
		}
		return cmp.Or(among(said, "a step of an Attack", rosette.Declared, rosette.Settled), s.incomplete())
	})
}

// dropAnswers takes back all that was said after the Attack was declared.
func (s *Stage) dropAnswers() {
	d := s.draft()
	answers := []rosette.Slot{rosette.Boosts, rosette.Blocks, rosette.Succeeds, rosette.Afflicted, rosette.Overruled}
	isAnswer := func(c rosette.Choice) bool { return c.For != d.By && slices.Contains(answers, c.Slot) }
	for _, answer := range engine.Where(d.Choices, isAnswer) {
		s.reask(answer.For)
	}
	d.Choices = engine.Where(d.Choices, func(c rosette.Choice) bool { return c.Slot != rosette.Sure && !isAnswer(c) })
	d.Targets = engine.Map(d.Targets, func(t rosette.Target) rosette.Target { return rosette.Target{ID: t.ID, Defense: t.Defense} })
}

// answered refuses a player a change to a boost that the other side has already answered.
func (s *Stage) answered(slot rosette.Slot) error {
	d := s.draft()
	met := slices.ContainsFunc(d.Targets, func(t rosette.Target) bool { return t.Decided || s.filled(t.ID, rosette.Boosts) })
	return cmp.Or(
		refuseIf(slot == rosette.Boosts && s.filled(d.By, rosette.Sure), "Too late: the Attack was made Sure, which comes after boosts."),
		refuseIf(slot == rosette.Bold && met, "Too late: the defender has answered this boost."),
	)
}

// Decide says that some defenders' answers are complete, or takes that back.
func Decide(g rosette.Group, defenders []engine.ID, decided bool) (rosette.Group, error) {
	g, err := actOnChallenge(g, func(s *Stage) error {
		for _, id := range defenders {
			if err := s.editTarget(id, func(t *rosette.Target) { t.Decided = decided }); err != nil {
				return err
			}
		}
		return nil
	})
	if d := &g.Table.Challenge; err == nil {
		// This comes after the action, which counts any decision that is taken back as set aside.
		d.Reasked = engine.Where(d.Reasked, func(id engine.ID) bool { return !slices.Contains(defenders, id) })
	}
	return g, err
}

// Undecided lists the defenders who have yet to answer an Attack that the table has heard, with any who are still to
// pick a Defense in a Crisis. An NPC that boosts has answered by that.
func (s *Stage) Undecided() []*Actor {
	d := s.draft()
	if !d.Kind.Attack() || d.Said == rosette.Forming {
		return nil
	}
	return engine.Where(s.Actors(), func(a *Actor) bool {
		if target, aimed := s.Target(a.ID); aimed {
			return !target.Decided && (a.Role.Player() || !s.filled(a.ID, rosette.Boosts))
		}
		return s.picking(a)
	})
}

func (s *Stage) picking(a *Actor) bool {
	return s.draft().Kind == rosette.CrisisAttack && s.targetIndex(a.ID) < 0 && s.CanTarget(a) == nil
}

// MayBeSure reports whether a declared Attack compares numbers and is not boosted, unless it is by Sure,
// and whether the attacker has anything to pay with.
func (s *Stage) MayBeSure() bool {
	by := s.Challenger()
	if by == nil || s.draft().Said != rosette.Declared {
		return false
	}
	compared := slices.ContainsFunc(s.draft().Targets, func(t rosette.Target) bool { return !s.filled(t.ID, rosette.Triggered) })
	return compared && s.unboosted() && slices.ContainsFunc(s.seenBy(by).Options(by.ID, rosette.Sure), func(o Option) bool {
		return o.Chosen || o.Source != unnamed && o.Refusal == nil
	})
}

// unboosted leaves Sure aside.
func (s *Stage) unboosted() bool {
	return !s.bold(nil) && !s.filled(s.draft().By, rosette.Always) && !s.filled(s.draft().By, rosette.Succeeds)
}

// Brings words what a party has named: "Bold with Law, an Edge".
func (s *Stage) Brings(a *Actor) string { return engine.Join(", ", s.brings(a)...) }

// terms sums up all that the defenders have heard of the Attack before they answer.
func (s *Stage) terms() string {
	d := s.draft()
	edge, _ := s.chosen(d.By, rosette.WithEdge)
	return fmt.Sprint(d.By, d.Kind, d.Name, s.Attribute(), edge,
		s.filled(d.By, rosette.Bold), s.filled(d.By, rosette.Always), s.filled(d.By, rosette.Succeeds))
}

// heard is what the defenders knew who had decided, before a change.
type heard struct {
	terms string
	// decided lists them, and spared the PCs whom it missed.
	decided, spared []engine.ID
}

func (s *Stage) heard() (h heard) {
	for _, target := range s.draft().Targets {
		if !target.Decided {
			continue
		}
		h.terms, h.decided = cmp.Or(h.terms, s.terms()), append(h.decided, target.ID)
		if s.Actor(target.ID).Role.Player() && !s.result(target).Hit {
			h.spared = append(h.spared, target.ID)
		}
	}
	return h
}

// reopen asks again all who answered an Attack that has since changed, and any PC whom it now hits, who may want an Affliction.
func (s *Stage) reopen(before heard) {
	if before.terms == "" || len(s.draft().Targets) == 0 {
		return
	}
	changed := s.terms() != before.terms
	s.draft().Targets = engine.AllEdited(s.draft().Targets, func(t *rosette.Target) {
		t.Decided = t.Decided && !changed && (!slices.Contains(before.spared, t.ID) || !s.result(*t).Hit)
	})
	for _, id := range before.decided {
		if target, _ := s.Target(id); !target.Decided {
			s.reask(id)
		}
	}
}

// reask notes that a PC's answer no longer stands, so that their player can be told.
func (s *Stage) reask(id engine.ID) {
	if a := s.Actor(id); a != nil && a.Role.Player() {
		s.draft().Reasked = engine.Including(s.draft().Reasked, id)
	}
}
