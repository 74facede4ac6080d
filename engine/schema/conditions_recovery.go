package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Ailment is something that rest or treatment could lower: one condition, a whole ladder of them, or a delver's lost health.
type Ailment struct {
	// At has no name for lost health.
	At    Ref
	Label string
	// Levels is how many there are to take off, and Usual how many one rest would, for harm to the body.
	Levels, Usual int
}

// Ailments lists what a character could recover from. Nothing heals the dead.
func Ailments(r Rules, c Character) (ailments []Ailment) {
	health := HealthOf(r, c)
	atEnd := slices.ContainsFunc(c.Conditions, func(condition Condition) bool {
		cluster, stage, _ := r.StageOf(condition)
		return stage.Role == Final && cluster.Sort == SortDamage
	})
	if health.Dead || atEnd {
		return nil
	}
	if lost := health.Most - health.Left; lost > 0 {
		after, _ := rested(r, c, 1)
		label := fmt.Sprintf("Health %d of %d", health.Left, health.Most)
		ailments = append(ailments, Ailment{Ref{Holder: c.ID}, label, lost, HealthOf(r, after).Left - health.Left})
	}
	ladders := map[engine.Key]int{}
	for _, condition := range c.PersonalConditions() {
		cluster, onLadder := r.ladderOf(condition)
		ailment := Ailment{At: condition.On(c.ID), Label: condition.Label(), Levels: max(condition.Rating, 1)}
		if sort := r.sortOf(condition); sort == SortDamage || sort == SortFatigue {
			ailment.Usual = 1
		}
		if i, begun := ladders[cluster.Key]; begun && onLadder {
			ailments[i].Label += ", " + ailment.Label
			ailments[i].Levels += ailment.Levels
			continue
		}
		if onLadder {
			ladders[cluster.Key] = len(ailments)
		}
		ailments = append(ailments, ailment)
	}
	return ailments
}

// Treatment takes levels off an [Ailment].
type Treatment struct {
	At     Ref
	Levels int
}

// Recover lowers the chosen conditions, the severe end of a ladder first, and then lets any weeks
// go by, all as one step. The book sets no pace of healing, so the table says how much.
func Recover(g Group, treatments []Treatment, weeks int) (Group, error) {
	if weeks < 0 || weeks > MostWeeks {
		return g, engine.Refuse("Up to %d weeks can pass at once.", MostWeeks)
	}
	after := g
	for _, treatment := range treatments {
		var err error
		if after, err = treat(after, treatment); err != nil {
			return g, err
		}
	}
	if weeks > 0 {
		after = fadeAll(after, weeks)
	}
	changes := describeEveryone(g, after)
	after = recordLasting(g, after, false)
	switch {
	case weeks > 0:
		return after.Recording(storyEvent, engine.Join(" ", "Time passes: "+engine.Count(weeks, "week")+".", changes)), nil
	case changes == "":
		return g, engine.Refuse("Choose something to heal, or let some time pass.")
	}
	return after.Logging("Rest and treatment. " + changes), nil
}

func treat(g Group, t Treatment) (Group, error) {
	c, ok := g.Character(t.At.Holder)
	at := t.At.index(c.Conditions)
	switch {
	case t.Levels < 0 || t.Levels > MostPoints:
		return g, engine.Refuse("A treatment takes off 0 to %d levels.", MostPoints)
	case ok && t.At.Name == "" && g.Rules.Delvers:
		c, _ = damaged(g.Rules, c, -t.Levels)
	case at < 0:
		return g, errGone
	default:
		if cluster, onLadder := g.Rules.ladderOf(c.Conditions[at]); onLadder {
			c.Conditions = cluster.withoutLevels(c.Conditions, t.Levels)
		} else if t.Levels > 0 {
			c.Conditions = lowered(c.Conditions, at, t.Levels)
		}
	}
	return g.Putting(c), nil
}

// describeEveryone words everyone's changes of health and conditions.
func describeEveryone(before, after Group) string {
	return engine.Join(" ", engine.Map(conditionHolders(before), func(holder engine.ID) string {
		return words.Around(HolderName(before, holder)+": ", describeHolder(before, after, holder), ".")
	})...)
}
