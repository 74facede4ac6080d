package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// CanTarget says why someone cannot be attacked now.
func (s *Stage) CanTarget(a *Actor) error {
	switch by := s.Challenger(); {
	case by == nil || s.Place(a.ID) < 0:
		return errNoChallenge
	case a.ID == by.ID:
		return engine.Refuse("It is %s's own turn. Click a Defense of whoever they attack.", a.Name)
	case a.Out():
		return engine.Refuse("%s is incapacitated, and no longer a target.", a.Name)
	case a.Unseen:
		return engine.Refuse("%s is unseen. Reveal them first.", a.Name)
	case a.Side == by.Side:
		return engine.Refuse("%s is on %s's own side.", a.Name, by.Name)
	case a.Immune && s.hasActiveHelper():
		return engine.Refuse("%s is immune until its next turn.", a.Name)
	}
	return nil
}

func (s *Stage) openTargets() []*Actor {
	return engine.Where(s.Actors(), func(a *Actor) bool { return s.CanTarget(a) == nil })
}

// Aim points the Attack at a Defense, or takes back an aim at that same one.
// The Adversary's first aim takes in every PC.
func Aim(g rosette.Group, id engine.ID, defense rosette.Defense) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error { return s.aim(a, defense) })
}

func (s *Stage) aim(a *Actor, defense rosette.Defense) error {
	if err := cmp.Or(knownDefense(defense), s.CanTarget(a)); err != nil {
		return err
	}
	d, target := s.draft(), rosette.Target{ID: a.ID, Defense: defense}
	switch i := s.targetIndex(a.ID); {
	case i >= 0 && d.Targets[i].Defense == defense:
		d.Targets = engine.Without(d.Targets, i)
	case i >= 0:
		d.Targets = engine.Replaced(d.Targets, i, target)
	case d.Kind == rosette.PlainAttack && !s.byAdversary():
		d.Targets = []rosette.Target{target}
	case d.Kind == rosette.PlainAttack && len(d.Targets) == 0:
		s.aimAtAll(defense)
	case d.Kind == rosette.CrisisAttack:
		at, _ := slices.BinarySearchFunc(d.Targets, target, s.byPlace)
		d.Targets = slices.Concat(d.Targets[:at], []rosette.Target{target}, d.Targets[at:])
	default:
		d.Targets = engine.With(d.Targets, target)
	}
	return nil
}

// byPlace orders the targets of a Crisis, so that the story does not hang on who was quickest to pick.
func (s *Stage) byPlace(x, y rosette.Target) int { return s.Place(x.ID) - s.Place(y.ID) }

// CanAimAtAll says why the Attack cannot take in every opponent.
func (s *Stage) CanAimAtAll() error {
	foes := len(s.openTargets())
	return cmp.Or(
		refuseIf(foes == 0, "Nobody is left to attack."),
		refuseIf(foes > 1 && !s.byAdversary() && s.draft().Kind != rosette.SplitAttack, "Attacking several at once takes a Split Attack."),
	)
}

// AimAtAll points the Attack at one Defense of every opponent. Anyone but the
// Adversary needs a Split Attack to reach more than one.
func AimAtAll(g rosette.Group, defense rosette.Defense) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error {
		s.aimAtAll(defense)
		return cmp.Or(knownDefense(defense), s.CanAimAtAll())
	})
}

// Sweep makes the Adversary's Attack a plain one, against the same Defense of every PC.
func Sweep(g rosette.Group, defense rosette.Defense) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error {
		if d := s.draft(); d.Kind != rosette.PlainAttack {
			d.Kind, d.Name = rosette.PlainAttack, ""
		}
		s.aimAtAll(defense)
		return cmp.Or(refuseIf(!s.byAdversary(), "It is not the Adversary's turn."), knownDefense(defense))
	})
}

func (s *Stage) aimAtAll(defense rosette.Defense) {
	s.draft().Targets = engine.Map(s.openTargets(), func(a *Actor) rosette.Target { return rosette.Target{ID: a.ID, Defense: defense} })
}

func (s *Stage) editTarget(id engine.ID, change func(*rosette.Target)) error {
	i := s.targetIndex(id)
	if i < 0 {
		return engine.Refuse("“%s” is not a target.", id)
	}
	s.draft().Targets = engine.Edited(s.draft().Targets, i, change)
	return nil
}
