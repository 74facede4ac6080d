package rehearsal

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func party(seed uint64, size int) rosette.Group {
	g, random := rosette.Group{Rules: rosette.Rules{Setting: rosette.Settings()[seed%3]}}, rand.New(rand.NewPCG(seed, 9))
	for n := range size {
		fresh := rosette.Character{Profile: campaign.Profile{ID: engine.ID(fmt.Sprint("pc", n))}}
		g = g.Putting(rosette.Surprise(g.Rules, fresh, random, engine.Map(g.Characters, rosette.Character.Who)))
	}
	return g
}

// fullPlan has a little of everything.
func fullPlan() rosette.Plan {
	plan := scene.NewPlan("plan")
	plan.Adversary.Traits, plan.Adversary.Resources = []engine.Pick{{Name: "Extra Strong"}},
		[]engine.Pick{{Name: "Weapon"}, {Name: "Armor"}}
	plan.Adversary.Attacks = []rosette.ExampleAttack{
		{Defense: rosette.Vigor, Edge: "Weapon"}, {Attribute: rosette.Mind, Defense: rosette.Wits, Edge: "Enigma"}, {Edge: "Drama"},
	}
	plan.Helpers = []rosette.Helper{{Levels: 3}, {Extras: true, Levels: 2}}
	return plan
}

