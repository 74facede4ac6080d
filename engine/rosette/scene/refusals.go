package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// refuseIf is [engine.Refuse] under a condition. It takes only strings, which cost nothing while the condition is false.
func refuseIf(condition bool, format string, args ...string) error {
	if !condition {
		return nil
	}
	return engine.Refuse(format, engine.Map(args, func(arg string) any { return arg })...)
}

func notHere(id engine.ID) error { return engine.Refuse("Nobody with the ID “%s” is here.", id) }

func noSuchSide(side rosette.Side) error {
	return engine.Refuse("The Conflict has no such side: %d.", side)
}

// among refuses a word that is not in a closed list.
func among[W ~string](word W, noun string, allowed ...W) error {
	return refuseIf(!slices.Contains(allowed, word), "“%s” is not %s.", string(word), noun)
}

func knownAttribute(a rosette.Attribute) error {
	return among(a, "an Attribute", rosette.AllAttributes()...)
}

func knownDefense(d rosette.Defense) error { return among(d, "a Defense", rosette.AllDefenses()...) }

// knownPick refuses what the group's catalogue does not list in a section.
func (s *Stage) knownPick(section engine.Section, pick engine.Pick) error {
	entry, known := s.g.Rules.Catalogue().Find(pick)
	return refuseIf(!known || entry.Kind.Section() != section, "There is nothing called “%s” among the %s.", pick.Name, string(section))
}
