package rehearsal

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Report is how the runs of a rehearsal went.
type Report struct {
	// Wins are the runs that the PCs won, and Stalemates those still undecided after [mostRounds].
	Runs, Wins, Stalemates int
	// Rounds is the median length.
	Rounds int
	// Records has those who start the Conflict: the PCs, and last the Adversary.
	Records []Record
	Help    Help
}

// Record is what befell one actor, added up over all runs.
type Record struct {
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
	lengths                [mostRounds + 1]int
	records                map[engine.ID]*Record
	// paperSpent counts, in the run under way, the boosts of those whose sheet the rules cannot mark.
	paperSpent map[engine.ID]int
}

func newTally() *tally {
	return &tally{records: map[engine.ID]*Record{}, paperSpent: map[engine.ID]int{}}
}

func (t *tally) record(id engine.ID) *Record {
	if t.records[id] == nil {
		t.records[id] = &Record{}
	}
	return t.records[id]
}

func (t *tally) attacked(by *scene.Actor, result scene.Result) {
	attacker, defender := t.record(by.ID), t.record(result.Target.ID)
	attacker.Attacks++
	defender.Defenses++
	if result.Hit {
		attacker.Hits++
		defender.HitsTaken++
	}
}

// count adds everyone's marks to their records, or for a sign of -1 takes them off, as at the start of a run.
func (t *tally) count(cast []*scene.Actor, sign int) {
	for _, a := range cast {
		record := t.record(a.ID)
		record.Afflictions += sign * len(a.Marks.Afflictions)
		for _, use := range a.Marks.Spent {
			if use.Kind == rosette.FromSkill || use.Kind == rosette.FromQuirk {
				record.Spent += sign
			}
		}
	}
}

func (t *tally) ended(s *scene.Stage, round int) {
	t.runs++
	t.lengths[round]++
	switch pcs, npcs := standing(s); {
	case pcs && npcs:
		t.stalemates++
	case pcs:
		t.wins++
	}
	t.count(s.Actors(), 1)
	for _, a := range s.Actors() {
		t.record(a.ID).Spent += t.paperSpent[a.ID]
		if a.Out() {
			t.record(a.ID).Drops++
		}
	}
	clear(t.paperSpent)
}

func report(cast []*scene.Actor, players []*player) Report {
	r := Report{Records: engine.Map(cast, func(a *scene.Actor) Record { return Record{Name: a.Name, PC: a.Role.Player()} })}
	var lengths [mostRounds + 1]int
	for _, p := range players {
		t := p.tally
		r.Runs, r.Wins, r.Stalemates = r.Runs+t.runs, r.Wins+t.wins, r.Stalemates+t.stalemates
		for round, runs := range t.lengths {
			lengths[round] += runs
		}
		for i, a := range cast {
			sum, record := &r.Records[i], t.record(a.ID)
			sum.Drops, sum.Spent, sum.Afflictions = sum.Drops+record.Drops, sum.Spent+record.Spent, sum.Afflictions+record.Afflictions
			sum.Attacks, sum.Hits = sum.Attacks+record.Attacks, sum.Hits+record.Hits
			sum.Defenses, sum.HitsTaken = sum.Defenses+record.Defenses, sum.HitsTaken+record.HitsTaken
		}
	}
	for shorter := 0; 2*shorter < r.Runs; shorter += lengths[r.Rounds] {
		r.Rounds++
	}
	return r
}

// percent is a count of runs as a whole percentage.
func (r Report) percent(runs int) int { return (200*runs + r.Runs) / max(2*r.Runs, 1) }

// Chance is the percentage of runs that the PCs won.
func (r Report) Chance() int { return r.percent(r.Wins) }

// Margin is how many points the chance may be off for want of more runs: the far end of Wilson's 95% interval,
// which unlike the usual formula is not 0 when a few runs all go one way.
func (r Report) Margin() int {
	const z = 1.96
	runs := float64(max(r.Runs, 1))
	share := float64(r.Wins) / runs
	spread := z * math.Sqrt(runs*share*(1-share)+z*z/4)
	return max(int(math.Round(100*(z*z*math.Abs(share-0.5)+spread)/(runs+z*z))), 1)
}

func (r Report) pcs() []Record { return engine.Where(r.Records, func(p Record) bool { return p.PC }) }

// Headline is "PCs win 62%, and it usually lasts 4 rounds."
func (r Report) Headline() string {
	return fmt.Sprintf("PCs win %d%%, and it usually lasts %s.", r.Chance(), engine.Count(r.Rounds, "round"))
}

// Details words the rest: stalemates, who drops, what is spent, and who cannot hit or be hit.
func (r Report) Details() string {
	pcs := r.pcs()
	if len(pcs) == 0 {
		return ""
	}
	var sentences []string
	if stalemates := r.percent(r.Stalemates); stalemates > 0 {
		sentences = append(sentences, fmt.Sprintf("%d%% are stalemates, stopped after %d rounds.", stalemates, mostRounds))
	}
	if worst := slices.MaxFunc(pcs, func(a, b Record) int { return cmp.Compare(a.Drops, b.Drops) }); r.percent(worst.Drops) > 0 {
		sentences = append(sentences, fmt.Sprintf("%s is likeliest to drop (%d%%).", worst.Name, r.percent(worst.Drops)))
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
	name := func(does string, is func(Record) bool) {
		if names := engine.Map(engine.Where(r.Records, is), func(p Record) string { return p.Name }); len(names) > 0 {
			sentences = append(sentences, does+": "+engine.Series(names, "and")+".")
		}
	}
	name("Never hit anyone", func(p Record) bool { return p.Attacks > 0 && p.Hits == 0 })
	name("Could not be hit", func(p Record) bool { return p.Defenses > 0 && p.HitsTaken == 0 })
	return strings.Join(sentences, " ")
}
