package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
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
		cluster, stage, _ := r.StageOf(condition)
		ailment := Ailment{At: condition.On(c.ID), Label: condition.Label(), Levels: max(condition.Rating, 1)}
		if sort := r.sortOf(condition); sort == SortDamage || sort == SortFatigue {
			ailment.Usual = 1
		}
		if i, begun := ladders[cluster.Key]; begun && stage.onLadder() {
			ailments[i].Label += ", " + ailment.Label
			ailments[i].Levels += ailment.Levels
			continue
		}
		if stage.onLadder() {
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
	switch {
	case weeks > 0:
		return after.Logging(engine.Join(" ", "Time passes: "+engine.Count(weeks, "week")+".", changes)), nil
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
		cluster, stage, _ := g.Rules.StageOf(c.Conditions[at])
		c.Conditions = withLevelsRemoved(cluster, stage, c.Conditions, at, t.Levels)
	}
	return g.Putting(c), nil
}

// describeEveryone words everyone's changes of health and conditions.
func describeEveryone(before, after Group) string {
	var changes []string
	for _, holder := range conditionHolders(before) {
		change := describeChanges(ConditionsOf(before, holder), ConditionsOf(after, holder))
		was, _ := before.Character(holder)
		now, _ := after.Character(holder)
		if was.Damage != now.Damage {
			change = engine.Join(", ", changeText("Health", HealthOf(before.Rules, was).Left, HealthOf(after.Rules, now).Left), change)
		}
		if change != "" {
			changes = append(changes, HolderName(before, holder)+": "+change+".")
		}
	}
	return strings.Join(changes, " ")
}

// TakeLevel gives a character one level of a condition outside any roll, by its cluster's rules. A delver takes damage as lost health.
func TakeLevel(g Group, who engine.ID, name string) (Group, error) {
	if _, ok := g.Character(who); !ok {
		return g, errGone
	} else if engine.Blank(name) {
		return g, engine.Refuse("Give the condition a name.")
	}
	after, _ := landOn(g, who, &Change{}, Landing{Does: Raise, Name: name}, 1)
	changes := describeEveryone(g, after)
	if changes == "" {
		return g, engine.Refuse("%s can go no higher.", name)
	}
	return after.Logging(engine.Join(" ", append([]string{changes}, engine.Map(newDownfalls(g, after), Downfall.Sentence)...)...)), nil
}
