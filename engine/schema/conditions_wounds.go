package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Whatever Injury deals is a wound under any name. The levels of all wounds count together on the ladder of the cluster that takes damage.

// woundCluster is the cluster that takes damage. The table's own come last, and are preferred.
func (r Rules) woundCluster() (Cluster, bool) {
	cluster, _, ok := r.StageOf(Condition{Name: Landing{Sort: SortDamage}.condition(r)})
	return cluster, ok
}

// NamedWound reports whether a condition is damage that has a name of its own, such as Burned.
func (r Rules) NamedWound(c Condition) bool {
	if c.Sort != SortDamage || c.Gear {
		return false
	}
	_, _, clustered := r.StageOf(c)
	return !clustered
}

// Wounds counts the levels of all wounds together, and gives the number that is fatal.
func (r Rules) Wounds(conditions []Condition) (levels, fatal int) {
	cluster, _ := r.woundCluster()
	return cluster.height(conditions), len(cluster.InRole(Step))*MaxRating + 1
}

// ladderOf returns the cluster on whose ladder a condition's levels count, if there is one.
func (r Rules) ladderOf(c Condition) (Cluster, bool) {
	if r.NamedWound(c) {
		return r.woundCluster()
	}
	cluster, stage, _ := r.StageOf(c)
	return cluster, stage.onLadder()
}

// counts reports whether a condition that is no stage of the cluster still counts on its ladder.
func (c Cluster) counts(condition Condition) bool {
	if c.Sort != SortDamage || condition.Sort != SortDamage || condition.Gear {
		return false
	}
	_, staged := c.stageOf(condition)
	return !staged
}

// height is how many levels up the ladder some conditions stand: all their levels together, and no lower than the worst step held.
func (c Cluster) height(conditions []Condition) (levels int) {
	for _, condition := range conditions {
		if stage, _ := c.stageOf(condition); stage.onLadder() || c.counts(condition) {
			levels += clamp(condition.Rating, 0, MaxRating)
		}
	}
	if step, at := c.worstStep(conditions); at >= 0 {
		return max(levels, step*MaxRating+clamp(conditions[at].Rating, 0, MaxRating))
	}
	return levels
}

// woundPenalty is the dice that named wounds cost, for the steps that they reach without anyone writing those down.
func (r Rules) woundPenalty(conditions []Condition) (dice int) {
	if !slices.ContainsFunc(conditions, r.NamedWound) {
		return 0
	}
	cluster, _ := r.woundCluster()
	height := cluster.height(conditions)
	for i, step := range cluster.InRole(Step) {
		if height > i*MaxRating && !slices.ContainsFunc(conditions, step.is) {
			dice += max(step.Penalty, 0)
		}
	}
	return dice
}

// withoutLevels takes levels off the ladder, the severe end first and the lightest step last.
func (c Cluster) withoutLevels(conditions []Condition, levels int) []Condition {
	for range levels {
		step, at := c.worstStep(conditions)
		if named := slices.IndexFunc(conditions, c.counts); named >= 0 && step < 1 {
			at = named
		}
		if at >= 0 {
			conditions = lowered(conditions, at, 1)
		}
	}
	return conditions
}

// PenaltyAmong is [Rules.PenaltyOf] for one of a holder's conditions. What named wounds cost together goes with the last of them.
func (r Rules) PenaltyAmong(held []Condition, c Condition) int {
	if wounds := engine.Where(held, r.NamedWound); len(wounds) > 0 && wounds[len(wounds)-1].On("") == c.On("") {
		return r.PenaltyOf(c) + r.woundPenalty(held)
	}
	return r.PenaltyOf(c)
}

// WoundTrack returns the cluster that takes damage, and how many levels some conditions stand up its ladder.
// Its final state is one level more. Delvers have no such track, and nor has a table that has hidden the cluster.
func (r Rules) WoundTrack(conditions []Condition) (cluster Cluster, levels int, ok bool) {
	if cluster, ok = r.woundCluster(); r.Delvers || !ok {
		return Cluster{}, 0, false
	}
	top := len(cluster.InRole(Step)) * MaxRating
	levels = min(cluster.height(conditions), top)
	if levels == top && slices.ContainsFunc(conditions, cluster.ends) {
		levels++
	}
	return cluster, levels, top > 0
}

func (c Cluster) ends(condition Condition) bool {
	stage, _ := c.stageOf(condition)
	return stage.Role == Final
}

// WithWounds deals or heals damage until the conditions stand at a level of their [Rules.WoundTrack].
func (r Rules) WithWounds(conditions []Condition, levels int) []Condition {
	cluster, now, ok := r.WoundTrack(conditions)
	switch {
	case !ok || levels == now:
		return conditions
	case levels > now:
		return cluster.addLevels(conditions, levels-now, "", Condition{}).conditions
	}
	conditions = engine.Where(conditions, func(c Condition) bool { return !cluster.ends(c) })
	return cluster.withoutLevels(conditions, cluster.height(conditions)-levels)
}
