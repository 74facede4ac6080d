package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// SceneID holds the scene's conditions, as the ID of a character, a foe or an issue holds theirs.
const SceneID engine.ID = "scene"

// Ref points to one condition. It goes by name, so that it survives edits to a sheet.
type Ref struct {
	Holder engine.ID `json:"holder,omitempty"`
	Name   string    `json:"name,omitempty"`
	// Note tells apart two conditions of one name.
	Note string `json:"note,omitempty"`
}

// On returns the reference to the condition as a holder has it.
func (c Condition) On(holder engine.ID) Ref { return Ref{holder, c.Name, c.Note} }

// HolderName names a character, a foe, an issue or the scene; it is "" for one that is gone.
func HolderName(g Group, holder engine.ID) string {
	if c, ok := g.Character(holder); ok {
		return c.Title()
	} else if foe, ok := g.Table.Foe(holder); ok {
		return foe.Name
	} else if holder == SceneID {
		return "Scene"
	} else if g.Table.counterIndex(holder) >= 0 {
		return "Issue"
	}
	return ""
}

// ConditionsOf lists a holder's conditions. An issue that can be called or spent is its own one condition.
func ConditionsOf(g Group, holder engine.ID) []Condition {
	if c, ok := g.Character(holder); ok {
		return c.Conditions
	} else if foe, ok := g.Table.Foe(holder); ok {
		return foe.Conditions
	} else if holder == SceneID {
		return g.Table.Scenery
	} else if i := g.Table.counterIndex(holder); i >= 0 {
		if issue := g.Table.Counters[i]; issue.Kind == IssueCondition || issue.Kind == IssuePool {
			return []Condition{{Name: issue.Name, Rating: issue.Value, Spendable: issue.Kind == IssuePool}}
		}
	}
	return nil
}

func withConditions(g Group, holder engine.ID, conditions []Condition) Group {
	if c, ok := g.Character(holder); ok {
		c.Conditions = conditions
		return g.Putting(c)
	} else if foe, ok := g.Table.Foe(holder); ok {
		foe.Conditions = conditions
		g.Table = g.Table.withFoe(foe)
	} else if holder == SceneID {
		g.Table.Scenery = conditions
	} else if i := g.Table.counterIndex(holder); i >= 0 {
		issue := g.Table.Counters[i]
		issue.Value = 0
		if len(conditions) > 0 {
			issue.Value = conditions[0].Rating
		}
		g.Table = g.Table.withCounter(issue)
	}
	return g
}

func (ref Ref) index(conditions []Condition) int {
	if engine.Blank(ref.Name) {
		return -1
	}
	if i := slices.IndexFunc(conditions, func(c Condition) bool { return c.Name == ref.Name && c.Note == ref.Note }); i >= 0 {
		return i
	}
	return slices.IndexFunc(conditions, func(c Condition) bool { return engine.SameName(c.Name, ref.Name) })
}

// Find returns the condition that the reference points to.
func (ref Ref) Find(g Group) (Condition, bool) {
	conditions := ConditionsOf(g, ref.Holder)
	if i := ref.index(conditions); i >= 0 {
		return conditions[i], true
	}
	return Condition{}, false
}

// lowered takes levels off condition i. One that reaches 0, or was unrated, is gone.
func lowered(conditions []Condition, i, levels int) []Condition {
	c := conditions[i]
	c.Rating -= levels
	if c.Rating <= 0 {
		return engine.Without(conditions, i)
	}
	return engine.Replaced(conditions, i, c)
}

// describeChanges words what became of a holder's conditions: "Hurt 2 → 3, Injured 1".
func describeChanges(before, after []Condition) string {
	var words []string
	for _, c := range after {
		i := slices.IndexFunc(before, func(old Condition) bool { return old.On("") == c.On("") })
		if i < 0 {
			words = append(words, c.Label())
			continue
		}
		if before[i].Rating != c.Rating {
			words = append(words, changeText(c.Name, before[i].Rating, c.Rating))
		}
		before = engine.Without(before, i)
	}
	for _, c := range before {
		words = append(words, c.Name+" gone")
	}
	return strings.Join(words, ", ")
}

// decideConditions sets a holder's conditions as the table's decision.
func decideConditions(g Group, holder engine.ID, conditions []Condition) Group {
	after := withConditions(g, holder, conditions)
	if change := describeChanges(ConditionsOf(g, holder), conditions); change != "" {
		return logDecision(recordLasting(g, after, true), HolderName(g, holder)+", "+change)
	}
	return after
}

