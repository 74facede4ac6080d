package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// MostStages bounds a cluster.
const MostStages = 12

// The weeks in the book's longer spans of time.
const (
	WeeksInSeason = 13
	WeeksInYear   = 52
	// MostWeeks is the most that can pass at once.
	MostWeeks = 10 * WeeksInYear
)

// PassTime lets weeks go by, in which the conditions of clusters fade.
func PassTime(g Group, weeks int) (Group, error) {
	if weeks < 1 || weeks > MostWeeks {
		return g, engine.Refuse("From 1 to %d weeks can pass at once.", MostWeeks)
	}
	var changes []string
	for _, holder := range holders(g) {
		before := ConditionsOf(g, holder)
		after := before
		for _, cluster := range g.Rules.AllClusters() {
			after = cluster.fade(after, weeks)
		}
		if change := differences(before, after); change != "" {
			changes = append(changes, HolderName(g, holder)+": "+change+".")
		}
		g = withConditions(g, holder, after)
	}
	if len(changes) == 0 {
		changes = []string{"Nothing fades."}
	}
	return g.Logging(fmt.Sprintf("Time passes: %s. %s", engine.Count(weeks, "week"), strings.Join(changes, " "))), nil
}

// fade runs week by week, since one condition's end starts another's clock.
func (c Cluster) fade(conditions []Condition, weeks int) []Condition {
	type timed struct {
		Condition
		stage Stage
	}
	held := engine.Map(conditions, func(condition Condition) timed {
		stage, _ := c.stageOf(condition)
		return timed{condition, stage}
	})
	for range weeks {
		var next []timed
		for _, t := range held {
			paused := slices.ContainsFunc(held, func(other timed) bool { return slices.Contains(t.stage.PausedBy, other.stage.Key) })
			if paused || t.stage.survivesWeek(&t.Condition) {
				next = append(next, t)
			}
		}
		held = next
	}
	return engine.Map(held, func(t timed) Condition { return t.Condition })
}

func (s Stage) survivesWeek(c *Condition) bool {
	if within(s.Terms, c.Rating-1) && s.Terms[c.Rating-1] > 0 {
		c.Weeks++
		return c.Weeks < s.Terms[c.Rating-1]
	}
	if s.Fades <= 0 {
		return true
	}
	if c.Weeks++; c.Weeks < s.Fades {
		return true
	}
	c.Rating, c.Weeks = c.Rating-1, 0
	return c.Rating > 0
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
		if turn.Key == into {
			c.Name, c.Stage = turn.Name, ""
			g = g.Logging(fmt.Sprintf("%s: %s becomes %s.", HolderName(g, at.Holder), conditions[i].Label(), c.Label()))
			return withConditions(g, at.Holder, engine.Replaced(conditions, i, c)), nil
		}
	}
	return g, engine.Refuse("%s cannot turn into that.", c.Name)
}

// PutCluster adds a cluster to the house rules, or replaces the one with its
// key. Whoever holds a stage that is renamed follows it.
func PutCluster(g Group, cluster Cluster) (Group, error) {
	cluster = cluster.keyed()
	if err := cluster.check(g.Rules); err != nil {
		return g, err
	}
	old, _ := g.Rules.AllClusters().Keyed(cluster.Key)
	for _, holder := range holders(g) {
		g = withConditions(g, holder, engine.Map(ConditionsOf(g, holder), func(c Condition) Condition {
			if was, ok := old.stageOf(c); ok && c.Stage == "" {
				if now, kept := cluster.Stage(was.Key); kept {
					c.Name = now.Name
				}
			}
			return c
		}))
	}
	g.Rules.Clusters = g.Rules.Clusters.Putting(cluster)
	return g, nil
}

func (c Cluster) check(r Rules) error {
	others := engine.Where(r.AllClusters(), func(other Cluster) bool { return other.Key != c.Key })
	if _, err := homemade(others, "cluster", c.Key, c.Name, ""); err != nil {
		return err
	}
	if len(c.InRole(Step)) == 0 || len(c.Stages) > MostStages {
		return engine.Refuse("A cluster has at least one step, and %d conditions at most.", MostStages)
	}
	for i, stage := range c.Stages {
		namesake := Condition{Name: stage.Name}
		of, _ := c.Stage(stage.Of)
		switch {
		case engine.Blank(stage.Name):
			return engine.Refuse("Give each condition a name.")
		case slices.ContainsFunc(c.Stages[:i], func(s Stage) bool { return s.is(namesake) }):
			return engine.Refuse("Two conditions are called %s.", stage.Name)
		case (stage.Role == Offer || stage.Role == Turn) && of.Role != Step:
			return engine.Refuse("Say which step %s belongs to.", stage.Name)
		}
		for _, other := range others {
			if _, taken := other.stageOf(namesake); taken {
				return engine.Refuse("%s is already part of %s.", stage.Name, other.Name)
			}
		}
	}
	return nil
}

// RemoveCluster takes a cluster out of play. Its conditions stay with whoever has them.
func RemoveCluster(g Group, key engine.Key) (Group, error) {
	clusters := &g.Rules.Clusters
	clusters.Entries = engine.Where(clusters.Entries, func(c Cluster) bool { return c.Key != key })
	if _, still := g.Rules.AllClusters().Keyed(key); still {
		clusters.Hidden = engine.With(clusters.Hidden, key)
	}
	return g, nil
}

// RestoreClusters brings back the book's clusters as printed, and keeps the table's own.
func RestoreClusters(g Group) (Group, error) {
	g.Rules.Clusters = engine.Amendments[Cluster]{Entries: engine.Where(g.Rules.Clusters.Entries, func(c Cluster) bool {
		_, printed := clustersFile().Clusters.Keyed(c.Key)
		return !printed
	})}
	return g, nil
}
