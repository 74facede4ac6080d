package scene

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Fellowship is the name that an Extra shares with others, and its number among them. Anyone else has neither.
func (a *Actor) Fellowship() (name string, number int) { return fellowship(&a.Combatant) }

func fellowship(card *rosette.Combatant) (name string, number int) {
	if card.Role != rosette.ExtraRole {
		return "", 0
	}
	return numbered(card.Own.Name)
}

// fellows reports whether two cards are Extras of one name, or are the same card.
func fellows(x, y *rosette.Combatant) bool {
	name, _ := fellowship(x)
	other, _ := fellowship(y)
	return x.ID == y.ID || name != "" && name == other && x.Unseen == y.Unseen
}

// Fellows lists the Extras of one name, who share a row and move as one. Anyone else is alone.
func (s *Stage) Fellows(a *Actor) []*Actor {
	if a.Role != rosette.ExtraRole {
		return []*Actor{a}
	}
	return engine.Where(s.Actors(), func(other *Actor) bool { return fellows(&a.Combatant, &other.Combatant) })
}

// Rows is [Stage.Actors] with each set of [Stage.Fellows] together, in the place of its first.
func (s *Stage) Rows() (rows [][]*Actor) {
	for _, a := range s.Actors() {
		if row := s.Fellows(a); row[0].ID == a.ID {
			rows = append(rows, row)
		}
	}
	return rows
}

// PassRow ends the present turn, and those of any fellow Extras who would act straight after.
func PassRow(g rosette.Group) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		first, round := s.Turn(), s.conflict().Round
		err := s.nextTurn()
		for err == nil && s.conflict().Round == round && s.Turn() != nil && fellows(&first.Combatant, &s.Turn().Combatant) {
			err = s.nextTurn()
		}
		return err
	})
}

// SummonUnseen is [Summon] for those who are to wait in the order until they are revealed.
func SummonUnseen(g rosette.Group, id engine.ID, helper rosette.Helper) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		s.hushed = true
		return s.summon(id, helper)
	})
}

// Reveal brings an unseen Expert, or unseen Extras of one name, into play. Placed behind it, they wait for the next round.
func Reveal(g rosette.Group, id engine.ID) (rosette.Group, error) {
	return actOnCard(g, id, func(s *Stage, a *Actor) error {
		all := s.Fellows(a)
		for _, each := range all {
			s.editCard(each.ID, func(c *rosette.Combatant) { c.Unseen, c.Arriving = false, true })
			s.placeArrival(each.ID)
		}
		s.hushed = false
		s.log("%s appear%s.", Names(all), words.If(len(all) == 1, "s"))
		return refuseIf(!a.Unseen, "%s is already in sight.", a.Name)
	})
}
