package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// MostStages bounds a cluster.
const MostStages = 12

// PutCluster adds a cluster to the house rules, or replaces the one with its
// key. Whoever holds a stage that is renamed follows it.
func PutCluster(g Group, cluster Cluster) (Group, error) {
	if err := cluster.read(); err != nil {
		return g, err
	}
	cluster = cluster.keyed()
	if err := cluster.check(g.Rules); err != nil {
		return g, err
	}
	old, _ := g.Rules.AllClusters().Keyed(cluster.Key)
	for _, holder := range conditionHolders(g) {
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
	if _, ok := g.Rules.AllClusters().Keyed(key); !ok {
		return g, engine.Refuse("No cluster in play has the key “%s”.", key)
	}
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
