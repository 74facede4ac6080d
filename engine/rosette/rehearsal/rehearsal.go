// Package rehearsal plays a prepared Conflict of Rosette Diceless many times, to estimate how it will go.
//
// Every move goes through the rules in package scene. What the rules leave to the table, which is
// whether something fits the story, is left to chance at a stated rate: see [Openings].
package rehearsal

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Openings is the chance, in percent, that any one Skill, Quirk, Edge, Trait or Affliction fits any one Attack.
type Openings int

// The usual assumptions about a table.
const (
	Few  Openings = 10
	Some Openings = 25
	Many Openings = 50
)

// The usual number of runs, and the most.
const (
	UsualRuns = 1000
	MostRuns  = 100_000
)

// mostRounds is where a run is called a stalemate.
const mostRounds = 30

// Config says how to rehearse. The same one gives the same report, on any number of cores.
type Config struct {
	Runs     int
	Seed     uint64
	Openings Openings
	// Progress, if set, often hears how many changes [Propose] has tried, on the goroutine that called it, and its
	// best offer so far. That has no Change until there is one.
	Progress func(tried int, best Proposal)
}

// Run plays a plan against the PCs who would take part, as they now stand.
func Run(ctx context.Context, g rosette.Group, plan rosette.Plan, config Config) (Report, error) {
	r, err := Begin(g, plan, config)
	if err != nil {
		return Report{}, err
	}
	return r.Play(ctx, config.Runs), ctx.Err()
}

// Rehearsal is a [Run] that is played in parts, so that an early figure can be shown. Where it pauses makes no difference.
type Rehearsal struct {
	config Config
	start  *scene.Playthrough
	// players has one for each core.
	players []*player
	played  int
	help    Help
}

// Begin sets a rehearsal up, and plays nothing yet.
func Begin(g rosette.Group, plan rosette.Plan, config Config) (*Rehearsal, error) {
	switch {
	case config.Runs < 1 || config.Runs > MostRuns:
		return nil, engine.Refuse("A rehearsal takes from 1 to %d runs, not %d.", MostRuns, config.Runs)
	case config.Openings < 0 || config.Openings > 100:
		return nil, engine.Refuse("Openings are a percentage, which %d is not.", config.Openings)
	case plan.NoAdversary:
		return nil, engine.Refuse("It has no Adversary, and only a Conflict against one can be rehearsed.")
	}
	start, err := scene.NewPlaythrough(between(g), plan)
	if err != nil {
		return nil, err
	}
	r := &Rehearsal{config: config, start: start}
	r.help = helpIn(r.conflict(r.chance(0)), plan.Helpers)
	for range runtime.GOMAXPROCS(0) {
		r.players = append(r.players, newPlayer(g.Rules, plan, config.Openings))
	}
	return r, nil
}

// chance is a run's own, so it does not matter who plays it, or when.
func (r *Rehearsal) chance(run int64) *rand.Rand {
	return rand.New(rand.NewPCG(r.config.Seed, uint64(run)))
}

func (r *Rehearsal) conflict(random *rand.Rand) actions {
	return playthrough{r.start.Shuffled(random.Perm)}
}

// Play goes on until so many runs have been played in all, or those of its Config, and reports on them. If the
// context ends first it stops there, though never without playing one more.
func (r *Rehearsal) Play(ctx context.Context, runs int) Report {
	var next atomic.Int64
	next.Store(int64(r.played))
	var workers sync.WaitGroup
	for _, p := range r.players {
		workers.Go(func() {
			for run := next.Add(1); run <= int64(min(runs, r.config.Runs)); run = next.Add(1) {
				random := r.chance(run)
				p.play(r.conflict(random), random)
				if ctx.Err() != nil {
					return
				}
			}
		})
	}
	workers.Wait()
	sum := report(r.start.Cast(), r.players)
	r.played, sum.Help = sum.Runs, r.help
	return sum
}

// between is the group with no Conflict under way or set aside. Any Stress from one has cleared, as it will have by then.
func between(g rosette.Group) rosette.Group {
	characters := g.Attending()
	if g.Table.Conflict.Running() || len(g.Table.SetAside) > 0 {
		characters = engine.AllEdited(characters, func(c *rosette.Character) { c.Marks.Stress = 0 })
	}
	return rosette.Group{Rules: g.Rules, Characters: characters}
}

// actions are the moves of a run, so that a test can make them by the ordinary actions too.
type actions interface {
	stage() *scene.Stage
	Aim(engine.ID, rosette.Defense) error
	UseExample(rosette.ExampleAttack) error
	Choose(rosette.Choice) error
	Summon(engine.ID, rosette.Helper) error
	Apply() (scene.Outcome, error)
}

type playthrough struct{ *scene.Playthrough }

func (p playthrough) stage() *scene.Stage { return p.Stage }