// PutCondition replaces the condition at a reference, or adds one if the reference names only a holder.
func PutCondition(g Group, at Ref, c Condition) (Group, error) {
	if err := c.read(); err != nil {
		return g, err
	}
	c.Name, c.Note, c.Trouble = strings.TrimSpace(c.Name), strings.TrimSpace(c.Note), strings.TrimSpace(c.Trouble)
	c.Rating, c.Penalty = clamp(c.Rating, 0, MaxRating), clamp(c.Penalty, 0, MostDice)
	conditions := ConditionsOf(g, at.Holder)
	i := at.index(conditions)
	twin := slices.IndexFunc(conditions, func(other Condition) bool { return engine.SameName(other.Name, c.Name) && other.Note == c.Note })
	switch {
	case HolderName(g, at.Holder) == "":
		return g, errGone
	case c.Name == "":
		return g, engine.Refuse("Give the condition a name.")
	case twin >= 0 && (i < 0 || conditions[i].On("") != c.On("")) && twin != i:
		return g, engine.Refuse("%s already has %s. Change its rating, or give this one another name or note.",
			HolderName(g, at.Holder), c.Name)
	case i < 0:
		return decideConditions(g, at.Holder, engine.With(conditions, c)), nil
	}
	// Renaming Hurt to Burned leaves it on its ladder.
	if _, stage, ok := g.Rules.StageOf(conditions[i]); ok {
		if _, _, renamedInto := g.Rules.StageOf(Condition{Name: c.Name}); renamedInto {
			c.Stage = ""
		} else {
			c.Stage = stage.Key
		}
	}
	roll := &g.Table.Roll
	for _, ref := range []*Ref{&roll.Pool.Call, &roll.Pool.Equipped, &roll.PayWith} {
		if ref.Holder == at.Holder && ref.index(conditions) == i {
			*ref = c.On(at.Holder)
		}
	}
	return decideConditions(g, at.Holder, engine.Replaced(conditions, i, c)), nil
}

// RateCondition sets a rating directly. At 0 the condition is removed, and
// past 3 a step of a cluster spills into the next.
func RateCondition(g Group, at Ref, rating int) (Group, error) {
	conditions := ConditionsOf(g, at.Holder)
	i := at.index(conditions)
	if i < 0 {
		return g, errGone
	}
	c := conditions[i]
	cluster, stage, clustered := g.Rules.StageOf(c)
	switch {
	case rating <= 0:
		return decideConditions(g, at.Holder, engine.Without(conditions, i)), nil
	case rating > MaxRating && clustered && stage.onLadder():
		return decideConditions(g, at.Holder, cluster.addLevels(conditions, 1, "", Condition{}).conditions), nil
	case rating == c.Rating+1 && g.Rules.NamedWound(c):
		wounds, _ := g.Rules.woundCluster()
		return decideConditions(g, at.Holder, wounds.addLevels(conditions, 1, "", c).conditions), nil
	case rating > MaxRating && c.Rating <= MaxRating:
		return g, engine.Refuse("%s is at %d, the most that a condition can be.", c.Name, MaxRating)
	case rating > c.Rating:
		c.Weeks = 0
	}
	c.Rating = min(rating, MaxRating)
	return decideConditions(g, at.Holder, engine.Replaced(conditions, i, c)), nil
}

// conditionHolders lists everything in play that can bear conditions, issues apart.
func conditionHolders(g Group) []engine.ID {
	return slices.Concat(
		engine.Map(g.Characters, func(c Character) engine.ID { return c.ID }),
		engine.Map(g.Table.Foes, func(f Foe) engine.ID { return f.ID }),
		[]engine.ID{SceneID})
}

// TurnsOf lists what a condition can be changed into, as Disgrace can into Penance.
func (r Rules) TurnsOf(c Condition) []Stage {
	cluster, stage, _ := r.StageOf(c)
	return engine.Where(cluster.InRole(Turn), func(turn Stage) bool { return turn.Of == stage.Key })
}

// TurnCondition changes a condition into one of its [Rules.TurnsOf].
func TurnCondition(g Group, at Ref, into engine.Key) (Group, error) {
	conditions := ConditionsOf(g, at.Holder)
	i := at.index(conditions)
	if i < 0 {
		return g, errGone
	}
	c := conditions[i]
	for _, turn := range g.Rules.TurnsOf(c) {
		if turn.called(into) {
			c.Name, c.Stage = turn.Name, ""
			g = g.Logging(fmt.Sprintf("%s: %s becomes %s.", HolderName(g, at.Holder), conditions[i].Label(), c.Label()))
			return withConditions(g, at.Holder, engine.Replaced(conditions, i, c)), nil
		}
	}
	return g, engine.Refuse("%s cannot turn into that.", c.Name)
}
