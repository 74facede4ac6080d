package schema

import (
	"cmp"
	"slices"
	"sync"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
	"github.com/tentfold/tentfold/engine/internal/words"
)

var clustersFile = shipped.List[struct {
	Clusters engine.Catalogue[Cluster] `toml:"clusters"`
}]("schema/clusters.toml")

// Cluster is a family of conditions that does the work of a pool of points.
type Cluster struct {
	engine.Entry
	// Sort is the harm that lands on it without being asked to.
	Sort   ConditionSort `json:"sort,omitempty" toml:"sort"`
	Stages []Stage       `json:"stages,omitempty" toml:"stages"`
}

// Stage is one condition of a cluster.
type Stage struct {
	Key     engine.Key `json:"key,omitempty" toml:"key"`
	Name    string     `json:"name" toml:"name"`
	Summary string     `json:"summary,omitempty" toml:"summary"`
	Role    Role       `json:"role,omitempty" toml:"role"`
	// Sort lets an invocation reduce it.
	Sort ConditionSort `json:"sort,omitempty" toml:"sort"`
	// Of is the step that an offer or a turn belongs to.
	Of engine.Key `json:"of,omitempty" toml:"of"`
	// From and To are the ratings of that step at which an offer stands.
	From int `json:"from,omitempty" toml:"from"`
	To   int `json:"to,omitempty" toml:"to"`
	// Reverts makes a turn change back when another level lands.
	Reverts bool `json:"reverts,omitempty" toml:"reverts"`
	// Penalty is the dice that it costs, whatever its rating.
	Penalty int `json:"penalty,omitempty" toml:"penalty"`
	// Fades is how many weeks it takes to lose a level, or 0 for never.
	Fades int `json:"fades,omitempty" toml:"fades"`
	// Terms are the weeks after which it ends whole, for each rating from 1.
	Terms []int `json:"terms,omitempty" toml:"terms"`
	// PausedBy stops its clock while any of these stages is held.
	PausedBy []engine.Key `json:"paused_by,omitempty" toml:"paused_by"`
}

// Role is the part that a stage plays in its cluster.
type Role string

// The roles.
const (
	// Step is a rung of the ladder: it takes three levels, then the next one starts.
	Step Role = "step"
	// Final is what a level past the last step brings.
	Final Role = "final"
	// Offer may be taken in place of the levels that a roll still has to add.
	Offer Role = "offer"
	// Turn is what a step can be changed into, rating and clock included.
	Turn Role = "turn"
	// Apart stands outside the ladder, once for each note.
	Apart Role = "apart"
	// Shield spends a level to block an incoming one.
	Shield Role = "shield"
)

// UnmarshalText reads a role's name.
func (r *Role) UnmarshalText(text []byte) error {
	return words.Read(r, text, "a role in a cluster", Step, Final, Offer, Turn, Apart, Shield)
}

// AllClusters returns the clusters that this table uses.
func (r Rules) AllClusters() engine.Catalogue[Cluster] {
	all := amend(clustersFile().Clusters, r.Clusters, func(c *Cluster) *engine.Entry { return &c.Entry })
	return engine.Map(engine.Where(all, func(c Cluster) bool { return !r.Clusters.Hides(c.Key) }), Cluster.keyed)
}

// printedClusters saves making the list again for every condition of every sheet.
var printedClusters = sync.OnceValue(Rules{}.AllClusters)

// keyed fills in what a cluster typed by hand may leave out.
func (c Cluster) keyed() Cluster {
	c.Stages = engine.AllEdited(c.Stages, func(s *Stage) {
		if s.Key == "" {
			s.Key = engine.Key(engine.Fold(s.Name))
		}
		s.Role = cmp.Or(s.Role, Step)
	})
	return c
}

// InRole lists the stages that play a role, in order.
func (c Cluster) InRole(role Role) []Stage {
	return engine.Where(c.Stages, func(s Stage) bool { return s.Role == role })
}

// Stage returns the stage with a key.
func (c Cluster) Stage(key engine.Key) (Stage, bool) { return c.stageOf(Condition{Stage: key}) }

func (c Cluster) stageOf(condition Condition) (Stage, bool) {
	return engine.First(c.Stages, func(s Stage) bool { return s.is(condition) })
}

func (s Stage) is(c Condition) bool {
	if c.Stage != "" {
		return c.Stage == s.Key
	}
	return !c.Gear && c.Name != "" && engine.SameName(c.Name, s.Name)
}

// called reports whether a word is the stage's key or its name.
func (s Stage) called(word engine.Key) bool {
	return word != "" && (word == s.Key || engine.SameName(string(word), s.Name))
}

func (s Stage) onLadder() bool { return s.Role == Step || s.Role == Turn }

// At returns the stage as a condition with a rating; an offer or a final state has none.
func (s Stage) At(rating int) Condition {
	if s.Role == Offer || s.Role == Final {
		rating = 0
	}
	return Condition{Name: s.Name, Rating: rating}
}

