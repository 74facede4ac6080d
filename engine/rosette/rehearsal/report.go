package rehearsal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Report is how the runs of a rehearsal went.
type Report struct {
	// Wins are the runs that the PCs won, and Stalemates those still undecided after [MostRounds].
	Runs, Wins, Stalemates int
	// Rounds is the median length.
	Rounds int
	// Parts has those who start the Conflict: the PCs, and the Adversary.
	Parts []Part
}

// Part is what befell one actor, added up over all runs.
type Part struct {
	Name string
	PC   bool
	// Drops counts the runs that they ended incapacitated.
	Drops int
	// Spent counts Skills and Quirks, and Afflictions those taken.
	Spent, Afflictions int
	// Attacks and Hits count each target of theirs; Defenses and HitsTaken count Attacks on them.
	Attacks, Hits, Defenses, HitsTaken int
}

// tally is one worker's share of a report.
type tally struct {
	runs, wins, stalemates int
	lengths                [MostRounds + 1]int
	parts                  map[engine.ID]*Part
	// paperSpent counts, in the run under way, the boosts of those whose sheet the rules cannot mark.
	paperSpent map[engine.ID]int
}

func newTally() *tally { return &tally{parts: map[engine.ID]*Part{}, paperSpent: map[engine.ID]int{}} }

func (t *tally) part(id engine.ID) *Part {
	if t.parts[id] == nil {
		t.parts[id] = &Part{}
	}
	return t.parts[id]
}

func (t *tally) attacked(by *scene.Actor, result scene.Result) {
	attacker, defender := t.part(by.ID), t.part(result.Target.ID)
	attacker.Attacks++
	defender.Defenses++
	if result.Hit {
		attacker.Hits++
		defender.HitsTaken++
	}
}

func (t *tally) ended(s *scene.Stage, start []*scene.Actor, round int) {
	t.runs++
	t.lengths[round]++
	switch pcs, npcs := standing(s); {
	case pcs && npcs:
		t.stalemates++
	case pcs:
		t.wins++
	}
	for _, before := range start {
		part, after := t.part(before.ID), s.Actor(before.ID)
		if after.Out() {
			part.Drops++
		}
		part.Afflictions += len(after.Marks.Afflictions) - len(before.Marks.Afflictions)
		part.Spent += expended(after) - expended(before) + t.paperSpent[before.ID]
	}
	clear(t.paperSpent)
}

func expended(a *scene.Actor) (count int) {
	for _, use := range a.Marks.Spent {
		if use.Kind == rosette.FromSkill || use.Kind == rosette.FromQuirk {
			count++
		}
	}
	return count
}

func report(cast []*scene.Actor, tallies []*tally) Report {
	r := Report{Parts: engine.Map(cast, func(a *scene.Actor) Part { return Part{Name: a.Name, PC: a.Role.Player()} })}
	var lengths [MostRounds + 1]int
	for _, t := range tallies {
		r.Runs, r.Wins, r.Stalemates = r.Runs+t.runs, r.Wins+t.wins, r.Stalemates+t.stalemates
		for round, runs := range t.lengths {
			lengths[round] += runs
		}
		for i, a := range cast {
			sum, part := &r.Parts[i], t.part(a.ID)
			sum.Drops, sum.Spent, sum.Afflictions = sum.Drops+part.Drops, sum.Spent+part.Spent, sum.Afflictions+part.Afflictions
			sum.Attacks, sum.Hits = sum.Attacks+part.Attacks, sum.Hits+part.Hits
			sum.Defenses, sum.HitsTaken = sum.Defenses+part.Defenses, sum.HitsTaken+part.HitsTaken
		}
	}
	for shorter := 0; 2*shorter < r.Runs; shorter += lengths[r.Rounds] {
		r.Rounds++
	}
	return r
}

// Percent is a count of runs as a whole percentage.
func (r Report) Percent(runs int) int { return (200*runs + r.Runs) / max(2*r.Runs, 1) }

// Chance is the percentage of runs that the PCs won.
func (r Report) Chance() int { return r.Percent(r.Wins) }

// Headline is "PCs win 62%, usually in 4 rounds."
func (r Report) Headline() string {
	return fmt.Sprintf("PCs win %d%%, usually in %s.", r.Chance(), engine.Count(r.Rounds, "round"))
}

// Details words the rest: stalemates, who drops, what is spent, and who cannot hit or be hit.
func (r Report) Details() string {
	pcs := engine.Where(r.Parts, func(p Part) bool { return p.PC })
	if len(pcs) == 0 {
		return ""
	}
	var sentences []string
	if stalemates := r.Percent(r.Stalemates); stalemates > 0 {
		sentences = append(sentences, fmt.Sprintf("%d%% are stalemates, stopped after %d rounds.", stalemates, MostRounds))
	}
	if worst := slices.MaxFunc(pcs, func(a, b Part) int { return cmp.Compare(a.Drops, b.Drops) }); r.Percent(worst.Drops) > 0 {
		sentences = append(sentences, fmt.Sprintf("%s is likeliest to drop (%d%%).", worst.Name, r.Percent(worst.Drops)))
	} else {
		sentences = append(sentences, "No PC is likely to drop.")
	}
	var spent, afflictions float64
	for _, pc := range pcs {
		spent, afflictions = spent+float64(pc.Spent), afflictions+float64(pc.Afflictions)
	}
	each := float64(len(pcs) * r.Runs)
	sentences = append(sentences,
		fmt.Sprintf("On average a PC spends %.1f Skills and Quirks, and takes %.1f Afflictions.", spent/each, afflictions/each))
	name := func(does string, is func(Part) bool) {
		if names := engine.Map(engine.Where(r.Parts, is), func(p Part) string { return p.Name }); len(names) > 0 {
			sentences = append(sentences, does+": "+engine.Series(names, "and")+".")
		}
	}
	name("Never hit anyone", func(p Part) bool { return p.Attacks > 0 && p.Hits == 0 })
	name("Could not be hit", func(p Part) bool { return p.Defenses > 0 && p.HitsTaken == 0 })
	return strings.Join(sentences, " ")
}
