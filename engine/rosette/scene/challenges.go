package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// UsualTiers are the book's TNs for a tricky task, a notable one and an exceptional one.
func UsualTiers() []int { return []int{3, 6, 9} }

const (
	mostTiers      = 6
	errNoChallenge = engine.Refusal("Nobody is making a Challenge.")
)

// Challenge returns the one being entered.
func (s *Stage) Challenge() rosette.Challenge { return *s.draft() }

func (s *Stage) draft() *rosette.Challenge { return &s.g.Table.Challenge }

// Challenger returns whoever is making the Challenge, or nil.
func (s *Stage) Challenger() *Actor { return s.Actor(s.draft().By) }

// Attribute returns the one that the challenger uses.
func (s *Stage) Attribute() rosette.Attribute {
	a := s.Challenger()
	switch {
	case a == nil:
		return ""
	case s.draft().Attribute != "":
		return s.draft().Attribute
	}
	return a.Best()
}

// Target returns how someone is targeted, if they are.
func (s *Stage) Target(id engine.ID) (rosette.Target, bool) {
	if i := s.targetIndex(id); i >= 0 {
		return s.draft().Targets[i], true
	}
	return rosette.Target{}, false
}

func (s *Stage) targetIndex(id engine.ID) int {
	return slices.IndexFunc(s.draft().Targets, func(t rosette.Target) bool { return t.ID == id })
}

func (s *Stage) targets() []*Actor {
	return engine.Map(s.draft().Targets, func(t rosette.Target) *Actor { return s.Actor(t.ID) })
}

// opposite lists whom a party faces.
func (s *Stage) opposite(a *Actor) []*Actor {
	if a.ID == s.draft().By {
		return s.targets()
	}
	return []*Actor{s.Challenger()}
}

func (s *Stage) attacks(a *Actor) bool { return s.draft().Kind.Attack() && a.ID == s.draft().By }
func (s *Stage) defends(a *Actor) bool { return s.draft().Kind.Attack() && a.ID != s.draft().By }

// byAdversary reports whether the Attack is an Adversary's, which needs no Split to reach every PC.
func (s *Stage) byAdversary() bool {
	a := s.Challenger()
	return a != nil && a.Role == rosette.AdversaryRole
}

// actOnChallenge is act for a change to the Challenge being entered.
func actOnChallenge(g rosette.Group, change func(*Stage) error) (rosette.Group, error) {
	return act(g, func(s *Stage) error {
		if s.Challenger() == nil {
			return errNoChallenge
		}
		return change(s)
	})
}

// OpenChallenge starts entering a Narrated Challenge or, with a rival, a Contest.
func OpenChallenge(g rosette.Group, by, rival engine.ID) (rosette.Group, error) {
	return actOn(g, by, func(s *Stage, a *Actor) error {
		if s.conflict().Running() {
			return engine.Refuse("During a Conflict, Challenges are Attacks.")
		}
		if err := s.CheckFree(a); err != nil {
			return err
		}
		d := s.draft()
		*d = rosette.Challenge{Kind: rosette.Narrated, By: by, Attribute: d.Attribute, Tiers: d.Tiers}
		if rival == "" {
			return nil
		}
		if s.Actor(rival) == nil {
			return notHere(rival)
		}
		if rival == by {
			return engine.Refuse("A Contest takes two characters.")
		}
		d.Kind, d.Tiers, d.Targets = rosette.Contest, nil, []rosette.Target{{ID: rival}}
		return s.CheckFree(s.Actor(rival))
	})
}

// Clear forgets the Challenge being entered.
func Clear(g rosette.Group) (rosette.Group, error) { return Restore(g, rosette.Challenge{}) }

// Restore puts the Challenge being entered back as it was earlier, less whatever is no longer possible.
func Restore(g rosette.Group, earlier rosette.Challenge) (rosette.Group, error) {
	return act(g, func(s *Stage) error {
		*s.draft() = earlier
		return nil
	})
}

// SetTiers sets the TNs of a Narrated Challenge.
func SetTiers(g rosette.Group, tiers []int) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error {
		if len(tiers) == 0 || len(tiers) > mostTiers {
			return engine.Refuse("A Challenge has from 1 to %d TNs.", mostTiers)
		}
		s.draft().Tiers = slices.Clone(tiers)
		return nil
	})
}

// SetAttribute picks the Attribute that a challenger or a rival uses.
func SetAttribute(g rosette.Group, id engine.ID, attribute rosette.Attribute) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error {
		if attribute != "" && knownAttribute(attribute) != nil {
			return knownAttribute(attribute)
		}
		if id == s.draft().By {
			s.draft().Attribute = attribute
			return nil
		}
		return s.editTarget(id, func(t *rosette.Target) { t.Attribute = attribute })
	})
}

