package rehearsal

import (
	"math/rand/v2"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// The book has PCs probably win an Easy Conflict, win or lose a Medium one, and probably lose a Hard one.
// None should be a foregone conclusion, or drag.
func TestEveryReadyConflictIsAsHardAsItSays(t *testing.T) {
	const parties, runsEach, mostRounds = 10, 10, 11
	chances := map[rosette.Difficulty][2]int{rosette.Easy: {80, 97}, rosette.Medium: {50, 85}, rosette.Hard: {15, 49}}
	for _, ready := range rosette.ReadyConflicts() {
		t.Run(ready.Name, func(t *testing.T) {
			var wins, rounds, stalemates int
			for seed := range uint64(parties) {
				g, ids := rosette.Group{Rules: rosette.Rules{Setting: ready.Setting}}, []engine.ID{"a", "b", "c", "d", "e"}
				g.Characters = rosette.Party(g, ids[:4+seed%2], rand.New(rand.NewPCG(seed, 1)))
				report := run(t, g, ready.Plan, Config{Runs: runsEach, Seed: seed, Openings: Some})
				wins, rounds, stalemates = wins+report.Wins, rounds+report.Rounds, stalemates+report.Stalemates
			}
			chance, wanted := 100*wins/(parties*runsEach), chances[ready.Adversary.Difficulty]
			t.Logf("%s: the PCs win %d%%, in %d rounds", ready.Adversary.Difficulty, chance, rounds/parties)
			if chance < wanted[0] || chance > wanted[1] || rounds > mostRounds*parties || stalemates > 0 {
				t.Errorf("wanted %d to %d%% within %d rounds; %d stalemates", wanted[0], wanted[1], mostRounds, stalemates)
			}
		})
	}
}