func run(tb testing.TB, g rosette.Group, plan rosette.Plan, options Config) Report {
	tb.Helper()
	report, err := Run(tb.Context(), g, plan, options)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

// duel is one PC with nothing but Attributes, against an Easy Adversary (2 Stress) whose Defenses are all the same.
func duel(pc, adversary rosette.Attributes, defense int) (rosette.Group, rosette.Plan) {
	plan := scene.NewPlan("plan")
	plan.Adversary.Name, plan.Adversary.Difficulty, plan.Adversary.Attributes = "Storm", rosette.Easy, adversary
	plan.Adversary.Set = rosette.Defenses{Vigor: defense, Wits: defense, Nerve: defense}
	return rosette.Group{}.Putting(rosette.Character{Profile: campaign.Profile{ID: "a", Name: "Ada"}, Attributes: pc}), plan
}

var (
	even   = rosette.Attributes{Mind: 2, Body: 2, Charm: 2} // hits with 2, and defends with 3
	strong = rosette.Attributes{Mind: 3, Body: 3, Charm: 3}
)

// With no openings nobody boosts or has an Edge, so every Attack's result is known.
func TestCasesWorkedOutByHand(t *testing.T) {
	options := Config{Runs: 400, Seed: 1}
	t.Run("the PC always hits, and is never hit", func(t *testing.T) {
		// One Affliction, as there is one PC, and then 2 Stress: three hits, one a round.
		g, plan := duel(even, even, 2)
		r := run(t, g, plan, options)
		if r.Wins != 400 || r.Rounds != 3 || r.Records[0].Hits != 3*400 ||
			!strings.HasSuffix(r.Details(), "Never hit anyone: Storm. Could not be hit: Ada.") {
			t.Errorf("%+v: %s", r, r.Details())
		}
	})
	t.Run("the PC never hits, and is always hit", func(t *testing.T) {
		// Three Afflictions and then 3 Stress: six hits.
		g, plan := duel(even, strong, 3)
		r := run(t, g, plan, options)
		want := "Ada is likeliest to drop (100%). On average a PC spends 0.0 Skills and Quirks, and takes 3.0 Afflictions."
		if r.Headline() != "PCs win 0%, usually in 6 rounds." || !strings.HasPrefix(r.Details(), want) {
			t.Errorf("%s %s", r.Headline(), r.Details())
		}
	})
	t.Run("each needs six hits, so the shuffle decides", func(t *testing.T) {
		g, plan := duel(even, strong, 2)
		plan.Adversary.MoreStress = 3
		// Three standard errors of a fair coin in 400 throws are 30.
		if r := run(t, g, plan, options); r.Wins < 170 || r.Wins > 230 || r.Rounds != 6 {
			t.Errorf("%+v", r)
		}
	})
	t.Run("a stalemate ends", func(t *testing.T) {
		g, plan := duel(even, even, 3)
		if r := run(t, g, plan, Config{Runs: 20}); r.Stalemates != 20 || r.Wins != 0 ||
			!strings.HasPrefix(r.Details(), "100% are stalemates") {
			t.Errorf("%+v", r)
		}
	})
	t.Run("a PC is taken as they now stand", func(t *testing.T) {
		// With 2 Stress and no slot left, the first hit drops her, before her own third.
		g, plan := duel(even, strong, 2)
		g.Characters[0].Marks = rosette.Marks{Stress: 2, Afflictions: make([]rosette.Affliction, 3)}
		if r := run(t, g, plan, options); r.Wins != 0 || r.Rounds != 1 {
			t.Errorf("%+v", r)
		}
	})
	t.Run("a proposal is the least change that is enough", func(t *testing.T) {
		// She drops at the sixth hit. With 5 Stress the Adversary needs six too, and with 6 it outlasts her.
		g, plan := duel(even, strong, 2)
		p, err := Propose(t.Context(), g, plan, 10, options)
		if want := (Proposal{Attributes: strong, MoreStress: 4, Change: "6 Stress in place of 2", Rounds: 6,
			Reached: true}); err != nil || p != want {
			t.Errorf("harder: %+v, %v", p, err)
		}
		// With 5 the shuffle decides, which is nearer to 35% than never winning is.
		p, err = Propose(t.Context(), g, plan, 35, options)
		if err != nil || p.Change != "5 Stress in place of 2" || !p.Reached {
			t.Errorf("the nearest: %+v, %v", p, err)
		}
		plan.Adversary.MoreStress = 6
		p, err = Propose(t.Context(), g, plan, 90, options)
		want := Proposal{Attributes: strong, MoreStress: 2, Change: "4 Stress in place of 8", Chance: 100, Rounds: 5, Reached: true}
		if err != nil || p != want {
			t.Errorf("easier: %+v, %v", p, err)
		}
		// One point lets an Adversary that could not hit her always do so.
		plan.Adversary.Attributes = even
		p, err = Propose(t.Context(), g, plan, 5, options)
		if err != nil || p.Change != "Mind 3 in place of 2" || p.Chance != 0 {
			t.Errorf("an Attribute: %+v, %v", p, err)
		}
	})
}

// ordinary makes each move by the action that the Play tab calls.
type ordinary struct {
	g    rosette.Group
	look *scene.Stage
}

func (o *ordinary) stage() *scene.Stage {
	if o.look == nil {
		o.look = scene.Look(o.g)
	}
	return o.look
}

func (o *ordinary) keep(g rosette.Group, err error) error {
	o.g, o.look = g, nil
	return err
}

func (o *ordinary) Aim(id engine.ID, d rosette.Defense) error { return o.keep(scene.Aim(o.g, id, d)) }
func (o *ordinary) UseExample(e rosette.ExampleAttack) error  { return o.keep(scene.UseExample(o.g, e)) }
func (o *ordinary) Choose(c rosette.Choice) error             { return o.keep(scene.Choose(o.g, c)) }
func (o *ordinary) Summon(id engine.ID, h rosette.Helper) error {
	return o.keep(scene.Summon(o.g, id, h))
}
func (o *ordinary) Apply() (scene.Outcome, error) {
	return o.stage().Outcome(), o.keep(scene.Apply(o.g))
}

// replayed makes each move both ways, and compares the groups after it.
type replayed struct {
	playthrough
	t     *testing.T
	plain *ordinary
	slots map[rosette.Slot]bool
}

func (r replayed) same(fast, plain error) error {
	a, b := r.Group(), r.plain.g
	a.Log, b.Log, a.Table.Result, b.Table.Result = campaign.Log{}, campaign.Log{}, "", ""
	if fmt.Sprint(fast) != fmt.Sprint(plain) || !reflect.DeepEqual(a, b) {
		r.t.Fatalf("%v against %v\n%s", fast, plain, cmp.Diff(a, b))
	}
	return fast
}

func (r replayed) Aim(id engine.ID, d rosette.Defense) error {
	return r.same(r.playthrough.Aim(id, d), r.plain.Aim(id, d))
}

func (r replayed) UseExample(e rosette.ExampleAttack) error {
	return r.same(r.playthrough.UseExample(e), r.plain.UseExample(e))
}

func (r replayed) Choose(c rosette.Choice) error {
	err := r.same(r.playthrough.Choose(c), r.plain.Choose(c))
	r.slots[c.Slot] = r.slots[c.Slot] || err == nil
	return err
}

func (r replayed) Summon(id engine.ID, h rosette.Helper) error {
	return r.same(r.playthrough.Summon(id, h), r.plain.Summon(id, h))
}

func (r replayed) Apply() (scene.Outcome, error) {
	outcome, fast := r.playthrough.Apply()
	_, plain := r.plain.Apply()
	if fast != nil {
		r.t.Errorf("an Attack could not be applied: %v", fast)
	}
	return outcome, r.same(fast, plain)
}

func TestARehearsalReplaysMoveForMoveThroughTheOrdinaryActions(t *testing.T) {
	slots := map[rosette.Slot]bool{}
	for seed := range uint64(18) {
		g, plan := party(seed, 2+int(seed%4)), fullPlan()
		g.Characters[0].Setbacks = []rosette.Setback{{Pick: engine.Pick{Name: "Ruined"}}}
		plan.Guests = []rosette.Guest{{Attributes: strong}}[:seed%2]
		shuffle := func(n int) []int { return rand.New(rand.NewPCG(seed, 0)).Perm(n) }
		start, err := scene.NewPlaythrough(g, plan)
		started, refused := scene.Start(g, plan, shuffle)
		if err := errors.Join(err, refused); err != nil {
			t.Fatal(err)
		}
		both := replayed{playthrough{start.Shuffled(shuffle)}, t, &ordinary{g: started}, slots}
		_ = both.same(nil, nil)
		newPlayer(g.Rules, plan, []Openings{Few, Some, Many}[seed%3]).play(both, rand.New(rand.NewPCG(seed, 1)))
	}
	for _, slot := range []rosette.Slot{
		rosette.Applies, rosette.Always, rosette.WithEdge, rosette.Triggered, rosette.Bold, rosette.Blocks, rosette.Boosts, rosette.Sure,
		rosette.Afflicted,
	} {
		if !slots[slot] {
			t.Errorf("no run used %q", slot)
		}
	}
}

func TestASeedGivesOneReportOnAnyNumberOfCoresAndChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	g, options := party(1, 4), Config{Runs: 30, Seed: 7, Openings: Some}
	alone := run(t, g, fullPlan(), options)
	runtime.GOMAXPROCS(5)
	if diff := cmp.Diff(alone, run(t, g, fullPlan(), options)) + cmp.Diff(party(1, 4), g); diff != "" {
		t.Error(diff)
	}
	options.Seed++
	if cmp.Equal(alone, run(t, g, fullPlan(), options)) {
		t.Error("another seed gives the same runs")
	}
}

