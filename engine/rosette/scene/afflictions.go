package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (l *offers) triggers() {
	for i, affliction := range l.a.Marks.Afflictions[:min(len(l.a.Marks.Afflictions), mostAfflicted)] {
		if source := (rosette.Source{Kind: rosette.FromAffliction, Place: i}); !l.skips(source) {
			l.add(source, "Trigger "+l.a.AfflictionName(i), l.a.Name+" loses this Challenge, and the Affliction is crossed out",
				refuseIf(affliction.Crossed, "%s has already been triggered.", l.a.AfflictionName(i)))
		}
	}
}

// canAfflict says why an actor cannot take an Affliction in place of Stress.
func (s *Stage) canAfflict(a *Actor, triggered bool) error {
	active := engine.CountOf(a.Marks.Afflictions, func(x rosette.Affliction) bool { return !x.Crossed })
	adversary := a.Role == rosette.AdversaryRole
	return cmp.Or(
		refuseIf(a.Role.Helper(), "Extras and Experts cannot take Afflictions."),
		refuseIf(len(a.Marks.Afflictions) >= min(a.Track(), mostAfflicted),
			"%s has no Affliction slot left; crossed-out ones count until the scene ends.", a.Name),
		refuseIf(adversary && triggered, "An Adversary cannot take an Affliction against an Attack that triggers one."),
		refuseIf(adversary && active >= s.conflict().PCs, "%s already has one active Affliction for each PC.", a.Name),
	)
}

// Trigger uses one of the attacker's or an opponent's Afflictions against them,
// or takes that back. An opponent who was no target yet becomes one.
func Trigger(g rosette.Group, id engine.ID, affliction int) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		if _, aimed := s.Target(id); !aimed && id != s.draft().By {
			// A hit clears the Wear on its Defense, so aim at the Defense that has the least to lose.
			freshest := slices.MinFunc(rosette.AllDefenses(), func(x, y rosette.Defense) int { return a.Wear.Of(x) - a.Wear.Of(y) })
			if err := s.aim(a, freshest); err != nil {
				return err
			}
		}
		return s.switchTo(rosette.Choice{
			For: id, Slot: rosette.Triggered, Source: rosette.Source{Kind: rosette.FromAffliction, Place: affliction},
		})
	})
}

// NameAffliction names the Affliction that a target would take.
func NameAffliction(g rosette.Group, id engine.ID, name string) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error { return s.editTarget(id, func(t *rosette.Target) { t.Affliction = name }) })
}

// AfflictionName is what to call Affliction i, which may not have been named yet.
func (a *Actor) AfflictionName(i int) string {
	return engine.TextOr(a.Marks.Afflictions[i].Name, "Unnamed Affliction")
}