// StageOf returns a condition's place in a cluster, if it has one.
func (r Rules) StageOf(c Condition) (Cluster, Stage, bool) {
	clusters := printedClusters()
	if len(r.Clusters.Entries)+len(r.Clusters.Hidden) > 0 {
		clusters = r.AllClusters()
	}
	for _, cluster := range clusters {
		if stage, ok := cluster.stageOf(c); ok {
			cluster.Stages = slices.Clone(cluster.Stages)
			return cluster, stage, true
		}
	}
	return Cluster{}, Stage{}, false
}

// PenaltyOf is the dice that a condition costs: its own penalty, or else its stage's.
func (r Rules) PenaltyOf(c Condition) int {
	if _, stage, ok := r.StageOf(c); ok && c.Penalty == 0 {
		return max(stage.Penalty, 0)
	}
	return max(c.Penalty, 0)
}

func (r Rules) sortOf(c Condition) ConditionSort {
	if _, stage, ok := r.StageOf(c); ok {
		return stage.Sort
	}
	i := slices.IndexFunc(Dangers(), func(s Stake) bool { return s.Condition != "" && engine.SameName(s.Condition, c.Name) })
	if i >= 0 && c.Sort == "" {
		return Dangers()[i].Raises
	}
	return c.Sort
}

// worstStep finds the last step that is held, itself or as a turn: its place
// among the steps and among the conditions, or -1 twice.
func (c Cluster) worstStep(conditions []Condition) (step, at int) {
	for i, s := range slices.Backward(c.InRole(Step)) {
		for j, condition := range conditions {
			if held, ok := c.stageOf(condition); ok && (held.Key == s.Key || held.Role == Turn && held.Of == s.Key) {
				return i, j
			}
		}
	}
	return -1, -1
}

// ladderResult is what some levels did to a list of conditions.
type ladderResult struct {
	conditions []Condition
	// offers are those that stood before one of the levels.
	offers []Stage
	excess int
}

// addLevels lands levels one at a time on the step that the ladder has reached, or on a named wound
// for as long as that has room. Accepting an offer ends that.
func (c Cluster) addLevels(conditions []Condition, levels int, accept engine.Key, wound Condition) ladderResult {
	d, steps, finals := ladderResult{conditions: conditions}, c.InRole(Step), c.InRole(Final)
	if levels > 0 {
		d.conditions = engine.Map(conditions, c.afterNewIncident)
	}
	for range levels {
		height := c.height(d.conditions)
		step, rating := (height-1)/MaxRating, (height-1)%MaxRating+1
		for _, offer := range c.InRole(Offer) {
			stands := height > 0 && step < len(steps) && offer.Of == steps[step].Key && rating >= offer.From && rating <= offer.To
			if !stands || slices.ContainsFunc(d.conditions, offer.is) ||
				slices.ContainsFunc(d.offers, func(s Stage) bool { return s.Key == offer.Key }) {
				continue
			}
			d.offers = append(d.offers, offer)
			if offer.called(accept) {
				d.conditions = engine.With(d.conditions, offer.At(0))
				return d
			}
		}
		switch {
		case height < len(steps)*MaxRating:
			d.conditions = c.withLevel(d.conditions, height/MaxRating, wound)
		case len(finals) > 0 && !slices.ContainsFunc(d.conditions, finals[0].is):
			d.conditions = engine.With(d.conditions, finals[0].At(0))
		default:
			d.excess++
		}
	}
	return d
}

// withLevel adds one level to a named wound or, if there is none with room, to a step.
func (c Cluster) withLevel(conditions []Condition, step int, wound Condition) []Condition {
	at := wound.On("").index(conditions)
	if wound.Name == "" || at >= 0 && conditions[at].Rating >= MaxRating {
		var worst int
		if worst, at = c.worstStep(conditions); worst != step {
			at, wound = -1, c.InRole(Step)[step].At(0)
		}
	}
	if at < 0 {
		at, conditions = len(conditions), engine.With(conditions, wound)
	}
	conditions, _ = raised(conditions, at, 1)
	return conditions
}

// afterNewIncident is what a fresh incident does to a condition before its levels land.
func (c Cluster) afterNewIncident(condition Condition) Condition {
	stage, ok := c.stageOf(condition)
	if !ok {
		return condition
	}
	if back, known := c.Stage(stage.Of); known && stage.Role == Turn && stage.Reverts {
		condition.Name, condition.Stage = back.Name, ""
	}
	if stage.Role == Step && stage.Sort != "" {
		condition.Repeats = min(condition.Repeats+1, MostPoints)
	}
	return condition
}

// raised adds levels to condition i, restarts its clock, and returns those that did not fit.
func raised(conditions []Condition, i, levels int) (changed []Condition, excess int) {
	c := conditions[i]
	total := clamp(c.Rating, 0, MaxRating) + levels
	c.Rating, c.Weeks = min(total, MaxRating), 0
	return engine.Replaced(conditions, i, c), total - c.Rating
}
