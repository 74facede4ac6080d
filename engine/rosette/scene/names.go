package scene

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// highestNumber is the last that has been given out with a name in this Conflict. The bare name counts as 1.
func (s *Stage) highestNumber(name string) (highest int) {
	for _, taken := range engine.With(s.conflict().FormerNames, engine.Map(s.Actors(), func(a *Actor) string { return a.Name })...) {
		if bare, number := numbered(taken); engine.SameName(taken, name) {
			highest = max(highest, 1)
		} else if engine.SameName(bare, name) {
			highest = max(highest, number)
		}
	}
	return highest
}

// numbered parts a name from the number at its end, which is 0 if it has none.
func numbered(name string) (bare string, number int) {
	space := strings.LastIndex(name, " ")
	if n, err := strconv.ParseUint(name[space+1:], 10, 16); space > 0 && err == nil {
		return name[:space], int(n)
	}
	return name, 0
}

// Rename changes the name of an NPC, or of someone with a paper sheet.
func Rename(g rosette.Group, id engine.ID, name string) (rosette.Group, error) {
	name = strings.TrimSpace(name)
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		switch {
		case a.Role == rosette.PC:
			return engine.Refuse("Change a PC's name on the Characters tab.")
		case name == "":
			return engine.Refuse("Type the new name.")
		case name == a.Name:
			return engine.Refuse("That is already the name.")
		case slices.ContainsFunc(s.Actors(), func(other *Actor) bool { return other.ID != id && engine.SameName(other.Name, name) }):
			return engine.Refuse("Someone else is called %s.", name)
		}
		c := s.conflict()
		c.FormerNames = engine.Including(c.FormerNames, a.Name)
		if a.Role == rosette.AdversaryRole {
			c.Plan.Adversary.Name = name
		}
		s.editSheet(id, func(c *rosette.Character) { c.Name = name })
		s.log("%s is now called %s.", a.Name, name)
		return nil
	})
}

// Names lists some actors in a sentence. Past a dozen it counts the rest.
func Names(actors []*Actor) string {
	const most = 12
	names := engine.Map(actors, func(a *Actor) string { return a.Name })
	if len(names) > most {
		names = append(names[:most-1], fmt.Sprint(len(names)-most+1, " others"))
	}
	return engine.Series(names, "and")
}