// canBe says why the Attack cannot be plain, Split or a Crisis.
func (s *Stage) canBe(kind rosette.ChallengeKind) error {
	switch {
	case !s.conflict().Running() || !kind.Attack():
		return engine.Refuse("Attacks are made in a Conflict, and nothing else is.")
	case kind != rosette.PlainAttack && kind != rosette.SplitAttack && kind != rosette.CrisisAttack:
		return engine.Refuse("“%s” is not a kind of Attack.", kind)
	case kind == rosette.CrisisAttack && !s.byAdversary():
		return engine.Refuse("Only the Adversary makes Crisis Attacks.")
	case kind == rosette.SplitAttack && s.byAdversary():
		return engine.Refuse("The Adversary attacks every PC without a Split.")
	}
	return nil
}

// SetKind makes the Attack plain, Split or a Crisis. A Split brings the Edge that it needs.
func SetKind(g rosette.Group, kind rosette.ChallengeKind) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error {
		if err := s.canBe(kind); err != nil {
			return err
		}
		d := s.draft()
		if d.Kind != kind && s.byAdversary() {
			d.Targets, d.Name = nil, ""
		}
		d.Kind = kind
		if kind == rosette.SplitAttack && !s.hasEdge() {
			s.suggest(rosette.Choice{For: d.By, Slot: rosette.WithEdge, Source: unnamed})
		}
		return nil
	})
}

// canDouble says why a defender cannot boost by doubling an Attribute.
func (s *Stage) canDouble(a *Actor, attribute rosette.Attribute) error {
	target, ok := s.Target(a.ID)
	if !ok || !s.defends(a) {
		return engine.Refuse("%s is not defending.", a.Name)
	}
	if pair := target.Defense.Attributes(); !slices.Contains(pair[:], attribute) {
		return engine.Refuse("%s is no part of %s.", attribute.Title(), target.Defense.Title())
	}
	if err := s.barred(a, attribute); err != nil || s.defenseBoost(a) != "" {
		return err
	}
	return s.check(rosette.Choice{For: a.ID, Slot: rosette.Boosts, Source: unnamed})
}

// Double boosts a Defense by doubling one of its Attributes, or takes that boost back.
func Double(g rosette.Group, id engine.ID, attribute rosette.Attribute) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		if err := cmp.Or(knownAttribute(attribute), s.canDouble(a, attribute)); err != nil {
			return err
		}
		if s.defenseBoost(a) == "" {
			s.choose(rosette.Choice{For: id, Slot: rosette.Boosts, Source: unnamed})
		} else if s.doubled(a) == attribute {
			s.unchoose(id, rosette.Boosts)
		}
		return s.editTarget(id, func(t *rosette.Target) { t.Attribute = attribute })
	})
}

// CanAdjust says why the table cannot add so much Stress to a result.
func (r Result) CanAdjust(by int) error {
	return refuseIf(r.Stress+by < 0, "There is no Stress to take away.")
}

// Adjust adds to the Stress that a target would take, or takes from it, as the table's decision.
func Adjust(g rosette.Group, id engine.ID, by int) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error {
		if result, ok := s.Outcome().Of(id); ok && result.CanAdjust(by) != nil {
			return result.CanAdjust(by)
		}
		return s.editTarget(id, func(t *rosette.Target) { t.Adjust += by })
	})
}

// pruneChallenge drops whatever part of the Challenge a later change has made impossible.
func (s *Stage) pruneChallenge() {
	d := s.draft()
	if c := s.conflict(); c.Running() && (d.By != c.Turn || s.canBe(d.Kind) != nil) {
		*d = rosette.Challenge{By: c.Turn}
	}
	if s.Challenger() == nil || d.Kind.Attack() && !s.conflict().Running() {
		*d = rosette.Challenge{}
		return
	}
	s.pruneTargets()
	if d.Kind == rosette.Narrated && len(d.Tiers) == 0 {
		d.Tiers = UsualTiers()
	}
	d.Tiers = engine.Map(d.Tiers[:min(len(d.Tiers), mostTiers)], func(tn int) int { return clamp(tn, 1, MostNumber) })
	slices.Sort(d.Tiers)
	d.Tiers = slices.Compact(d.Tiers)
	s.pruneChoices()
}

func (s *Stage) pruneTargets() {
	d := s.draft()
	entered := d.Targets
	d.Targets = nil
	for _, target := range entered {
		a := s.Actor(target.ID)
		switch {
		case a == nil, a.ID == d.By, s.targetIndex(a.ID) >= 0, d.Kind == rosette.Narrated:
		case d.Kind.Attack() && (s.CanTarget(a) != nil || !slices.Contains(rosette.AllDefenses(), target.Defense)):
		case len(d.Targets) > 0 && d.Kind != rosette.SplitAttack && !s.byAdversary():
		default:
			target.Adjust = clamp(target.Adjust, -MostNumber, MostNumber)
			d.Targets = append(d.Targets, target)
		}
	}
	if d.Kind == rosette.CrisisAttack {
		slices.SortStableFunc(d.Targets, s.byPlace)
	}
}
