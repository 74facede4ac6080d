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
	// Tried, if set, hears of each change that [Propose] has rehearsed, on the goroutine that called it.
	Tried func(Proposal)
}

// Run plays a plan against the PCs who would take part, as they now stand.
func Run(ctx context.Context, g rosette.Group, plan rosette.Plan, config Config) (Report, error) {
	switch {
	case config.Runs < 1 || config.Runs > MostRuns:
		return Report{}, engine.Refuse("A rehearsal takes from 1 to %d runs, not %d.", MostRuns, config.Runs)
	case config.Openings < 0 || config.Openings > 100:
		return Report{}, engine.Refuse("Openings are a percentage, which %d is not.", config.Openings)
	case plan.NoAdversary:
		return Report{}, engine.Refuse("It has no Adversary, and only a Conflict against one can be rehearsed.")
	}
	start, err := scene.NewPlaythrough(between(g), plan)
	if err != nil {
		return Report{}, err
	}
	cast := start.Actors()
	tallies := make([]*tally, min(runtime.GOMAXPROCS(0), config.Runs))
	var next atomic.Int64
	var workers sync.WaitGroup
	for i := range tallies {
		p := newPlayer(g.Rules, plan, config.Openings)
		tallies[i] = p.tally
		workers.Go(func() {
			// Each run has chance of its own, so it does not matter who plays it.
			for run := next.Add(1); run <= int64(config.Runs) && ctx.Err() == nil; run = next.Add(1) {
				random := rand.New(rand.NewPCG(config.Seed, uint64(run)))
				p.play(playthrough{start.Shuffled(random.Perm)}, random)
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return Report{}, err
	}
	return report(cast, tallies), nil
}

// between is the group with no Conflict under way or set aside. Any Stress from one has cleared, as it will have by then.
func between(g rosette.Group) rosette.Group {
	characters := g.Attending()
	if g.Table.Conflict.Running() || len(g.Table.SetAside) > 0 {
		characters = engine.Map(characters, func(c rosette.Character) rosette.Character {
			c.Marks.Stress = 0
			return c
		})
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