func TestAStrongerAdversaryNeverHelpsThePCs(t *testing.T) {
	// Three standard errors of the difference between two shares of 150 runs are at most 26 runs.
	const runs, sampling = 150, 26
	for seed := range uint64(2) {
		g, options := party(seed, 4), Config{Runs: runs, Seed: seed, Openings: Some}
		for name, strengthen := range map[string]func(*rosette.Adversary, int){
			"Stress": func(a *rosette.Adversary, step int) { a.MoreStress = 6*step - 6 },
			"Skills": func(a *rosette.Adversary, step int) { a.MoreSkills = 5*step - 8 },
		} {
			var wins []int
			for step := range 3 {
				plan := scene.NewPlan("plan")
				strengthen(&plan.Adversary, step)
				wins = append(wins, run(t, g, plan, options).Wins)
			}
			if wins[1] > wins[0]+sampling || wins[2] > wins[1]+sampling || wins[2] > wins[0] {
				t.Errorf("party %d wins %v as the Adversary gains %s", seed, wins, name)
			}
		}
	}
}

func TestWhatCannotBeRehearsedSaysWhy(t *testing.T) {
	g, plan := duel(even, even, 2)
	for want, try := range map[string]func() (Report, error){
		"from 1 to 100000 runs": func() (Report, error) { return Run(t.Context(), g, plan, Config{Runs: MostRuns + 1}) },
		"no Adversary":          func() (Report, error) { return Run(t.Context(), g, rosette.Plan{NoAdversary: true}, Config{Runs: 1}) },
		"Nobody takes part":     func() (Report, error) { return Run(t.Context(), rosette.Group{}, plan, Config{Runs: 1}) },
		"canceled": func() (Report, error) {
			ctx, cancel := context.WithCancel(t.Context())
			cancel()
			return Run(ctx, g, plan, Config{Runs: MostRuns})
		},
	} {
		if _, err := try(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

var survey = flag.Bool("survey", false, "print the table of docs/rehearsing.md")

func TestSurveyOfTheBooksDifficulties(t *testing.T) {
	if !*survey {
		t.Skip("it takes a few minutes: pass -survey")
	}
	const parties, runs = 120, 40
	for _, difficulty := range rosette.Difficulties() {
		for _, openings := range []Openings{Few, Some, Many} {
			var chances []int
			sum := 0
			for seed := range uint64(parties) {
				plan := scene.NewPlan("plan")
				plan.Adversary.Difficulty, plan.Adversary.Attributes = difficulty, party(seed+parties, 1).Characters[0].Attributes
				report := run(t, party(seed, 3+int(seed/3%3)), plan, Config{Runs: runs, Seed: seed, Openings: openings})
				chances, sum = append(chances, report.Chance()), sum+report.Wins
			}
			slices.Sort(chances)
			t.Logf("%s, %d%%: mean %d%%, middle half %d-%d%%", difficulty, openings, 100*sum/parties/runs, chances[parties/4],
				chances[3*parties/4])
		}
	}
}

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
