package rehearsal

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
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
		if r.Headline() != "PCs win 0%, and it usually lasts 6 rounds." || !strings.HasPrefix(r.Details(), want) {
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
		if seed == 0 {
			plan.Helpers[1].Levels = 40
		}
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
	// A context that has ended stops each part after one run on each core.
	ended, end := context.WithCancel(t.Context())
	end()
	inParts, err := Begin(g, fullPlan(), options)
	if err != nil {
		t.Fatal(err)
	}
	if first, second := inParts.Play(t.Context(), 7), inParts.Play(ended, 30); first.Runs != 7 || second.Runs != 12 {
		t.Errorf("the parts end at %d and %d runs", first.Runs, second.Runs)
	}
	if diff := cmp.Diff(alone, inParts.Play(t.Context(), 1000)); diff != "" {
		t.Error(diff)
	}
	options.Seed++
	if cmp.Equal(alone, run(t, g, fullPlan(), options)) {
		t.Error("another seed gives the same runs")
	}
}

// The intervals are Wilson's: 0 to 27.8% for none of 10, 40.4 to 59.6% for half of 100, and 88.0 to 91.7% for 900 of 1,000.
func TestTheMarginIsTheFarEndOfTheInterval(t *testing.T) {
	for _, c := range [][3]int{{0, 10, 28}, {10, 10, 28}, {50, 100, 10}, {900, 1000, 2}, {1000, 1000, 1}} {
		if got := (Report{Wins: c[0], Runs: c[1]}).Margin(); got != c[2] {
			t.Errorf("%d of %d: %d, want %d", c[0], c[1], got, c[2])
		}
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
