package scene

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// highestNumber is the last that has been given out with a name in this Conflict. The bare name counts as 1.
func (s *Stage) highestNumber(name string) (highest int) {
	for _, taken := range engine.With(s.conflict().FormerNames, engine.Map(s.Actors(), func(a *Actor) string { return a.Name })...) {
		space := strings.LastIndex(taken, " ")
		number, err := strconv.ParseUint(taken[space+1:], 10, 16)
		if engine.SameName(taken, name) {
			highest = max(highest, 1)
		} else if space > 0 && err == nil && engine.SameName(taken[:space], name) {
			highest = max(highest, int(number))
		}
	}
	return highest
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
		c.FormerNames = including(c.FormerNames, a.Name)
		if a.Role == rosette.AdversaryRole {
			c.Plan.Adversary.Name = name
		}
		s.editSheet(id, func(c *rosette.Character) { c.Name = name })
		s.log("%s is now called %s.", a.Name, name)
		return nil
	})
}
