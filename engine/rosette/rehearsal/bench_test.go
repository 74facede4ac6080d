package rehearsal

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// benchmark plays four random PCs against a Medium Adversary, and reports the cost of an Attack.
func benchmark(b *testing.B, begin func(rosette.Group, rosette.Plan) func(scene.Shuffle) actions) {
	g, plan := party(0, 4), fullPlan()
	p, shuffled := newPlayer(g.Rules, plan, Some), begin(g, plan)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	attacks := 0
	for seed := uint64(0); b.Loop(); seed++ {
		random := rand.New(rand.NewPCG(seed%50, 0))
		p.play(counted{shuffled(random.Perm), &attacks}, random)
	}
	runtime.ReadMemStats(&after)
	b.ReportMetric(b.Elapsed().Seconds()*UsualRuns/float64(b.N), "s/1000")
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(attacks), "µs/Attack")
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/1000/float64(attacks), "kB/Attack")
}

type counted struct {
	actions
	attacks *int
}

func (c counted) Apply() (scene.Outcome, error) {
	*c.attacks++
	return c.actions.Apply()
}

func BenchmarkConflictByOrdinaryActions(b *testing.B) {
	benchmark(b, func(g rosette.Group, plan rosette.Plan) func(scene.Shuffle) actions {
		return func(shuffle scene.Shuffle) actions {
			started, _ := scene.Start(g, plan, shuffle) // the tests start the same plan
			return &ordinary{g: started}
		}
	})
}

func BenchmarkConflictByPlaythrough(b *testing.B) {
	benchmark(b, func(g rosette.Group, plan rosette.Plan) func(scene.Shuffle) actions {
		start, err := scene.NewPlaythrough(g, plan)
		if err != nil {
			b.Fatal(err)
		}
		return func(shuffle scene.Shuffle) actions { return playthrough{start.Shuffled(shuffle)} }
	})
}

// BenchmarkTenTimesThePCs sets one party of 40 against the same PCs in ten parties of four. It may take 20 times as long as one of those.
func BenchmarkTenTimesThePCs(b *testing.B) {
	const size, runs, mostGrowth = 4, 20, 20
	all := party(0, 10*size)
	seconds := func(pcs []rosette.Character, seed uint64) float64 {
		before := b.Elapsed()
		run(b, rosette.Group{Rules: all.Rules, Characters: pcs}, fullPlan(), Config{Runs: runs, Seed: seed, Openings: Some})
		return (b.Elapsed() - before).Seconds()
	}
	var small, large float64
	for seed := uint64(0); b.Loop(); seed++ {
		for pcs := range slices.Chunk(all.Characters, size) {
			small += seconds(pcs, seed) / 10
		}
		large += seconds(all.Characters, seed)
	}
	b.ReportMetric(large*UsualRuns/float64(runs*b.N), "s/1000")
	b.ReportMetric(large/small, "times")
	if large > mostGrowth*small {
		b.Errorf("ten times the PCs take %.1f times as long, and may take %d", large/small, mostGrowth)
	}
}

// BenchmarkSurvey gives the table of the book's difficulties in docs/rehearsing.md.
func BenchmarkSurvey(b *testing.B) {
	const parties, runs = 120, 40
	for _, difficulty := range rosette.Difficulties() {
		b.Run(difficulty.Title(), func(b *testing.B) {
			for b.Loop() {
				for name, openings := range map[string]Openings{"few": Few, "some": Some, "many": Many} {
					wins := 0
					for seed := range uint64(parties) {
						plan := scene.NewPlan("plan")
						plan.Adversary.Difficulty, plan.Adversary.Attributes = difficulty, party(seed+parties, 1).Characters[0].Attributes
						wins += run(b, party(seed, 3+int(seed/3%3)), plan, Config{Runs: runs, Seed: seed, Openings: openings}).Wins
					}
					b.ReportMetric(100*float64(wins)/(parties*runs), fmt.Sprint("%won/", name))
				}
			}
		})
	}
}
