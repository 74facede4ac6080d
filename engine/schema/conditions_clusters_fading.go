package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// The weeks in the book's longer spans of time.
const (
	WeeksInSeason = 13
	WeeksInYear   = 52
	// MostWeeks is the most that can pass at once.
	MostWeeks = 10 * WeeksInYear
)

func fadeAll(g Group, weeks int) Group {
	faded := func(conditions []Condition) []Condition {
		for _, cluster := range g.Rules.AllClusters() {
			conditions = cluster.fade(conditions, weeks)
		}
		return conditions
	}
	for _, holder := range conditionHolders(g) {
		g = withConditions(g, holder, faded(ConditionsOf(g, holder)))
	}
	g.Table.Kept = engine.AllEdited(g.Table.Kept, func(kept *Foe) { kept.Conditions = faded(kept.Conditions) })
	return g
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
	if hasIndex(s.Terms, c.Rating-1) && s.Terms[c.Rating-1] > 0 {
		c.Weeks++
		return c.Weeks < s.Terms[c.Rating-1]
	}
	if s.Fades <= 0 {
		return true
	}
	c.Weeks++
	if c.Weeks < s.Fades {
		return true
	}
	c.Rating, c.Weeks = c.Rating-1, 0
	return c.Rating > 0
}
